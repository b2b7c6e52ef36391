import { tokenize } from "../../languages/c/tokens.js";
import { groupBy } from "../../system/collections.js";
import type { FileAnalysis } from "../analysis.js";
import type { Tree } from "./copies.js";
import { isLong } from "./hashes.js";
import type { Libraries } from "./libraries.js";
import type { ChangeSignature, FixSignature } from "./library.js";

export interface Place {
  file: FileAnalysis;
  line: number;
}

/** Where each window of a signature lies in a copy. */
export type SeenWindows = ReadonlyMap<number, Place>;

export function windowsIn(files: readonly FileAnalysis[], libraries: Libraries, tree: Tree): SeenWindows {
  const hitsIn = ({ path, windows }: FileAnalysis) =>
    windows ?? libraries.windowSet().hitsIn(tokenize(tree.read(path) ?? ""));
  return new Map(files.flatMap((file) => hitsIn(file).map(([window, line]) => [window, { file, line }])));
}

/** What a copy's text shows of a CVE's fix. */
export interface HunkReading {
  state: "has" | "lacks" | "partly" | "unknown";
  fix?: FixSignature;
  places: Place[];
  /** For "lacks": the share of the fix's changes that are seen to be missing. */
  share?: number;
  /** For "lacks": most of the fix is missing, by long windows, in files of this release. */
  isPlain: boolean;
}

/** "doubled": the new lines are there, and so are the old ones. */
type ChangeState = "made" | "doubled" | "missing" | "unknown";

function stateOf(change: ChangeSignature, { changes }: FixSignature, seen: SeenWindows): ChangeState {
  const { removed, added } = change;
  const present = added.filter((window) => seen.has(window)).length;
  if (removed.some((window) => seen.has(window))) {
    if (!present) return "missing";
    // An old release may have the old lines in a second place too. But a fix may also repeat one change.
    const isOwn = (window: number) => changes.every((other) => other === change || !other.added.includes(window));
    return present === added.length && added.some(isOwn) ? "doubled" : "unknown";
  }
  // A backport's surroundings differ, so among several changes one window each will do. Moved code has none.
  const needed = changes.length === 1 ? added.length / 2 : Math.min(added.length, 1);
  return present >= needed ? "made" : "unknown";
}

/** The windows of one change lie within so many lines of each other. */
const SAME_PLACE = 4;

/** A fix may make one change in two places. Seen in one place only, it has been made once. */
function isSeenOnce(a: ChangeSignature, b: ChangeSignature, seen: SeenWindows): boolean {
  const shared = a.added.find((window) => b.added.includes(window) && seen.has(window));
  if (a === b || shared === undefined) return false;
  const { file, line } = seen.get(shared) as Place;
  const places = [...a.added, ...b.added].flatMap((window) => seen.get(window) ?? []);
  return places.every((place) => place.file === file && Math.abs(place.line - line) <= SAME_PLACE);
}

function readFix(fix: FixSignature, seen: SeenWindows, retired: ReadonlySet<FileAnalysis>): HunkReading {
  const byState = groupBy(fix.changes, (change) => stateOf(change, fix, seen));
  const inState = (state: ChangeState) => byState.get(state) ?? [];
  const placesOf = (windows: number[][]) =>
    windows.flatMap((some) => seen.get(some.find((one) => seen.has(one)) ?? 0) ?? []);
  const [clean, doubled, missing] = [inState("made"), inState("doubled"), inState("missing")];
  // Where most changes are doubled, a stale file lies beside the fixed one.
  const made = doubled.length <= clean.length ? [...clean, ...doubled] : clean;
  const shown = made.filter(({ added }) => added.length);
  const hasNeeds = (fix.needs ?? []).every((windows) => windows.some((window) => seen.has(window)));
  const isAllThere = fix.isWhole && hasNeeds && shown.length > 0 && made.length === fix.changes.length;
  if (isAllThere) return { state: "has", fix, places: placesOf(shown.map(({ added }) => added)), isPlain: false };
  if (shown.length > Math.max(missing.length, fix.changes.length / 2))
    return { state: "partly", places: [], isPlain: false };
  if (!missing.length) return { state: "unknown", places: [], isPlain: false };
  const isTelling = (window: number) =>
    isLong(window) && seen.has(window) && !retired.has(seen.get(window)?.file as FileAnalysis);
  const byLong = missing.filter(({ removed }) => removed.some(isTelling));
  return {
    state: missing.length >= shown.length ? "lacks" : "partly",
    fix,
    share: missing.length / fix.changes.length,
    places: placesOf(missing.map(({ removed }) => removed)),
    isPlain: !shown.length && byLong.length >= fix.changes.length / 2,
  };
}

/** Another form of the fix may know this release's old lines better, and see them in the second place. */
function isHalfMade(fixes: readonly FixSignature[], seen: SeenWindows): boolean {
  const repeated = fixes.flatMap(({ changes }) => changes.filter((a) => changes.some((b) => isSeenOnce(a, b, seen))));
  const theirs = new Set(repeated.flatMap(({ added }) => added));
  const alike = fixes.flatMap(({ changes }) =>
    changes.filter(({ added }) => added.some((window) => theirs.has(window))),
  );
  return alike.some(({ removed }) => removed.some((window) => seen.has(window)));
}

/** Any one whole fix is enough. A copy that has most of one is not said to lack another. */
export function readFixes(
  fixes: readonly FixSignature[],
  seen: SeenWindows,
  retired: ReadonlySet<FileAnalysis>,
): HunkReading {
  const readings = fixes
    .map((fix) => readFix(fix, seen, retired))
    .sort((a, b) => Number(b.isPlain) - Number(a.isPlain) || (b.share ?? 0) - (a.share ?? 0));
  const first = (state: HunkReading["state"]) => readings.find((reading) => reading.state === state);
  if (first("has") && isHalfMade(fixes, seen)) return { state: "partly", places: [], isPlain: false };
  return first("has") ?? first("partly") ?? first("lacks") ?? { state: "unknown", places: [], isPlain: false };
}
