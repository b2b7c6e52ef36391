import type { LibraryAdvisory } from "../../detectors/components/advisory.js";
import { yearOf } from "../../detectors/identifiers.js";
import { groupBy, unique } from "../../system/collections.js";
import { type Progress, silent } from "../../system/progress.js";
import { compareText } from "../../system/text.js";
import type { Advisory } from "./advisory.js";
import { type Attributed, Attribution } from "./attribution.js";
import { withEndedBranches } from "./ended-branches.js";
import { joinRanges } from "./join.js";
import { Library, type LibraryNames } from "./library.js";
import { holds } from "./ranges.js";
import { readAdvisories } from "./read.js";
import { scoreOf } from "./severity.js";
import { type AdvisorySource, readSources, shippedUnrelated } from "./sources.js";

export type { LibraryNames } from "./library.js";
export { daysOfReleases } from "./release-days.js";
export { type AdvisorySource, readAdvisorySources } from "./sources.js";

/** With the commits that are named as the fix, perhaps abbreviated. */
export type AdvisoryWithCommits = LibraryAdvisory & { commits: string[] };

export interface AdvisoriesOfLibraries {
  /** Every library that was asked for, with its advisories in the order of their ids. */
  byLibrary: Map<string, AdvisoryWithCommits[]>;
  /** Of any product. */
  rejected: Set<string>;
  exploited: Set<string>;
  /** The day of the newest record that was used, or "" if none has one. */
  date: string;
}

const FIRST_CVE_YEAR = 1999;

/** Whether a CVE of that year could exist on the day. A typing error gives ids such as CVE-2106-0001. */
export function isPossibleCve(cve: string, day: string): boolean {
  const year = yearOf(cve) ?? 0;
  return year >= FIRST_CVE_YEAR && (!day || year <= Number(day.slice(0, 4)) + 1);
}

function latestDay(records: readonly Advisory[]): string {
  const days = records.map(({ modified, published }) => modified ?? published ?? "");
  return days.sort(compareText).at(-1) ?? "";
}

function advisoryFor(
  id: string,
  attributed: Attributed,
  records: Advisory[],
  published: string | null,
): AdvisoryWithCommits {
  const scored = scoreOf(records.flatMap(({ vectors }) => vectors));
  const named = records.flatMap(({ commits }) => commits);
  const commits = unique(
    named.flatMap(({ id, project }) => (!project || attributed.library.isCalled(project) ? id : [])),
  );
  return {
    id,
    ...joinRanges(attributed, unique(records.map(({ description }) => description)), published),
    severity: scored?.severity ?? records.find(({ severity }) => severity)?.severity ?? null,
    score: scored?.score ?? null,
    cwe: records.find(({ cwe }) => cwe.length)?.cwe ?? [],
    exploited: records.some(({ exploited }) => exploited),
    commits: commits.filter((one) => !commits.some((other) => other !== one && other.startsWith(one))).sort(),
  };
}

async function advisoriesOf(
  names: readonly LibraryNames[],
  read: (attribution: Attribution) => AsyncIterable<Advisory>,
): Promise<AdvisoriesOfLibraries> {
  const attribution = new Attribution(
    names.map((one) => new Library(one)),
    shippedUnrelated(),
  );
  const all: { cve: string; record: Advisory }[] = [];
  for await (const advisory of read(attribution)) {
    const record = attribution.trimmed(advisory);
    for (const cve of record.cves) all.push({ cve, record });
  }
  const today = latestDay(all.flatMap(({ record }) => (record.modified ? record : [])));
  const [rejected, exploited, used] = [new Set<string>(), new Set<string>(), [] as Advisory[]];
  const found = [];
  for (const [cve, group] of [...groupBy(all, (one) => one.cve)].sort(([a], [b]) => compareText(a, b))) {
    if (!isPossibleCve(cve, today)) continue;
    const records = group.map(({ record }) => record);
    if (records.some((record) => record.exploited)) exploited.add(cve);
    if (records.some(({ isRejected }) => isRejected)) rejected.add(cve);
    const libraries = attribution.of(cve, records);
    if (libraries.length) used.push(...records);
    const published = records.find((record) => record.published)?.published ?? null;
    for (const one of rejected.has(cve) ? [] : libraries)
      found.push({ library: one.library.name, advisory: advisoryFor(cve, one, records, published), published });
  }
  const groups = groupBy(found, ({ library }) => library);
  const sorted = names.map(({ name }) => name).sort(compareText);
  const byLibrary = new Map(sorted.map((name) => [name, withEndedBranches(name, groups.get(name) ?? [])]));
  return { byLibrary, rejected, exploited, date: latestDay(used) };
}

/** Reads repositories at their pinned commits, cloning those that are not in `clones`. */
export function advisoriesOfSources(
  sources: readonly AdvisorySource[],
  libraries: readonly LibraryNames[],
  clones: string,
  progress: Progress = silent,
): Promise<AdvisoriesOfLibraries> {
  return advisoriesOf(libraries, (known) => readSources(sources, clones, (json) => known.mayConcern(json), progress));
}

/** Each path is a file or a folder. */
export function advisoriesOfPaths(
  paths: readonly string[],
  libraries: readonly LibraryNames[],
  progress: Progress = silent,
): Promise<AdvisoriesOfLibraries> {
  return advisoriesOf(libraries, () => readAdvisories(paths, progress));
}

function replacesRanges(older: LibraryAdvisory, newer: LibraryAdvisory): boolean {
  if (!newer.ranges.length || (older.isFirstHand && !newer.isFirstHand)) return false;
  // A record that only names a flawed version does not take back a fix that came after it.
  return !newer.ranges.every(
    ({ lastSeen }) =>
      lastSeen && older.ranges.some((range) => (range.fixed ?? range.lastAffected) && holds(range, lastSeen)),
  );
}

/** One library's advisories. A newer record replaces what it states, and keeps what it does not. */
export function mergeAdvisories<T extends LibraryAdvisory>(older: readonly T[], newer: readonly T[]): T[] {
  const byId = new Map(older.map((advisory) => [advisory.id, advisory]));
  for (const next of newer) {
    const last = byId.get(next.id) ?? next;
    const { ranges, isFirstHand } = replacesRanges(last, next) ? next : last;
    // A score and its rating stay together.
    const { severity, score } = next.score !== null || (next.severity && last.score === null) ? next : last;
    const cwe = next.cwe.length ? next.cwe : last.cwe;
    byId.set(next.id, {
      ...last,
      ranges,
      isFirstHand,
      severity,
      score,
      cwe,
      exploited: last.exploited || next.exploited,
    });
  }
  return [...byId.values()].sort((a, b) => compareText(a.id, b.id));
}
