import type { LibraryAdvisory, Range } from "../../detectors/components/advisory.js";
import { compareVersions } from "../../detectors/components/versions.js";
import type { Affected } from "./advisory.js";
import type { Attributed } from "./attribution.js";
import type { Library } from "./library.js";
import { phrasesIn } from "./prose.js";
import { branchOf, holds, newest, oldest, rangesOfFixes, unionOf } from "./ranges.js";

/** A project that lists this many single versions has listed them all. */
const WHOLE_LIST = 3;

function hasEnd({ fixed, lastAffected }: Range): boolean {
  return Boolean(fixed ?? lastAffected);
}

function versionsOf(library: Library, texts: readonly string[] = []): string[] {
  return texts.flatMap((text) => library.versionOf(text) ?? []);
}

/** The project's own ranges. None if some of them cannot be read, since the rest would leave versions out. */
function firstHand(library: Library, affected: Affected[]): Range[] {
  const own = affected.filter(({ statedBy = "" }) => library.isCalled(statedBy));
  const read = own.flatMap(({ ranges = [] }) => ranges.map((range) => library.rangeOf(range)));
  if (!read.every(([range]) => range && hasEnd(range))) return [];
  const stated = read.flat();
  const listed = own
    .flatMap(({ versions }) => versionsOf(library, versions))
    .filter((version) => !stated.some((range) => holds(range, version)));
  if (!listed.length) return unionOf(stated);
  const isWhole = stated.length > 0 || listed.length >= WHOLE_LIST;
  return isWhole ? unionOf([...stated, { introduced: oldest(listed), lastAffected: newest(listed) }]) : [];
}

/** Adds a version that has the flaw and lies below the last fix. Nothing says that those after it are fixed. */
function withVersion(ranges: Range[], version: string): Range[] {
  if (ranges.some((range) => holds(range, version))) return ranges;
  const above = ranges.find(({ introduced = "0" }) => compareVersions(introduced, version) > 0) as Range;
  return unionOf([...ranges, { ...above, introduced: above === ranges[0] ? undefined : version }]);
}

/** A sentence or a note may give another product's version, so it must be of a known branch, or outside all of them. */
function plausibleOf(library: Library, texts: readonly string[]): string[] {
  const { releases } = library;
  return versionsOf(library, texts).filter(
    (version) =>
      releases.some((release) => branchOf(release) === branchOf(version) || compareVersions(release, version) === 0) ||
      compareVersions(version, releases.at(-1) ?? "0") > 0 ||
      compareVersions(version, releases[0]) < 0,
  );
}

/** Where the flaw ends when no fixed release is named. `seen` is the newest version said to have it. */
function endAfter(seen: string | undefined, library: Library, affected: Affected[]): Range {
  const noted = (key: "patchedIn" | "cleanIn" | "backportedTo") =>
    plausibleOf(
      library,
      affected.flatMap((entry) => entry[key] ?? []),
    );
  const lastSeen = newest([...(seen ? [seen] : []), ...noted("backportedTo")]);
  // A package's fix may be a patch, taken from the next release. So its own release still counts as flawed.
  const isLateEnough = (version: string) => compareVersions(version, lastSeen ?? "0") >= 0;
  const lastAffected = lastSeen
    ? oldest([...noted("patchedIn"), ...noted("cleanIn")].filter(isLateEnough))
    : newest(noted("patchedIn"));
  return lastAffected ? { lastAffected } : { lastSeen };
}

function thirdHand({ library, affected, mention }: Attributed, descriptions: string[]): Range[] {
  const plausible = (texts: string[]) => plausibleOf(library, texts);
  const phrases = descriptions.map((description) => phrasesIn(description, mention));
  const described = plausible(phrases.flatMap(({ fixes }) => fixes));
  const noted = plausible(affected.flatMap(({ fixes = [] }) => fixes));
  const stated = affected.flatMap(({ ranges = [] }) => ranges.flatMap((range) => library.rangeOf(range)));

  let ranges = unionOf(stated.filter(({ fixed }) => fixed));
  if (!ranges.length) ranges = rangesOfFixes(described.length ? described : noted);
  const lastFix = newest([...described, ...noted, ...ranges.flatMap(({ fixed }) => fixed ?? [])]);
  if (lastFix) ranges = unionOf([...ranges, { introduced: ranges.at(-1)?.introduced, fixed: lastFix }]);

  // "Through 1.2" is how a flaw is written up before it has a fix, so it says no more than "in 1.2".
  const seen = [
    ...stated.flatMap(({ introduced, fixed, lastAffected }) =>
      fixed ? [] : [introduced ?? [], lastAffected ?? []].flat(),
    ),
    ...affected.flatMap(({ versions }) => versionsOf(library, versions)),
    ...plausible(phrases.flatMap(({ through }) => through)),
  ];
  if (!seen.length && !lastFix) seen.push(...plausible(phrases.flatMap(({ versions }) => versions)));
  const lastSeen = newest(seen);
  if (!lastFix) {
    const end = endAfter(lastSeen, library, affected);
    return (end.lastAffected ?? end.lastSeen) ? [end] : [];
  }
  for (const version of seen) if (compareVersions(version, lastFix) < 0) ranges = withVersion(ranges, version);
  const order = lastSeen ? compareVersions(lastSeen, lastFix) : -1;
  if (order < 0) return ranges;
  const { fixed, ...start } = ranges.pop() as Range;
  return [...ranges, { ...start, ...(order ? endAfter(lastSeen, library, affected) : { lastAffected: lastFix }) }];
}

/** The project's own ranges if there are any. Otherwise every version that any source says has the flaw. */
export function joinRanges(
  attributed: Attributed,
  descriptions: string[],
): Pick<LibraryAdvisory, "ranges" | "isFirstHand"> {
  const own = firstHand(attributed.library, attributed.affected);
  return own.length
    ? { ranges: own, isFirstHand: true }
    : { ranges: thirdHand(attributed, descriptions), isFirstHand: false };
}
