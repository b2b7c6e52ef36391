import { posix } from "node:path";
import { range, tally, unique } from "../../system/collections.js";
import type { Candidate } from "./identify.js";
import { isInSet, type LibraryRecord, type ReleaseSet, releasesIn } from "./library.js";
import { statedIn } from "./stated.js";
import { compareVersions, isPrerelease } from "./versions.js";

/** Which release a copy is. */
export interface Dating {
  version: string | null;
  between?: [string | null, string | null];
  /** Every version that it may be. Each CVE is judged for all of them. */
  possible: string[];
  /** The index of the known release that it is most like. */
  nearest: number;
}

export interface StatedVersion {
  version: string;
  path: string;
}

/** Stand-ins for the open ends of `between`. */
const [OLDEST, NEWEST] = ["0", "99999999999"];
/** So many functions of other releases make a copy a snapshot, where a backport or a revert brings fewer. */
const STATED = { functions: 3, shareOfCopy: 0.01, shareOfStep: 0.25 };
/** Fewer will do where the copy does not say that it is a release. */
const UNSTATED = { functions: 2, shareOfCopy: 0, shareOfStep: 0.05 };
type Bar = typeof STATED;
/** With so much unknown code, a copy that is most like the newest release may be newer still. */
const UNKNOWN_SHARE = 0.03;
const MAX_FILES_SEARCHED = 8;

/** Looks where the library keeps its version, then in files of that name, and last in any that may be an amalgamation. */
export function statementOf(
  { record, root, directory, members }: Candidate,
  { pathsInside, read }: { pathsInside: readonly string[]; read(path: string): string | undefined },
): StatedVersion | null {
  const ownNames = new Set(record.files.map((file) => posix.basename(file)));
  const renamed = members
    .filter(({ file }) => !ownNames.has(posix.basename(file.path)))
    .sort((a, b) => b.known.size - a.known.size)
    .flatMap(({ file }) => [file.path, file.path.replace(/\.\w+$/, ".h")]);
  const placesOf = (file: string) => [
    posix.join(root, file),
    posix.join(directory, posix.basename(file)),
    ...pathsInside.filter((path) => path.endsWith(posix.basename(file))),
  ];
  const searches = [
    ...record.markers.map((marker) => ({ marker, paths: placesOf(marker.file) })),
    ...record.markers.map((marker) => ({ marker, paths: renamed })),
  ];
  for (const { marker, paths } of searches) {
    for (const path of unique(paths).slice(0, MAX_FILES_SEARCHED)) {
      const version = statedIn(read(path) ?? "", marker);
      if (version) return { version, path };
    }
  }
  return null;
}

/** The releases that have each of a copy's known functions, and how many functions have that same set. */
function setsOf({ record, members }: Candidate): [ReleaseSet, number][] {
  const counts = tally(members.flatMap(({ known }) => [...known.values()].map(([{ set }]) => set)));
  return [...counts].map(([set, count]) => [record.sets[set], count]);
}

/** For each release, how many of the copy's functions it has. */
export function votesFor(candidate: Candidate): number[] {
  const votes = candidate.record.releases.map(() => 0);
  for (const [set, count] of setsOf(candidate)) for (const release of releasesIn(set)) votes[release] += count;
  return votes;
}

function mostVoted(releases: readonly number[], votes: readonly number[]): number[] {
  const most = Math.max(...releases.map((release) => votes[release]));
  return releases.filter((release) => votes[release] === most);
}

/** Of the releases on one side of `base`, the nearest that explains the most functions which `base` lacks. */
function rivalOf(candidate: Candidate, base: number, side: readonly number[]): { release: number; count: number } {
  const foreign = setsOf(candidate).filter(([set]) => !isInSet(set, base));
  const rivals = side.map((release) => ({
    release,
    count: foreign.reduce((total, [set, count]) => total + (isInSet(set, release) ? count : 0), 0),
  }));
  return rivals.reduce((best, rival) => (rival.count > best.count ? rival : best), { release: base, count: 0 });
}

