import type { FileAnalysis } from "../analysis.js";
import { isLong } from "./hashes.js";
import type { ChangeSignature, FixSignature } from "./library.js";

export interface Place {
  file: FileAnalysis;
  line: number;
}

/** Where each window of a signature lies in a copy. */
export type SeenWindows = ReadonlyMap<number, Place>;

export function windowsIn(files: readonly FileAnalysis[]): SeenWindows {
  return new Map(files.flatMap((file) => (file.windows ?? []).map(([window, line]) => [window, { file, line }])));
}

/** What a copy's text shows of a CVE's fix. */
export interface HunkReading {
  state: "has" | "lacks" | "partly" | "unknown";
  fix?: FixSignature;
  places: Place[];
  /** For "lacks": the share of the fix's changes that are seen to be missing. */
  share?: number;
  /** For "lacks": most of the fix is missing, by long windows, as after a revert. */
  isPlain: boolean;
}

type ChangeState = "made" | "missing" | "unknown";

/** Among several changes that must all be there, one window each will do: a backport's surroundings differ. */
function stateOf({ removed, added }: ChangeSignature, seen: SeenWindows, isAlone: boolean): ChangeState {
  const hasOld = removed.some((window) => seen.has(window));
  const present = added.filter((window) => seen.has(window)).length;
  if (hasOld) return present ? "unknown" : "missing";
  // Moved code has nothing new of its own, so its old place is all there is to see.
  return present >= (isAlone ? added.length / 2 : Math.min(added.length, 1)) ? "made" : "unknown";
}

function readFix(fix: FixSignature, seen: SeenWindows): HunkReading {
  const inState = (state: ChangeState) =>
    fix.changes.filter((change) => stateOf(change, seen, fix.changes.length === 1) === state);
  const placesOf = (windows: number[][]) =>
    windows.flatMap((some) => seen.get(some.find((one) => seen.has(one)) ?? 0) ?? []);
  const [made, missing] = [inState("made"), inState("missing")];
  const shown = made.filter(({ added }) => added.length);
  if (fix.isWhole && shown.length && made.length === fix.changes.length)
    return { state: "has", fix, places: placesOf(shown.map(({ added }) => added)), isPlain: false };
  if (shown.length > Math.max(missing.length, fix.changes.length / 2))
    return { state: "partly", places: [], isPlain: false };
  if (!missing.length) return { state: "unknown", places: [], isPlain: false };
  const byLong = missing.filter(({ removed }) => removed.some((window) => isLong(window) && seen.has(window)));
  return {
    state: missing.length >= shown.length ? "lacks" : "partly",
    fix,
    share: missing.length / fix.changes.length,
    places: placesOf(missing.map(({ removed }) => removed)),
    isPlain: fix.checkedAgainst > 0 && !shown.length && byLong.length >= fix.changes.length / 2,
  };
}

/** Any one whole fix is enough. A copy that has most of one is not said to lack another. */
export function readFixes(fixes: readonly FixSignature[], seen: SeenWindows): HunkReading {
  const readings = fixes
    .map((fix) => readFix(fix, seen))
    .sort((a, b) => Number(b.isPlain) - Number(a.isPlain) || (b.share ?? 0) - (a.share ?? 0));
  const first = (state: HunkReading["state"]) => readings.find((reading) => reading.state === state);
  return first("has") ?? first("partly") ?? first("lacks") ?? { state: "unknown", places: [], isPlain: false };
}
