import { posix } from "node:path";
import { isUnder } from "../../source/paths.js";
import { groupBy, unique } from "../../system/collections.js";
import { compareText } from "../../system/text.js";
import type { FileAnalysis, UnitAnalysis } from "../analysis.js";
import { type Candidate, candidatesIn, functionsIn, rootOf } from "./identify.js";
import type { Libraries } from "./libraries.js";
import type { LibraryRecord } from "./library.js";
import { statedIn } from "./stated.js";
import { type Dating, dateCopy, type StatedVersion, statementOf, votesFor } from "./version.js";

/** What a scan can tell of the tree, besides the files that it analysed. */
export interface Tree {
  /** Undefined for a file that is missing, or that must not be read. */
  read(path: string): string | undefined;
  /** Whether the scan saw every C and C++ file that may belong to a copy in this folder. */
  isWhole(directory: string, expected: readonly string[]): boolean;
}

/** A copy of a library, with all the evidence on it. */
export interface Copy extends Candidate, Dating {
  statement: StatedVersion | null;
  /** Its members, and the files among them that have one of the library's names, though no known function. */
  files: FileAnalysis[];
}

/** A copy needs this many known functions, or a few that are this share of a release, or a stated version. */
const MIN_FUNCTIONS = 40;
const MIN_OF_SMALL = { functions: 3, share: 0.1 };
/** A candidate with a smaller share that no better one explains is that one's parent or fork. */
const MIN_UNCLAIMED_SHARE = 0.3;

interface Ranked {
  candidate: Candidate;
  /** The most functions that one release explains, and their share of it. */
  votes: number;
  share: number;
}

function ranked(candidate: Candidate): Ranked {
  const all = votesFor(candidate);
  const votes = Math.max(...all);
  const sizes = candidate.record.releases.filter((_, at) => all[at] === votes).map(({ size }) => size);
  return { candidate, votes, share: votes / Math.min(...sizes) };
}

/** Null for a candidate that is too small, unless it states a version. */
function copyOf({ candidate, votes, share }: Ranked, files: readonly FileAnalysis[], tree: Tree): Copy | null {
  const { record, directory, members } = candidate;
  const inside = files.filter(({ path }) => isUnder(path, directory));
  const statement = statementOf(candidate, { pathsInside: inside.map(({ path }) => path), read: tree.read });
  const isLarge = votes >= MIN_FUNCTIONS || (votes >= MIN_OF_SMALL.functions && share >= MIN_OF_SMALL.share);
  if (!isLarge && !statement) return null;
  const ownNames = new Set(record.files.map((file) => posix.basename(file)));
  const namesakes = inside.filter(({ path }) => ownNames.has(posix.basename(path)));
  return {
    ...candidate,
    ...dateCopy(candidate, statement?.version ?? null),
    statement,
    files: unique([...members.map(({ file }) => file), ...namesakes]),
  };
}

/** A library may repeat its own code, in each port or in a single-file edition. That is no second copy. */
function isPartOf(candidate: Candidate, copy: Copy): boolean {
  if (candidate.record !== copy.record || !isUnder(candidate.directory, copy.directory)) return false;
  const votes = votesFor(candidate);
  return votes[copy.nearest] === Math.max(...votes);
}

function withMembers(copy: Copy, members: Copy["members"]): Copy {
  const files = unique([...copy.files, ...members.map(({ file }) => file)]);
  return { ...copy, files, members: [...copy.members, ...members] };
}

/** The libraries whose version a file at this path would state. A name such as version.h says nothing by itself. */
export function namedBy(path: string, libraries: Libraries): LibraryRecord[] {
  const isNamed = (name: string) => path.toLowerCase().includes(name.replace(/^lib|\d$/g, ""));
  const all = libraries.parts.index().libraries;
  const named = libraries.statingIn(path).filter((library) => isNamed(all[library].name));
  return named.map((library) => libraries.record(library));
}

