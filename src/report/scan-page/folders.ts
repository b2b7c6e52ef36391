import { posix } from "node:path";
import { commonFolder } from "../../source/paths.js";
import { groupBy, unique } from "../../system/collections.js";

const MAX_PARTS = 24;

function folderOf(paths: readonly string[]): string {
  return commonFolder(unique(paths.map(posix.dirname)));
}

/** By the next folder under the one that they share. The files of that folder itself stay together. */
function split(paths: readonly string[]): string[][] {
  const shared = folderOf(paths);
  const depth = shared === "." ? 0 : shared.split("/").length;
  return [...groupBy(paths, (path) => posix.dirname(path).split("/")[depth]).values()];
}

/**
 * The part of the tree that each path lies in. Top folders say little where one holds most of the paths,
 * as `src/main/java` does, so such a one is split for as long as the parts stay few.
 */
export function partsOf(paths: readonly string[]): Map<string, string> {
  let parts = paths.length ? split(paths) : [];
  for (;;) {
    const most = parts.find(({ length }) => length > paths.length / 2);
    const pieces = most ? split(most) : [];
    if (pieces.length < 2 || parts.length + pieces.length - 1 > MAX_PARTS) break;
    parts = [...parts.filter((part) => part !== most), ...pieces];
  }
  return new Map(
    parts.flatMap((part) => {
      const folder = folderOf(part);
      return part.map((path) => [path, folder]);
    }),
  );
}
