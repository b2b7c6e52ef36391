import { existsSync, lstatSync } from "node:fs";
import { resolve } from "node:path";
import { attempt } from "../../system/cache.js";
import { KenscanError } from "../../system/errors.js";
import { emptyTreeOf, git, resolveCommits } from "../../system/git.js";
import { type Change, type Others, onDisk, shownPath } from "./change.js";
import { type BlobReader, blobReader } from "./objects.js";

// Reads git's lists of files, and goes on into the submodules that are checked out.

/** These listings read no attributes, ignore rules or diff settings, so a change cannot hide a file with those. */
export const RAW = "--raw -z --no-abbrev -M -l2000 --no-ext-diff --no-textconv --ignore-submodules=dirty".split(" ");
const SUBMODULE = "160000";
const LINK = "120000";
const CHANGED = /:(\d+) (\d+) (\w+) (\w+) (?:[RC]\d+\0([^\0]+)|(\w))\0([^\0]+)\0/g;
const IN_INDEX = /(?<=^|\0)(\d+) (\w+) \d\t([^\0]+)/g;
const IN_TREE = /(?<=^|\0)(\d+) \w+ (\w+)\t([^\0]+)/g;

export interface Repository {
  root: string;
  /** Paths are shown from here. */
  cwd: string;
  blob: BlobReader;
}

type Changed = Pick<Change, "files" | "submodules" | "links">;
type IsWanted = (path: string) => boolean;

const isFile = (mode: string) => mode.startsWith("100");
/** Git gives no id for what was edited in the work tree. */
const isInWorkTree = (id: string) => /^0+$/.test(id);

export function repositoryAt(root: string, cwd: string, commits: readonly string[]): Repository {
  return { root, cwd, blob: blobReader(root, commits) };
}

/** Undefined unless it is checked out, and has all these commits. */
async function submoduleAt({ root, cwd }: Repository, path: string, names: readonly string[]) {
  const folder = resolve(root, path);
  if (!existsSync(resolve(folder, ".git"))) return undefined;
  const commits = (await resolveCommits(folder, names)).filter((commit) => commit !== null);
  return commits.length === names.length ? { commits, ...repositoryAt(folder, cwd, commits) } : undefined;
}

async function changedInSubmodule(outer: Repository, path: string, from: string | null, to: string) {
  const inner = await submoduleAt(outer, path, [isInWorkTree(to) ? "HEAD" : to, ...(from ? [from] : [])]);
  if (!inner) return { files: [], links: [], submodules: [shownPath(outer.cwd, outer.root, path)] };
  return changedBetween(inner, from ?? (await emptyTreeOf(inner.root)), inner.commits[0]);
}

/** From the output of a `git diff-*` with the options in `RAW`. */
export async function changedIn(repository: Repository, listing: string): Promise<Changed> {
  const { root, cwd, blob } = repository;
  const parts: Changed[] = [];
  for (const [, oldMode, newMode, before, after, from, status, path] of listing.matchAll(CHANGED)) {
    if (status === "U") throw new KenscanError(`${path} has a merge conflict; resolve it first`);
    const shown = shownPath(cwd, root, path);
    const file = {
      path: isFile(newMode) ? shown : null,
      oldPath: isFile(oldMode) ? shownPath(cwd, root, from ?? path) : null,
      before: blob(before),
      after: isInWorkTree(after) ? onDisk(resolve(root, path)) : blob(after),
    };
    parts.push({ files: [file], links: newMode === LINK ? [shown] : [], submodules: [] });
    if (newMode === SUBMODULE)
      parts.push(await changedInSubmodule(repository, path, oldMode === SUBMODULE && !from ? before : null, after));
  }
  return {
    files: parts.flatMap(({ files }) => files),
    links: parts.flatMap(({ links }) => links),
    submodules: parts.flatMap(({ submodules }) => submodules),
  };
}

export async function changedBetween(repository: Repository, start: string, end: string): Promise<Changed> {
  return changedIn(repository, await git(repository.root, ["diff-tree", "-r", ...RAW, start, end, "--"]));
}

async function filesOfSubmodule(outer: Repository, path: string, commit: string, isWanted: IsWanted) {
  const inner = await submoduleAt(outer, path, [commit]);
  return inner ? (await filesOfCommit(inner, inner.commits[0], isWanted)).elsewhere : [];
}

export async function filesOfCommit(repository: Repository, commit: string, isWanted: IsWanted): Promise<Others> {
  const { root, cwd, blob } = repository;
  const listing = await git(root, ["ls-tree", "-r", "-z", "--full-tree", commit]);
  let elsewhere: Others["elsewhere"] = [];
  for (const [, mode, id, path] of listing.matchAll(IN_TREE)) {
    const shown = shownPath(cwd, root, path);
    if (mode === SUBMODULE) elsewhere = elsewhere.concat(await filesOfSubmodule(repository, path, id, isWanted));
    else if (isFile(mode) && isWanted(shown)) elsewhere.push([shown, blob(id)]);
  }
  return { onDisk: [], elsewhere, includes: () => false };
}

/** As the work tree has them or, with `staged`, as the index does. */
export async function trackedFiles(repository: Repository, staged: boolean, isWanted: IsWanted): Promise<Others> {
  const { root, cwd, blob } = repository;
  const listing = await git(root, ["ls-files", "-s", "-z"], "", staged);
  const dirty = new Set(staged ? (await git(root, ["diff-files", "--name-only", "-z"], "", true)).split("\0") : []);
  const intact = new Set<string>();
  let elsewhere: Others["elsewhere"] = [];
  for (const [, mode, id, path] of listing.matchAll(IN_INDEX)) {
    if (mode === SUBMODULE)
      elsewhere = elsewhere.concat(await filesOfSubmodule(repository, path, staged ? id : "HEAD", isWanted));
    const shown = shownPath(cwd, root, path);
    if (!isFile(mode) || !isWanted(shown)) continue;
    if (!dirty.has(path) && attempt(() => lstatSync(resolve(root, path)).isFile())) intact.add(shown);
    else elsewhere.push([shown, blob(id)]);
  }
  return { onDisk: [...intact], elsewhere, includes: (path) => intact.has(path) };
}
