import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { chunks } from "../../system/collections.js";
import { listTree, readBlobs } from "../../system/git.js";

const BATCH = 500;

/** Git's own checkout refuses these too: they would lead out of the folder, or make it a repository. */
function isUnsafe(path: string): boolean {
  return path.split(/[/\\]/).some((name) => name === ".." || name.toLowerCase() === ".git");
}

export interface TreeFilter {
  isWanted?: (path: string) => boolean;
  isKept?: (bytes: Buffer) => boolean;
}

/** Every file of a commit is tracked. Outside a repository, a .gitignore would hide some that git does not. */
export function isScanned(path: string): boolean {
  return !/(?:^|\/)\.gitignore$/i.test(path);
}

/** Writes the files of a commit, without links, submodules and history. None is executable, and no filter runs. */
export async function writeTree(
  clone: string,
  commit: string,
  folder: string,
  { isWanted = isScanned, isKept = () => true }: TreeFilter = {},
): Promise<void> {
  const files = (await listTree(clone, commit)).filter(({ path }) => isWanted(path) && !isUnsafe(path));
  await mkdir(folder, { recursive: true });
  for (const batch of chunks(files, BATCH)) {
    const names = batch.map(({ blob }) => blob);
    for (const [at, bytes] of (await readBlobs(clone, names)).entries()) {
      if (!bytes || !isKept(bytes)) continue;
      const path = join(folder, batch[at].path);
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, bytes);
    }
  }
}
