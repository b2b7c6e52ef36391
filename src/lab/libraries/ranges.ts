import type { LibraryAdvisory, Range } from "../../detectors/components/advisory.js";
import { compareVersions } from "../../detectors/components/versions.js";

// An advisory often gives no versions, or only the newest at the time. The releases' own code says the rest.

/** What a release's code shows of a fix. */
export type Shown = "fixed" | "flawed" | "unknown";

export interface Completed {
  ranges: Range[];
  /** The code looks flawed in releases that may well be fixed. Its signatures then never block. */
  isDisputed: boolean;
}

/** Each branch has the flaw until its first fixed release. Empty if no release has the fix. */
function rangesShown(versions: readonly string[], shown: readonly Shown[]): Range[] {
  const ranges: Range[] = [];
  let [open, lastFixed]: [Range | null, number] = [{}, -1];
  for (const [at, state] of shown.entries()) {
    if (state === "flawed") open ??= { introduced: versions[lastFixed + 1] };
    if (state !== "fixed") continue;
    if (open) ranges.push({ ...open, fixed: versions[at] });
    [open, lastFixed] = [null, at];
  }
  return ranges.length && open ? [...ranges, open] : ranges;
}

function endOf({ fixed, lastAffected, lastSeen, introduced }: Range): string {
  return fixed ?? lastSeen ?? lastAffected ?? introduced ?? "0";
}

export function completeRanges(
  advisory: LibraryAdvisory,
  versions: readonly string[],
  shown: readonly Shown[],
): Completed {
  const unchanged = { ranges: advisory.ranges, isDisputed: false };
  if (!advisory.ranges.length) {
    const ranges = rangesShown(versions, shown);
    // Where the old code has come back for good, the project took the fix out again.
    return { ranges, isDisputed: ranges.at(-1)?.fixed === undefined };
  }
  const last = advisory.ranges.reduce((a, b) => (compareVersions(endOf(b), endOf(a)) > 0 ? b : a));
  if (last.fixed && advisory.isFirstHand) return unchanged;

  const isLater = (version: string) => compareVersions(version, endOf(last)) > (last.fixed ? -1 : 0);
  const later = versions.flatMap((version, at) => (isLater(version) ? { version, state: shown[at] } : []));
  const firstFixed = later.findIndex(({ state }) => state === "fixed");
  const lastFlawed = later
    .slice(0, firstFixed < 0 ? undefined : firstFixed)
    .findLast(({ state }) => state === "flawed");
  const ending = (end: Range, isDisputed: boolean): Completed => ({
    ranges: advisory.ranges.map((one) => (one === last ? { introduced: last.introduced, ...end } : one)),
    isDisputed,
  });
  if (firstFixed >= 0 && (!last.fixed || lastFlawed))
    return ending({ fixed: later[firstFixed].version }, last.fixed !== undefined);
  // A stated fix that no release shows was made another way.
  if (!lastFlawed || !last.lastAffected || compareVersions(lastFlawed.version, last.lastAffected) <= 0)
    return unchanged;
  const lastAffected = lastFlawed === later.at(-1) ? undefined : lastFlawed.version;
  return ending({ lastSeen: last.lastSeen, lastAffected }, true);
}
