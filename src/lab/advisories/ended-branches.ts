import type { LibraryAdvisory } from "../../detectors/components/advisory.js";
import { compareVersions } from "../../detectors/components/versions.js";
import { groupBy } from "../../system/collections.js";
import { branchOf, newest, nextBranch } from "./ranges.js";

/**
 * These projects list only the branches that they still support, each from its first release.
 * With each, a release of every branch whose support has no end.
 */
const LONG_SUPPORTED = new Map([["openssl", ["1.0.2a", "1.1.1a", "3.0.1"]]]);

const YEAR_MS = 365 * 24 * 3600 * 1000;

interface Dated<T> {
  advisory: T;
  published: string | null;
}

/** Each fixed release, with the time until which it shows that its branch was supported. */
function supportShownBy(dated: Dated<LibraryAdvisory>[]): { fixed: string; until: number }[] {
  const fixes = dated.flatMap(({ advisory: { ranges, isFirstHand }, published }) =>
    isFirstHand && published
      ? ranges.flatMap(({ fixed }) => (fixed ? { fixed, time: Date.parse(published) } : []))
      : [],
  );
  const now = Math.max(...fixes.map(({ time }) => time));
  return [...groupBy(fixes, ({ fixed }) => fixed)].map(([fixed, named]) => {
    // A later advisory may name an old release, so the first one dates it.
    const released = Math.min(...named.map(({ time }) => time));
    return { fixed, until: now - released < YEAR_MS ? now : released };
  });
}

/**
 * A first range "from 1.0.2" clears 1.0.1 only if the project still looked at 1.0.1. This moves such a start down
 * to just above the next branch that was supported on the day.
 */
export function withEndedBranches<T extends LibraryAdvisory>(library: string, dated: Dated<T>[]): T[] {
  const lasting = LONG_SUPPORTED.get(library)?.map((fixed) => ({ fixed, until: Infinity }));
  if (!lasting) return dated.map(({ advisory }) => advisory);
  const support = [...lasting, ...supportShownBy(dated)];
  return dated.map(({ advisory, published }) => {
    const [{ introduced, ...end } = {}, ...rest] = advisory.ranges;
    if (!advisory.isFirstHand || !introduced) return advisory;
    if (compareVersions(introduced, branchOf(end.fixed ?? end.lastAffected ?? introduced)) !== 0) return advisory;
    const day = Date.parse(published ?? "");
    const older = support.filter(({ fixed, until }) => until >= day && compareVersions(fixed, introduced) < 0);
    const supported = newest(older.map(({ fixed }) => fixed));
    return {
      ...advisory,
      ranges: [{ ...(supported && { introduced: nextBranch(supported) }), firstSeen: introduced, ...end }, ...rest],
    };
  });
}
