import { sum } from "../math/statistics.js";
import { groupBy } from "../system/collections.js";

// Linking takes memory in proportion to the code, so a program past a limit is linked in parts.

/** Half a million lines of ordinary code have about this many. docs/formats.md states it. */
export const MAX_LINKED_VALUES = 1_500_000;

interface Sized {
  path: string;
  size: number;
}

function sizeOf(files: readonly Sized[]): number {
  return sum(files.map(({ size }) => size));
}

/** The files by their folders at this depth. A folder that is too large gives its own files and folders in its place. */
function wholeFolders<File extends Sized>(files: File[], limit: number, depth: number): File[][] {
  if (files.length === 1 || sizeOf(files) <= limit) return [files];
  const entries = [...groupBy(files, ({ path }) => path.split("/")[depth]).values()];
  return joinedUpTo(
    entries.flatMap((entry) => wholeFolders(entry, limit, depth + 1)),
    limit,
  );
}

/** Joins each group to the one before it, where the two fit together. */
function joinedUpTo<File extends Sized>(groups: readonly File[][], limit: number): File[][] {
  const joined: File[][][] = [];
  let room = -1;
  for (const group of groups) {
    const size = sizeOf(group);
    if (size > room) {
      joined.push([]);
      room = limit;
    }
    joined[joined.length - 1].push(group);
    room -= size;
  }
  return joined.map((some) => some.flat());
}

/** Parts within the limit, unless one file is past it. No folder that fits in a part is split. Paths must be distinct. */
export function partsOf<File extends Sized>(files: File[], limit = MAX_LINKED_VALUES): File[][] {
  return wholeFolders(files, limit, 0);
}
