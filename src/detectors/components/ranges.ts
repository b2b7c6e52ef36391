import type { Range } from "./advisory.js";
import { compareVersions } from "./versions.js";

/**
 * How a version stands to a CVE's ranges. "unlisted" is on a branch between them, of which they say nothing.
 * "unseen" is in a range, but beyond the versions that anyone has looked at.
 */
export type Standing = "in" | "before" | "after" | "unlisted" | "unseen";

export function isPast(version: string, { fixed, lastAffected }: Range): boolean {
  if (fixed) return compareVersions(version, fixed) >= 0;
  return lastAffected !== undefined && compareVersions(version, lastAffected) > 0;
}

function isReached(version: string, { introduced }: Range): boolean {
  return !introduced || compareVersions(version, introduced) >= 0;
}

function isUnseen(version: string, { firstSeen, lastSeen }: Range): boolean {
  return compareVersions(version, firstSeen ?? version) < 0 || compareVersions(version, lastSeen ?? version) > 0;
}

/** 1.0.2 for 1.0.2k, and 2.16 for 2.16.3. */
function branchOf(end: string): string {
  return /^[\d.]*\d(?=[a-z])/.exec(end)?.[0] ?? end.replace(/\.\d+$/, "");
}

function isOnBranchOf(version: string, { fixed, lastAffected }: Range): boolean {
  const branch = branchOf(fixed ?? (lastAffected as string));
  return version.startsWith(branch) && !/\d/.test(version[branch.length] ?? "");
}

/** `ranges` must not be empty. */
export function standingOf(version: string, ranges: readonly Range[]): Standing {
  const reached = ranges.filter((range) => isReached(version, range));
  const open = reached.filter((range) => !isPast(version, range));
  if (open.length) return open.every((range) => isUnseen(version, range)) ? "unseen" : "in";
  if (!reached.length) return "before";
  // A branch that had ended before the fix is in no range, and has the flaw all the same.
  return reached.length === ranges.length || reached.some((range) => isOnBranchOf(version, range))
    ? "after"
    : "unlisted";
}

/** The first release from this version on that fixed it, or else the last one that did. */
export function fixedIn(version: string | null, ranges: readonly Range[]): string | null {
  const fixes = ranges.flatMap(({ fixed }) => fixed ?? []).sort(compareVersions);
  if (version === null) return fixes.at(-1) ?? null;
  if (ranges.length && standingOf(version, ranges) === "after")
    return fixes.findLast((fixed) => compareVersions(fixed, version) <= 0) ?? null;
  return fixes.find((fixed) => compareVersions(fixed, version) > 0 && standingOf(fixed, ranges) !== "in") ?? null;
}
