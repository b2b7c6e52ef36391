// What an advisory leaves unsaid, judged by when the library's releases came out.
import type { Range } from "../../detectors/components/advisory.js";
import { compareVersions } from "../../detectors/components/versions.js";
import { groupBy } from "../../system/collections.js";
import type { Library } from "./library.js";
import { branchOf, newest } from "./ranges.js";

const DAY_MS = 24 * 3600 * 1000;
/** The releases that fix one flaw on several branches come out within this time. */
const SAME_TIME_MS = 3 * DAY_MS;
/** A flaw of which no fix is known stays in doubt for this long after it was published, and for this many releases. */
const DOUBT_MS = 5 * 365 * DAY_MS;
const DOUBT_RELEASES = 3;

function releasesAfter(library: Library, version: string): string[] {
  return library.releases.filter((release) => compareVersions(release, version) > 0);
}

function releasedBefore(library: Library, versions: string[], time: number): string[] {
  return versions.filter((version) => library.timeOf(version) < time);
}

/** A fix in 2.16.5 cannot be in a 2.20.0 that came out before it. */
function onNewerBranches(library: Library, fixed: string): Range[] {
  const others = releasesAfter(library, fixed).filter((release) => branchOf(release) !== branchOf(fixed));
  const older = releasedBefore(library, others, library.timeOf(fixed) - SAME_TIME_MS);
  return [...groupBy(older, branchOf).values()].map((branch) => ({
    introduced: branch[0],
    lastAffected: branch.at(-1),
  }));
}

export interface Circumstances {
  published: string | null;
  /** A distribution says that its newest package still has the flaw. */
  isUnfixed: boolean;
}

/** Adds to third-hand ranges the releases that nothing clears, and ends a doubt that has grown old. */
export function withDoubt(library: Library, ranges: Range[], { published, isUnfixed }: Circumstances): Range[] {
  const last = ranges.at(-1);
  if (last?.fixed) return [...ranges, ...onNewerBranches(library, last.fixed)];
  if (!last?.lastSeen) return ranges;
  const time = Date.parse(published ?? "");
  const ending = (lastAffected?: string) => [...ranges.slice(0, -1), { ...last, lastAffected }];
  const later = releasesAfter(library, last.lastAffected ?? last.lastSeen);
  // A distribution may have been behind, and patched a release older than the project's newest.
  if (last.lastAffected) return ending(newest([last.lastAffected, ...releasedBefore(library, later, time)]));
  const inDoubt = newest([...later.slice(0, DOUBT_RELEASES), ...releasedBefore(library, later, time + DOUBT_MS)]);
  const isOver = later.some((release) => library.timeOf(release) >= time + DOUBT_MS) && inDoubt !== later.at(-1);
  return isOver && !isUnfixed ? ending(inDoubt) : ranges;
}
