import { posix } from "node:path";
import { unique } from "../../system/collections.js";
import type { CveEvidence, CveStatus } from "./component.js";
import type { Copy, Tree } from "./copies.js";
import type { HunkReading } from "./hunks.js";
import { functionsIn } from "./identify.js";
import { isInSet, type KnownCve } from "./library.js";
import { type Standing, standingOf } from "./ranges.js";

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
}

const MIN_SHARE_MISSING = 1 / 3;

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

/** Joins what the version says with what the code shows. Doubt is always `affected`. */
export function evidenceOf(
  cve: KnownCve,
  possible: readonly string[],
  { hunks, functions, isLeftOut }: { hunks: HunkReading; functions: FunctionReading; isLeftOut: boolean },
): CveEvidence {
  const standings = cve.ranges.length ? unique(possible.map((version) => standingOf(version, cve.ranges))) : [];
  const isAlways = (standing: Standing) => standings.length === 1 && standings[0] === standing;
  const lacks = hunks.state === "lacks" || (functions.lacks && hunks.state === "unknown");

  if (isAlways("before")) {
    // A list of branches starts at the oldest one that was still kept, and a third party's where it first looked.
    const isKnownStart = cve.isFirstHand && cve.ranges.length === 1;
    return lacks && !isKnownStart ? "unsure-version" : "earlier-version";
  }
  if (isAlways("after")) return hunks.isPlain || functions.isIdentical ? "lacks-fix" : "later-version";
  if (standings.length && standings.every((standing) => standing === "before" || standing === "after"))
    return lacks ? "unsure-version" : "later-version";

  if (hunks.state === "has" ? !functions.isIdentical : functions.hasAll) return "has-fix";
  if (isLeftOut) return "files-left-out";
  // Where the project has not said when the flaw came in, a few old lines may be older than the flaw.
  const isSure = functions.lacks || cve.isFirstHand || (hunks.share ?? 0) >= MIN_SHARE_MISSING;
  if (lacks && isSure && !standings.includes("before")) return "lacks-fix";
  if (!standings.length || isAlways("unseen")) return "no-range";
  return isAlways("in") ? "in-range" : "unsure-version";
}
