import { git } from "../../../system/git.js";
import type { Commit } from "./log.js";

/** The ids of a file's two blobs. That of a side where it does not exist is all zeros. */
export interface ChangedFile {
  path: string;
  before: string;
  after: string;
}

const COMMIT_OR_FILE = /:\d+ \d+ (\w+) (\w+) (?:R\d+\0[^\0]+|\w)\0([^\0]+)\0|(\w+)\0/g;

/** The files whose contents each commit changed, by the commit's id. A merge is compared with its first parent. */
export async function changedFiles(
  repository: string,
  commits: readonly Pick<Commit, "id" | "parents">[],
): Promise<Map<string, ChangedFile[]>> {
  const input = commits.flatMap(({ id, parents }) => (parents.length ? `${id} ${parents[0]}\n` : [])).join("");
  const diff = (renames: string) =>
    git(repository, ["diff-tree", "--stdin", "-r", "-z", "--no-abbrev", renames, "-l200"], input);
  // Finding renames reads the files, which a partial clone may lack.
  const listing = await diff("-M").catch(() => diff("--no-renames"));

  const files = new Map(commits.map(({ id }): [string, ChangedFile[]] => [id, []]));
  let commit = "";
  for (const [, before, after, path, id] of listing.matchAll(COMMIT_OR_FILE)) {
    if (id) commit = id;
    else if (before !== after) files.get(commit)?.push({ path, before, after });
  }
  return files;
}