/** Moves each end out to a release from which a telling number of the copy's functions come. */
function widened(candidate: Candidate, votes: readonly number[], [first, last]: number[], bars: [Bar, Bar]): number[] {
  const all = range(votes.length);
  const endOf = (base: number, side: number[], bar: Bar) => {
    const { release, count } = rivalOf(candidate, base, side);
    // The functions in which the two releases differ, as far as the copy shows them.
    const step = 2 * count + votes[base] - votes[release];
    return count >= Math.max(bar.functions, bar.shareOfCopy * votes[base], bar.shareOfStep * step) ? release : base;
  };
  return [endOf(first, all.slice(0, first).reverse(), bars[0]), endOf(last, all.slice(last + 1), bars[1])];
}

function hasMuchUnknown({ members }: Candidate): boolean {
  const units = members.flatMap(({ file, known }) =>
    file.units.filter((unit) => unit.fingerprint).map((unit) => known.has(unit)),
  );
  return units.filter((isKnown) => !isKnown).length > UNKNOWN_SHARE * units.length;
}

function spanning(record: LibraryRecord, ends: string[], version: string | null, nearest: number): Dating {
  const sorted = ends.toSorted(compareVersions);
  const [oldest, newest] = [sorted[0], sorted[sorted.length - 1]];
  if (compareVersions(oldest, newest) === 0) return { version: version ?? oldest, possible: [oldest], nearest };
  const inside = record.releases
    .map((release) => release.version)
    .filter((one) => compareVersions(oldest, one) < 0 && compareVersions(one, newest) < 0);
  const between: Dating["between"] = [oldest === OLDEST ? null : oldest, newest === NEWEST ? null : newest];
  return { version, between, possible: [oldest, ...inside, newest], nearest };
}

function byFunctions(candidate: Candidate, votes: readonly number[]): Dating {
  const { record } = candidate;
  const best = mostVoted(range(votes.length), votes);
  const [first, last] = widened(candidate, votes, [best[0], best[best.length - 1]], [UNSTATED, UNSTATED]);
  const ends = [record.releases[first].version, record.releases[last].version];
  if (hasMuchUnknown(candidate)) {
    if (first === 0) ends.push(OLDEST);
    if (last === votes.length - 1) ends.push(NEWEST);
  }
  return spanning(record, ends, null, best[best.length - 1]);
}

/** For a version that no known release states: one that is newer, missing from the pack, or a snapshot. */
function byStatementAlone(candidate: Candidate, votes: readonly number[], stated: string): Dating {
  const { record } = candidate;
  const previous = record.releases.findLastIndex(({ version }) => compareVersions(version, stated) <= 0);
  const neighbours = [Math.max(previous, 0), Math.min(previous + 1, votes.length - 1)];
  const moved = widened(candidate, votes, neighbours, [STATED, STATED]).filter((end) => !neighbours.includes(end));
  const ends = [stated, ...moved.map((end) => record.releases[end].version)];
  if (isPrerelease(stated) && previous >= 0) ends.push(record.releases[previous].version);
  const [likest] = mostVoted([...neighbours, ...moved], votes);
  return spanning(record, ends, moved.includes(likest) ? null : stated, likest);
}

/** What a copy states is believed, but where its functions say otherwise it may also be what they say. */
export function dateCopy(candidate: Candidate, stated: string | null): Dating {
  const { record } = candidate;
  const votes = votesFor(candidate);
  if (stated === null) return byFunctions(candidate, votes);
  if (!votes.length) return { version: stated, possible: [stated], nearest: 0 };
  // Some projects tag a release while its header still says "-DEV", or the version before.
  const stating = range(votes.length).filter((at) => {
    const release = record.releases[at];
    return [release.stated, release.version].some((one) => one !== null && compareVersions(one, stated) === 0);
  });
  if (!stating.length) return byStatementAlone(candidate, votes, stated);
  const best = mostVoted(stating, votes);
  const [first, last] = widened(
    candidate,
    votes,
    [best[0], best[best.length - 1]],
    [isPrerelease(stated) ? UNSTATED : STATED, STATED],
  );
  const ends = [record.releases[first].version, record.releases[last].version];
  const version = best.length === 1 ? record.releases[best[0]].version : stated;
  const isSnapshot = isPrerelease(stated) && first !== last;
  const likest = [best[0], first, last].reduce((a, b) => (votes[b] > votes[a] ? b : a));
  const isContradicted = votes[likest] > votes[best[0]];
  return spanning(record, ends, isSnapshot || isContradicted ? null : first === last ? ends[0] : version, likest);
}
