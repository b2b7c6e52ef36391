import { posix } from "node:path";
import { unique } from "../../system/collections.js";
import type { Range } from "./advisory.js";
import type { CveEvidence, CveStatus } from "./component.js";
import type { Copy, Tree } from "./copies.js";
import type { HunkReading } from "./hunks.js";
import { functionsIn } from "./identify.js";
import { type FixSignature, isInSet, type KnownCve } from "./library.js";
import { type Standing, standingOf } from "./ranges.js";
import { compareVersions } from "./versions.js";

export const STATUS_BY_EVIDENCE: Record<CveEvidence, CveStatus> = {
  "lacks-fix": "vulnerable",
  "in-range": "affected",
  "unsure-version": "affected",
  "no-range": "affected",
  "has-fix": "patched",
  "later-version": "patched",
  "earlier-version": "absent",
  "files-left-out": "absent",
};

/** What the recorded functions of a CVE show in a copy. */
export interface FunctionReading {
  lacks: boolean;
  /** One is the function from before the fix, unchanged. */
  isIdentical: boolean;
  /** Every one has the fix. Records may hold only part of a fix, so this is asked only where there are no hunks. */
  hasAll: boolean;
  /** The copy has code that only releases with the flaw have, though it is not one of them: a file from another version. */
  isStale: boolean;
  /** Beside a function with the fix lies a namesake from before it. */
  hasOldTwin: boolean;
}

const MIN_SHARE_MISSING = 2 / 3;

/** Below this share of known functions, a flawed file may be there under another name, and too edited to know. */
const MIN_KNOWN_SHARE = 0.5;

/** `namesSeen` has the library's own base name for every file of which anything is in the tree. */
export function lacksFlawedFiles(copy: Copy, { files: flawed = [] }: KnownCve, namesSeen: Set<string>, tree: Tree) {
  if (!flawed.length || !copy.members.length || flawed.some((name) => namesSeen.has(name))) return false;
  const { record, nearest, members } = copy;
  const own = record.files.filter(
    (path, at) => flawed.includes(posix.basename(path)) && isInSet(record.sets[record.fileSets[at]], nearest),
  );
  // In a release without such a file, the flawed code lay somewhere else.
  if (unique(own.map((path) => posix.basename(path))).length < flawed.length) return false;
  const units = members.flatMap(({ file }) => file.units.filter(({ fingerprint }) => fingerprint));
  const expected = own.flatMap((path) => [
    posix.join(copy.root, path),
    posix.join(copy.directory, posix.basename(path)),
  ]);
  return functionsIn(members) >= MIN_KNOWN_SHARE * units.length && tree.isWhole(copy.directory, expected);
}

/** Whether anything says that the flaw had come in by this copy's version. */
export function hasFlawBegun({ record, possible, nearest }: Copy, { isFirstHand, ranges }: KnownCve): boolean {
  const [oldest] = possible;
  const holding = ranges.filter((range) => standingOf(oldest, [range]) === "in");
  const isNamed = ({ introduced, lastSeen }: Range) =>
    introduced || (lastSeen && compareVersions(oldest, lastSeen) === 0);
  const next = record.releases[nearest + 1]?.version;
  const isLastBeforeFix = possible.length === 1 && holding.length > 0 && next && standingOf(next, ranges) === "after";
  return isFirstHand || holding.some(isNamed) || Boolean(isLastBeforeFix);
}

export interface Readings {
  hunks: HunkReading;
  functions: FunctionReading;
  isLeftOut: boolean;
  hasBegun: boolean;
  /** The lines that lack the fix are in a function that this release did not have: a backport can bring a flaw in. */
  lacksInOtherCode: boolean;
}

/** Lines that a fix changed are often older than the flaw. With no word on when it began, nearly all must be there. */
function isSureLack(cve: KnownCve, { hunks, functions, hasBegun }: Readings): boolean {
  if (hasBegun || functions.isIdentical) return true;
  if (functions.lacks) return hunks.isPlain || (hunks.state === "unknown" && !cve.fixes?.some(canShowFlaw));
  return hunks.isPlain && (hunks.share ?? 0) >= MIN_SHARE_MISSING;
}

function canShowFlaw({ changes }: FixSignature): boolean {
  return changes.some(({ removed }) => removed.length > 0);
}

/** For a version that is past the fix. */
function evidenceAfter({ hunks, functions }: Readings): CveEvidence {
  const isChecked = Boolean(hunks.fix?.checkedAgainst);
  if ((hunks.isPlain && isChecked) || functions.isIdentical) return "lacks-fix";
  return functions.isStale || (hunks.isPlain && !isChecked) ? "unsure-version" : "later-version";
}

/** Joins what the version says with what the code shows. Doubt is always `affected`. */
export function evidenceOf(cve: KnownCve, possible: readonly string[], readings: Readings): CveEvidence {
  const { hunks, functions, isLeftOut } = readings;
  const standings = cve.ranges.length ? unique(possible.map((version) => standingOf(version, cve.ranges))) : [];
  const isAlways = (standing: Standing) => standings.length === 1 && standings[0] === standing;
  const lacks = hunks.state === "lacks" || (functions.lacks && hunks.state === "unknown");

  if (isAlways("before")) {
    // A list of branches starts at the oldest one that was still kept, and a third party's where it first looked.
    const isKnownStart = cve.isFirstHand && cve.ranges.length === 1;
    return (lacks && (!isKnownStart || readings.lacksInOtherCode)) || functions.isStale
      ? "unsure-version"
      : "earlier-version";
  }
  if (isAlways("after")) return evidenceAfter(readings);
  if (standings.length && standings.every((standing) => standing === "before" || standing === "after"))
    return lacks || functions.isStale ? "unsure-version" : "later-version";

  const hasFix = hunks.state === "has" ? !functions.isIdentical && !functions.hasOldTwin : functions.hasAll;
  if (hasFix) return "has-fix";
  if (isLeftOut) return "files-left-out";
  // A project's own list leaves out the branches that it no longer keeps.
  const mayPredate = standings.includes("before") || (cve.isFirstHand && standings.includes("unseen"));
  if (lacks && isSureLack(cve, readings) && !mayPredate) return "lacks-fix";
  if (!standings.length || isAlways("unseen")) return "no-range";
  return isAlways("in") ? "in-range" : "unsure-version";
}