/** Headers that state a version, with none of the library's functions: it is linked as a binary, or is newer than the pack. */
function statedOnly(files: readonly FileAnalysis[], copies: readonly Copy[], libraries: Libraries, tree: Tree): Copy[] {
  const found: Copy[] = [];
  for (const file of files) {
    for (const record of namedBy(file.path, libraries)) {
      const markers = record.markers.filter((marker) => posix.basename(marker.file) === posix.basename(file.path));
      // A fork or a layer for compatibility states its parent's version too.
      const isExplained = [...copies, ...found].some(
        (copy) => copy.files.includes(file) || (copy.record === record && isUnder(file.path, copy.directory)),
      );
      if (isExplained) continue;
      const version = markers.map((marker) => statedIn(tree.read(file.path) ?? "", marker)).find(Boolean);
      if (!version) continue;
      const ownPaths = markers.map((marker) => marker.file);
      const root = rootOf(file.path, ownPaths);
      // With no release to compare, all the code around the header may be the library's.
      const own = record.releases.length ? [file] : files.filter(({ path }) => isUnder(path, root));
      const candidate = {
        record,
        root,
        directory: record.releases.length ? posix.dirname(file.path) : root,
        members: [],
      };
      const statement = { version, path: file.path };
      found.push({ ...candidate, ...dateCopy(candidate, version), statement, files: own });
    }
  }
  return found;
}

/** Builds copy a library's headers about. Those are no second component. */
function isHeadersOfAnother(copy: Copy, all: readonly Copy[]): boolean {
  const hasCode = ({ members }: Copy) =>
    members.some(({ known }) => [...known.keys()].some(({ name }) => name !== null));
  return (
    !hasCode(copy) &&
    all.some((other) => other.record === copy.record && other.version === copy.version && hasCode(other))
  );
}

/** A namesake belongs to the copy whose functions it has, or else to the innermost. */
function withoutOthersFiles(copies: readonly Copy[]): Copy[] {
  const claims = copies.flatMap((copy) => copy.files.map((file) => ({ copy, file })));
  const isMember = ({ copy, file }: (typeof claims)[number]) => copy.members.some((member) => member.file === file);
  const disputed = groupBy(claims, ({ file }) => file);
  return copies.map((copy) => ({
    ...copy,
    files: copy.files.filter((file) => {
      const rivals = (disputed.get(file) ?? []).filter((claim) => claim.copy !== copy);
      const isBetter = (rival: (typeof claims)[number]) =>
        isMember(rival) || rival.copy.directory.length > copy.directory.length;
      return !rivals.length || isMember({ copy, file }) || !rivals.some(isBetter);
    }),
  }));
}

/** The copies of libraries in a tree, and the traces of libraries that are too faint, or are better explained by a fork. */
export function findCopies(
  files: readonly FileAnalysis[],
  libraries: Libraries,
  tree: Tree,
): { copies: Copy[]; traces: Candidate[] } {
  const [copies, traces]: [Copy[], Candidate[]] = [[], []];
  const claimed = new Set<UnitAnalysis>();
  const bestFirst = candidatesIn(files, libraries)
    .map(ranked)
    .sort(
      (a, b) => b.votes - a.votes || b.share - a.share || compareText(a.candidate.record.name, b.candidate.record.name),
    );
  for (const one of bestFirst) {
    const { candidate } = one;
    const units = candidate.members.flatMap(({ known }) => [...known.keys()]);
    const isExplained = units.filter((unit) => !claimed.has(unit)).length < MIN_UNCLAIMED_SHARE * units.length;
    const outer = copies.findIndex((copy) => isPartOf(candidate, copy));
    if (outer >= 0) {
      copies[outer] = withMembers(copies[outer], candidate.members);
      for (const unit of units) claimed.add(unit);
      continue;
    }
    const copy = isExplained ? null : copyOf(one, files, tree);
    if (copy) {
      copies.push(copy);
      for (const unit of units) claimed.add(unit);
    } else if (functionsIn(candidate.members) > 1) traces.push(candidate);
  }
  const found = [...copies, ...statedOnly(files, copies, libraries, tree)];
  const all = withoutOthersFiles(found.filter((copy) => !isHeadersOfAnother(copy, found)));
  all.sort((a, b) => compareText(a.directory, b.directory) || compareText(a.record.name, b.record.name));
  return { copies: all, traces };
}
