import { getHeapStatistics } from "node:v8";
import { sum } from "../../math/statistics.js";
import { webLanguageOf } from "../../source/languages.js";
import { MAX_FILE_BYTES } from "../../source/limits.js";
import { sizesOf } from "../../source/sources.js";
import { KenscanError } from "../../system/errors.js";

// Slices cross files, so the files of the web languages are in memory together.

const HEAP_FOR_A_BYTE = 40;
const MAX_CONTEXT_BYTES = 16 * 2 ** 20;

const mebibytes = (bytes: number) => `${Math.round(bytes / 2 ** 20)} MiB`;

function webSizesOf(paths: readonly string[], cwd: string): [string, number][] {
  return [...sizesOf(paths.filter(webLanguageOf), cwd)].filter(([, size]) => size <= MAX_FILE_BYTES);
}

export function assertWebFits(paths: readonly string[], cwd: string): void {
  const total = sum(webSizesOf(paths, cwd).map(([, size]) => size));
  const limit = getHeapStatistics().heap_size_limit / HEAP_FOR_A_BYTE;
  if (total > limit) {
    throw new KenscanError(
      `${mebibytes(total)} of source in web languages is past the limit of ${mebibytes(limit)}; scan one application at a time, or raise Node's --max-old-space-size`,
    );
  }
}

/** The other files that data is followed through: all of them, or in a large tree those in the nearest folders. */
export function contextFor(
  named: readonly string[],
  others: readonly string[],
  cwd: string,
): { paths: string[]; unread: number } {
  const foldersOf = (path: string) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
  const near = new Set(named.flatMap(foldersOf));
  const ranked = webSizesOf(others, cwd).map(([path, size]) => ({
    path,
    size,
    depth: foldersOf(path).filter((folder) => near.has(folder)).length,
  }));
  let room = MAX_CONTEXT_BYTES;
  const kept = new Set<string>();
  for (const { path, size } of ranked.sort((a, b) => b.depth - a.depth)) {
    room -= size;
    if (room >= 0) kept.add(path);
  }
  return { paths: others.filter((path) => kept.has(path)), unread: others.length - kept.size };
}
