import { posix } from "node:path";
import { groupBy, tally } from "../system/collections.js";

/**
 * Some scanners, such as gosec and Psalm, start their paths at the folder that they were run on. Each path is looked for
 * under the folder that holds the most of them. Where two folders do equally well, it is not guessed.
 */
export function foundInFolders(paths: readonly string[], files: readonly string[]): Map<string, string> {
  const byName = groupBy(files, (file) => posix.basename(file));
  const foldersWith = (path: string) =>
    (byName.get(posix.basename(path)) ?? []).flatMap((file) =>
      `/${file}`.endsWith(`/${path}`) ? file.slice(0, -path.length) : [],
    );
  const votes = tally(paths.flatMap(foldersWith));
  const votesFor = (folder?: string) => (folder === undefined ? 0 : (votes.get(folder) as number));
  const found = new Map<string, string>();
  for (const path of paths) {
    const [best, second] = foldersWith(path).sort((a, b) => votesFor(b) - votesFor(a));
    if (votesFor(best) > votesFor(second)) found.set(path, best + path);
  }
  return found;
}
