import type { Range } from "../../detectors/components/advisory.js";
import { isPast } from "../../detectors/components/ranges.js";
import { compareVersions } from "../../detectors/components/versions.js";

export function newest(versions: readonly string[]): string | undefined {
  return versions.toSorted(compareVersions).at(-1);
}

export function oldest(versions: readonly string[]): string | undefined {
  return versions.toSorted(compareVersions).at(0);
}

/** 2.16 for 2.16.3, and 1.0.2 for 1.0.2k. */
export function branchOf(version: string): string {
  return /^[\d.]*\d(?=[a-z]{1,2}$)/.exec(version)?.[0] ?? version.replace(/\.\d+(?:[^\d.].*)?$/, "");
}

/** 2.17 for 2.16.3, and 1.0.3 for 1.0.2k. */
export function nextBranch(version: string): string {
  return branchOf(version).replace(/\d+$/, (last) => String(Number(last) + 1));
}

/** With fixes in 2.16.12 and 2.28.1, the flaw is in all before the first, and from 2.17 until the second. */
export function rangesOfFixes(fixes: readonly string[], introduced?: string): Range[] {
  const sorted = fixes.toSorted(compareVersions);
  // Of two fixes on one branch, the first was not the whole fix.
  const lasts = sorted.filter((fixed, at) => !sorted[at + 1] || branchOf(sorted[at + 1]) !== branchOf(fixed));
  const start = introduced && compareVersions(introduced, sorted[0]) < 0 ? introduced : undefined;
  return lasts
    .map((fixed, at) => ({ introduced: at ? nextBranch(lasts[at - 1]) : start, fixed }))
    .filter((range) => !range.introduced || compareVersions(range.introduced, range.fixed) < 0);
}

export function holds(range: Range, version: string): boolean {
  return compareVersions(range.introduced ?? "0", version) <= 0 && !isPast(version, range);
}

/** The end of whichever range goes further. */
function laterEnd(a: Range, b: Range): Range {
  const [first, second] = [a, b].map((range) => range.fixed ?? range.lastAffected);
  if (!first || !second) return {};
  const order = compareVersions(first, second) || Number(!a.fixed) - Number(!b.fixed);
  const { fixed, lastAffected } = order >= 0 ? a : b;
  return fixed ? { fixed } : { lastAffected };
}

/** Every version that is in any of the ranges, as sorted ranges that do not overlap. */
export function unionOf(ranges: readonly Range[]): Range[] {
  const sorted = ranges.toSorted((a, b) => compareVersions(a.introduced ?? "0", b.introduced ?? "0"));
  const union: Range[] = [];
  for (const range of sorted) {
    const last = union.at(-1);
    const start = range.introduced ?? "0";
    const isApart = !last || (isPast(start, last) && compareVersions(last.fixed ?? "0", start) !== 0);
    const { introduced } = isApart ? range : (union.pop() as Range);
    union.push({ ...(introduced && { introduced }), ...laterEnd(isApart ? range : last, range) });
  }
  return union;
}
