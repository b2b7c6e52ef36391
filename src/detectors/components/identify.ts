import { posix } from "node:path";
import { sum } from "../../math/statistics.js";
import { commonFolder, isUnder } from "../../source/paths.js";
import { isTestPath } from "../../source/test-paths.js";
import { groupBy, unique } from "../../system/collections.js";
import { compareText } from "../../system/text.js";
import type { FileAnalysis, UnitAnalysis } from "../analysis.js";
import type { Libraries, Occurrence } from "./libraries.js";
import type { LibraryRecord } from "./library.js";

/** A file with functions of one library. */
export interface Member {
  file: FileAnalysis;
  /** Where the library has each of them. */
  known: Map<UnitAnalysis, Occurrence[]>;
  /** The folder that would be the library's own top folder, going by this file's path. */
  root: string;
}

/** Files that together may be a copy of a library. */
export interface Candidate {
  record: LibraryRecord;
  directory: string;
  /** Where the library's own paths start, which may lie above `directory`. */
  root: string;
  members: Member[];
}

/** A file under another name counts with this many known functions, or with two if they are this share of it. */
const MIN_FUNCTIONS_IN_FILE = 8;
const MIN_SHARE_OF_FILE = 0.2;
/** A smaller part does not move the folder of the copy that it joins. */
const MIN_SHARE_OF_COPY = 0.1;

export function functionsIn(members: readonly Member[]): number {
  return sum(members.map(({ known }) => known.size));
}

/** The folder from which the path ends most like one of the library's own. */
export function rootOf(path: string, ownPaths: readonly string[]): string {
  const folders = path.split("/").slice(0, -1);
  const shared = ownPaths.map((own) => {
    const ownFolders = own.split("/").slice(0, -1);
    let count = 0;
    while (count < Math.min(folders.length, ownFolders.length) && folders.at(-1 - count) === ownFolders.at(-1 - count))
      count++;
    return count;
  });
  return folders.slice(0, folders.length - Math.max(0, ...shared)).join("/") || ".";
}

function membersByLibrary(files: readonly FileAnalysis[], libraries: Libraries): Map<number, Omit<Member, "root">[]> {
  const all = files.flatMap((file) => {
    if (file.mayBeCopied === false) return [];
    const byLibrary = new Map<number, Member["known"]>();
    for (const unit of file.units) {
      for (const occurrence of unit.fingerprint ? libraries.occurrencesOf(unit.fingerprint) : []) {
        const known = byLibrary.get(occurrence.library) ?? new Map();
        known.set(unit, [...(known.get(unit) ?? []), occurrence]);
        byLibrary.set(occurrence.library, known);
      }
    }
    return [...byLibrary].map(([library, known]) => ({ library, file, known }));
  });
  return groupBy(all, ({ library }) => library);
}

/** Leaves out files that have only borrowed a function or two. */
function placed(unplaced: readonly Omit<Member, "root">[], record: LibraryRecord): Member[] {
  const halfOfLibrary = Math.max(...record.releases.map(({ size }) => size)) / 2;
  const enough = Math.max(2, Math.min(MIN_FUNCTIONS_IN_FILE, halfOfLibrary));
  return unplaced.flatMap(({ file, known }) => {
    const ownPaths = unique([...known.values()].flat().map((occurrence) => record.files[occurrence.file]));
    const namesakes = ownPaths.filter((own) => posix.basename(own) === posix.basename(file.path));
    const share = known.size / file.units.filter(({ fingerprint }) => fingerprint).length;
    const isMostlyKnown = known.size >= enough || (known.size > 1 && share >= MIN_SHARE_OF_FILE);
    return namesakes.length || isMostlyKnown || share === 1 ? { file, known, root: rootOf(file.path, namesakes) } : [];
  });
}

/** The library's own base names for the files that these functions come from. */
export function ownNamesOf(members: readonly Member[], record: LibraryRecord): string[] {
  const occurrences = members.flatMap(({ known }) => [...known.values()].flat());
  return unique(occurrences.map(({ file }) => file)).map((file) => posix.basename(record.files[file]));
}

/** Whether the part is a second copy: most of its functions are from files that the candidate has already. */
function repeats(part: readonly Member[], { members, record }: Candidate): boolean {
  const names = new Set(ownNamesOf(members, record));
  const repeated = part.filter((member) => ownNamesOf([member], record).some((name) => names.has(name)));
  return functionsIn(repeated) >= functionsIn(part) / 2;
}

/** One holds the other, or they lie side by side, as src/ and include/ do. */
function areNear(a: string, b: string): boolean {
  const above = commonFolder([a, b]);
  const isJustBelow = (folder: string) => posix.relative(above, folder).split("/").length <= 2;
  return above === a || above === b || (isJustBelow(a) && isJustBelow(b));
}

function isTestOf(root: string, path: string): boolean {
  return isUnder(path, root) && isTestPath(posix.relative(root, path));
}

function gathered(members: readonly Member[], record: LibraryRecord): Candidate[] {
  const parts = [...groupBy(members, ({ root }) => root)].sort(
    ([aRoot, a], [bRoot, b]) => functionsIn(b) - functionsIn(a) || compareText(aRoot, bRoot),
  );
  const candidates: Candidate[] = [];
  for (const [root, all] of parts) {
    // A library's tests borrow its functions, in versions of any age.
    const part = all.filter(({ file }) => !candidates.some((one) => isTestOf(one.root, file.path)));
    if (!part.length) continue;
    const whole = candidates.find((one) => areNear(one.root, root) && !repeats(part, one));
    if (!whole) candidates.push({ record, directory: root, root, members: part });
    else {
      if (functionsIn(part) >= MIN_SHARE_OF_COPY * functionsIn(whole.members))
        whole.directory = commonFolder([whole.directory, root]);
      whole.members.push(...part);
    }
  }
  return candidates;
}

/** A project's lib/lz4.c looks like the library's own lib/lz4.c, but the project around it is no part of the copy. */
function narrowed(candidate: Candidate, files: readonly FileAnalysis[]): Candidate {
  const { directory, members } = candidate;
  const inside = members.filter(({ file }) => isUnder(file.path, directory));
  const folder = commonFolder(inside.map(({ file }) => posix.dirname(file.path)));
  if (folder === directory) return candidate;
  const others = files.filter(({ path }) => isUnder(path, directory) && !isUnder(path, folder) && !isTestPath(path));
  return others.length > 2 * members.length ? { ...candidate, directory: folder } : candidate;
}

/**
 * The groups of files that have a library's functions. Forks share functions, so a file may be in several.
 * Among the many functions of a tree a single one is known by chance, and is not worth reading a library's record for.
 */
export function candidatesIn(files: readonly FileAnalysis[], libraries: Libraries, fewest = 2): Candidate[] {
  return [...membersByLibrary(files, libraries)].flatMap(([library, unplaced]) => {
    if (sum(unplaced.map(({ known }) => known.size)) < fewest) return [];
    const record = libraries.record(library);
    return gathered(placed(unplaced, record), record).map((candidate) => narrowed(candidate, files));
  });
}
