import type { LibraryAdvisory, Range } from "../../detectors/components/advisory.js";
import { compareVersions } from "../../detectors/components/versions.js";
import type { Affected } from "./advisory.js";
import type { Attributed } from "./attribution.js";
import { withDoubt } from "./doubt.js";
import { type Library, majorOf } from "./library.js";
import { type Phrases, phrasesIn } from "./prose.js";
import { holds, newest, oldest, rangesOfFixes, unionOf } from "./ranges.js";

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

/** A sentence or a note may give another product's version, so its first number must be a known one, or the next. */
function plausibleOf(library: Library, texts: readonly string[]): string[] {
  const majors = library.releases.map(majorOf);
  const isPlausible = (major: number) =>
    majors.includes(major) || major < majors[0] || major === (majors.at(-1) ?? major - 1) + 1;
  return versionsOf(library, texts).filter((version) => isPlausible(majorOf(version)));
}

/** Where the flaw ends when no fixed release is named. `seen` is the newest version said to have it. */
function endAfter(seen: string | undefined, library: Library, affected: Affected[]): Range {
  const noted = (key: "patchedIn" | "cleanIn" | "backportedTo") =>
    plausibleOf(
      library,
      affected.flatMap((entry) => entry[key] ?? []),
    );
  const lastSeen = newest([...(seen ? [seen] : []), ...noted("backportedTo")]) ?? newest(noted("patchedIn"));
  // A package's fix may be a patch taken from the next release, so its own release is still in doubt.
  // That holds only if it was the newest release, which takes a version in the advisory, or the days, to tell.
  const packaged = seen || library.hasDays ? [...noted("patchedIn"), ...noted("cleanIn")] : [];
  const lastAffected = lastSeen && oldest(packaged.filter((version) => compareVersions(version, lastSeen) >= 0));
  return { lastSeen, ...(lastAffected && { lastAffected }) };
}

/** "5.4.0 through 5.4.3" has a start, which one listed version has not. */
function startOf(stated: Range[], seen: string[]): Range {
  const isSpan = ({ introduced, lastAffected }: Range) => introduced && lastAffected && introduced !== lastAffected;
  return stated.length && stated.every(isSpan) ? { introduced: oldest(seen) } : {};
}

function thirdHand({ library, affected, mention }: Attributed, descriptions: string[]): Range[] {
  const phrases = descriptions.map((description) => phrasesIn(description, mention));
  const described = (key: keyof Phrases) =>
    plausibleOf(
      library,
      phrases.flatMap((one) => one[key]),
    );
  const noted = plausibleOf(
    library,
    affected.flatMap(({ fixes = [] }) => fixes),
  );
  const stated = affected.flatMap(({ ranges = [] }) => ranges.flatMap((range) => library.rangeOf(range)));

  // The best source gives the branches, and any source can move the last fix up.
  const bySource = [
    unionOf(stated.filter(({ fixed }) => fixed)),
    rangesOfFixes(described("fixes")),
    rangesOfFixes(noted),
  ];
  const lastFix = newest(bySource.flat().flatMap(({ fixed }) => fixed ?? []));
  let ranges = bySource.find((one) => one.length) ?? [];
  if (lastFix) ranges = unionOf([...ranges, { introduced: ranges.at(-1)?.introduced, fixed: lastFix }]);

  // "Through 1.2" is how a flaw is written up before it has a fix, so it says no more than "in 1.2".
  const seen = [
    ...stated.flatMap(({ introduced, fixed, lastAffected }) =>
      fixed ? [] : [introduced ?? [], lastAffected ?? []].flat(),
    ),
    ...affected.flatMap(({ versions }) => versionsOf(library, versions)),
    ...described("through"),
  ];
  if (!lastFix) {
    const end = endAfter(newest(seen) ?? newest(described("versions")), library, affected);
    return end.lastSeen ? [{ ...startOf(stated, seen), ...end }] : [];
  }
  for (const version of seen) if (compareVersions(version, lastFix) < 0) ranges = withVersion(ranges, version);
  const lastSeen = newest(seen);
  const order = lastSeen ? compareVersions(lastSeen, lastFix) : -1;
  if (order < 0) return ranges;
  const { fixed, ...start } = ranges.pop() as Range;
  return [...ranges, { ...start, ...(order ? endAfter(lastSeen, library, affected) : { lastAffected: lastFix }) }];
}

/** The project's own ranges if there are any. Otherwise every version that any source says has the flaw. */
export function joinRanges(
  attributed: Attributed,
  descriptions: string[],
  published: string | null,
): Pick<LibraryAdvisory, "ranges" | "isFirstHand"> {
  const { library, affected } = attributed;
  const own = firstHand(library, affected);
  if (own.length) return { ranges: own, isFirstHand: true };
  const isUnfixed = affected.some((entry) => entry.isUnfixed);
  return {
    ranges: withDoubt(library, thirdHand(attributed, descriptions), { published, isUnfixed }),
    isFirstHand: false,
  };
}
