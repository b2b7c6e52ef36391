import { existsSync } from "node:fs";
import { posix, resolve } from "node:path";
import { type FileAnalysis, isInC } from "../detectors/analysis.js";
import { namedBy, type Tree } from "../detectors/components/copies.js";
import { candidatesIn } from "../detectors/components/identify.js";
import type { Pack } from "../pack/pack.js";
import { librariesIn } from "../pack/store.js";
import { languageOf } from "../source/languages.js";
import { smallFilesOnDisk } from "../source/manifests.js";
import { isUnder } from "../source/paths.js";
import { bytesOf, type Sources } from "../source/sources.js";
import { attempt } from "../system/cache.js";
import { unique } from "../system/collections.js";
import { decodeText } from "../system/text.js";

// A copy's version and statuses rest on all its files, so a scan of some of them must see the rest too.

/** Says whether a C or C++ file lies where it may be part of the same copy of a library as one of these. */
export function neighbourhoodOf(files: readonly FileAnalysis[], pack: Pack): ((path: string) => boolean) | null {
  const inC = files.filter(isInC);
  if (!inC.length) return null;
  const libraries = librariesIn(pack);
  const candidates = candidatesIn(inC, libraries, 1);
  const records = unique([
    ...candidates.map(({ record }) => record),
    ...inC.flatMap(({ path }) => namedBy(path, libraries)),
  ]);
  if (!records.length) return null;
  const roots = unique(candidates.flatMap(({ root, directory }) => [root, directory]));
  // A few files do not show where a copy with another layout starts.
  const names = new Set(records.flatMap((record) => record.files.map((file) => posix.basename(file))));
  return (path) =>
    Boolean(languageOf(path)) && (names.has(posix.basename(path)) || roots.some((root) => isUnder(path, root)));
}

export interface TreeOptions extends Sources {
  /** Reads a file that was not analysed, such as a Makefile. */
  readOther(path: string): string | undefined;
  /** The paths that were asked for, and the files under them that could not be judged. */
  paths: readonly string[];
  skipped: readonly { path: string }[];
}

export function treeOf(files: readonly FileAnalysis[], options: TreeOptions): Tree {
  const { cwd, readOther, paths, skipped } = options;
  const analysed = new Set(files.map(({ path }) => path));
  const isAskedFor = (directory: string) =>
    paths.some((path) => `${resolve(cwd, directory)}/`.startsWith(`${resolve(cwd, path)}/`));
  return {
    read: (path) => (analysed.has(path) ? attempt(() => decodeText(bytesOf(path, options))) : readOther(path)),
    isWhole: (directory, expected) =>
      isAskedFor(directory) &&
      !skipped.some(({ path }) => isUnder(path, directory)) &&
      // A file that an ignore rule or `exclude` leaves out of the scan is still in the copy.
      !expected.some((path) => existsSync(resolve(cwd, path))),
  };
}

/** For files that were picked out of a tree. Their versions are read from the disk, and nothing counts as left out. */
export function partialTreeOf(files: readonly FileAnalysis[], cwd: string): Tree {
  return treeOf(files, { cwd, paths: [], skipped: [], readOther: smallFilesOnDisk(cwd, ["."]) });
}
