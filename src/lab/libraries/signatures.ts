import type { LibraryAdvisory } from "../../detectors/components/advisory.js";
import { isLong } from "../../detectors/components/hashes.js";
import {
  type ChangeSignature,
  type FixSignature,
  isInSet,
  type KnownCve,
  type ReleaseSet,
} from "../../detectors/components/library.js";
import { standingOf } from "../../detectors/components/ranges.js";
import { range, unique } from "../../system/collections.js";
import { changesOf, spread } from "./changes.js";
import type { Patch } from "./patch.js";
import { completeRanges, type Shown } from "./ranges.js";

/** A fix before it is checked. Its changes have every window that may serve. */
export interface Draft extends Pick<Patch, "cve" | "commits" | "changesOtherFiles"> {
  changes: ChangeSignature[];
}

/** The releases of a library, oldest first, and which of them have each window. */
export interface History {
  versions: readonly string[];
  /** The base name of every file that a release had. */
  files: ReadonlySet<string>;
  windows: ReadonlyMap<number, ReleaseSet>;
}

/** Among the files that the catalogue leaves out, these are no part of a fix. */
const TEST_PROGRAM = /^run|test|example|sample|demo|fuzz|bench/i;
const SHORT_KEPT = 3;
/** A larger patch is a rewrite or an import, and says little about one flaw. */
const MAX_CHANGES = 120;
/** By how much the share of a fix's added windows must pass that of its removed ones, or fall short of it. */
const CLEAR_MARGIN = 0.5;

export function draftsOf(patches: readonly Patch[]): Draft[] {
  const drafts = patches.map(({ hunks, ...patch }) => ({ ...patch, changes: changesOf({ ...patch, hunks }) }));
  return drafts.filter(({ changes }) => changes.length > 0 && changes.length <= MAX_CHANGES);
}

export function windowsOfDrafts(drafts: readonly Draft[]): number[] {
  return drafts.flatMap(({ changes }) => changes.flatMap(({ removed, added }) => [...removed, ...added]));
}

function shownBy(drafts: readonly Draft[], release: number, history: History): Shown {
  const share = (windows: number[]) =>
    windows.filter((window) => isInSet(history.windows.get(window) ?? [], release)).length / (windows.length || 1);
  const margins = drafts.map(
    ({ changes }) => share(changes.flatMap(({ added }) => added)) - share(changes.flatMap(({ removed }) => removed)),
  );
  if (margins.some((margin) => margin >= CLEAR_MARGIN)) return "fixed";
  return margins.some((margin) => margin <= -CLEAR_MARGIN) ? "flawed" : "unknown";
}

/** Short windows outlast edits nearby, so long ones serve where no short one is left. */
function chosen(windows: readonly number[], longAnyway: number): number[] {
  const [short, long] = [windows.filter((window) => !isLong(window)), windows.filter(isLong)];
  return [...spread(short, SHORT_KEPT), ...spread(long, short.length ? longAnyway : SHORT_KEPT)];
}

/** Keeps as signs of the flaw what no fixed release has, and as signs of the fix what no flawed release has. */
function checked(
  draft: Draft,
  releases: Record<"flawed" | "fixed", number[]>,
  history: History,
  mayBlock: boolean,
): FixSignature {
  const isInNone = (some: number[]) => (window: number) => {
    const set = history.windows.get(window) ?? [];
    return !some.some((release) => isInSet(set, release));
  };
  // With no fixed release to check against, the project may have closed the flaw another way.
  const canBlock = mayBlock && releases.fixed.length > 0;
  const own = draft.changes.filter(({ file }) => history.files.has(file) || !TEST_PROGRAM.test(file));
  const changes = own.map(({ file, removed, added }) => ({
    file,
    removed: canBlock ? chosen(removed.filter(isInNone(releases.fixed)), 1) : [],
    added: chosen(added.filter(isInNone(releases.flawed)), 0),
  }));
  const isTelling = ({ removed, added }: ChangeSignature) => removed.length + added.length > 0;
  // Most of these are groundwork that a flawed release had already, and that a backport brings along.
  const untelling = own.filter((_, at) => !isTelling(changes[at]));
  const needs = untelling.filter(({ added }) => added.length).map(({ added }) => chosen(added, 0));
  return {
    commit: draft.commits[0] ?? null,
    changes: changes.filter(isTelling),
    ...(needs.length > 0 && { needs }),
    isWhole: !draft.changesOtherFiles && untelling.every(({ file, added }) => added.length || isHeader(file)),
    checkedAgainst: releases.fixed.length,
  };
}

function isHeader(file: string): boolean {
  return /\.h\w*$/i.test(file);
}

/** A header changes with the code that uses it, and is kept when that code is left out. */
function flawedFiles(drafts: readonly Draft[]): string[] | undefined {
  if (!drafts.length || drafts.some(({ changesOtherFiles }) => changesOtherFiles)) return undefined;
  const files = unique(drafts.flatMap(({ changes }) => changes.map(({ file }) => file))).sort();
  const sources = files.filter((file) => !isHeader(file));
  return sources.length ? sources : files;
}

export function distinctFixes(fixes: readonly FixSignature[]): FixSignature[] {
  const byChanges = new Map(
    fixes.toReversed().map((fix) => [JSON.stringify([fix.changes, fix.needs, fix.isWhole]), fix]),
  );
  return [...byChanges.values()].filter(({ changes }) => changes.length).reverse();
}

/** A CVE with its fixes, each checked against every release. */
export function withSignatures(
  advisory: LibraryAdvisory,
  drafts: readonly Draft[],
  history: History,
  mayBlock = true,
): KnownCve {
  if (!drafts.length) return advisory;
  const { versions } = history;
  const all = range(versions.length);
  const shown = all.map((release) => shownBy(drafts, release, history));
  const { ranges, isDisputed } = completeRanges(advisory, versions, shown);
  const standingIn = (release: number) => (ranges.length ? standingOf(versions[release], ranges) : "in");
  const releases = {
    flawed: all.filter((release) => ["in", "unseen"].includes(standingIn(release))),
    fixed: all.filter((release) => standingIn(release) === "after"),
  };
  const fixes = distinctFixes(drafts.map((draft) => checked(draft, releases, history, mayBlock && !isDisputed)));
  return { ...advisory, ranges, fixes, files: flawedFiles(drafts) };
}

/** Adds fixes without the releases at hand. Unchecked, only a long window is unlikely to occur by chance. */
export function withUncheckedSignatures(cve: KnownCve, drafts: readonly Draft[]): KnownCve {
  if (!drafts.length) return cve;
  const longest = (windows: number[]) => spread(windows.some(isLong) ? windows.filter(isLong) : windows, SHORT_KEPT);
  const fixes = drafts.map(({ changes, changesOtherFiles }) => ({
    commit: null,
    changes: changes.map(({ file, removed, added }) => ({ file, removed: longest(removed), added: longest(added) })),
    isWhole: !changesOtherFiles && changes.every(({ added }) => added.length),
    checkedAgainst: 0,
  }));
  return { ...cve, fixes: distinctFixes([...(cve.fixes ?? []), ...fixes]) };
}
