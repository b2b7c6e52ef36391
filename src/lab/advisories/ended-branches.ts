import type { LibraryAdvisory } from "../../detectors/components/advisory.js";
import { compareVersions } from "../../detectors/components/versions.js";
import { branchOf, newest, nextBranch } from "./ranges.js";

/** These projects list only the branches that they still support, each from its first release. */
const LIST_SUPPORTED_BRANCHES = ["openssl"];

/** A branch counts as supported for this long after its last fix. */
const GRACE_MS = 365 * 24 * 3600 * 1000;

/**
 * A first range "from 1.0.2" clears 1.0.1 only if the project still looked at 1.0.1. This moves such a start down
 * to the next branch that was supported on the day, which is known from the fixes that it got.
 */
export function withEndedBranches<T extends LibraryAdvisory>(
  library: string,
  dated: { advisory: T; published: string | null }[],
): T[] {
  const fixes = dated.flatMap(({ advisory, published }) =>
    advisory.isFirstHand ? advisory.ranges.map(({ fixed = "" }) => ({ fixed, time: Date.parse(published ?? "") })) : [],
  );
  return dated.map(({ advisory, published }) => {
    const [{ introduced, ...end } = {}, ...rest] = advisory.ranges;
    if (!LIST_SUPPORTED_BRANCHES.includes(library) || !advisory.isFirstHand || !introduced) return advisory;
    if (compareVersions(introduced, branchOf(end.fixed ?? introduced)) !== 0) return advisory;
    const since = Date.parse(published ?? "") - GRACE_MS;
    const older = fixes.filter(({ fixed, time }) => fixed && time >= since && compareVersions(fixed, introduced) < 0);
    const supported = newest(older.map(({ fixed }) => fixed));
    return { ...advisory, ranges: [{ ...(supported && { introduced: nextBranch(supported) }), ...end }, ...rest] };
  });
}
