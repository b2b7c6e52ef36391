import { lstatSync } from "node:fs";
import { resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { attempt } from "../../system/cache.js";
import { KenscanError } from "../../system/errors.js";
import { git, listTree, readBlobs, readThroughLinks, resolveCommits } from "../../system/git.js";
import { type Base, type Change, type Contents, type Others, onDisk, shownPath } from "./change.js";

// These listings read no attributes, ignore rules or diff settings, so a change cannot hide a file with those.
const RAW = "--raw -z --no-abbrev -M -l2000 --no-ext-diff --no-textconv --ignore-submodules=dirty".split(" ");
const SUBMODULE = "160000";
const LINK = "120000";
const ENTRY = /:(\d+) (\d+) (\w+) (\w+) (?:[RC]\d+\0([^\0]+)|(\w))\0([^\0]+)\0/g;

async function rootOf(cwd: string): Promise<string> {
  const up = await git(cwd, ["rev-parse", "--show-cdup"]).catch((error) => {
    throw new KenscanError(`${error.message}; --base and --staged need a git repository`);
  });
  return resolve(cwd, up.trim());
}

/** Blobs that are asked for together share one git process. */
function blobReader(root: string): (name: string) => Contents {
  let batch: { names: string[]; blobs: Promise<(Buffer | null)[]> } | undefined;
  const open = (names: string[] = []) => ({
    names,
    blobs: setImmediate().then(() => {
      batch = undefined;
      return readBlobs(root, names);
    }),
  });
  return (name) => async () => {
    batch ??= open();
    const at = batch.names.push(name) - 1;
    return (await batch.blobs)[at];
  };
}

function listed(listing: string, root: string, cwd: string): Pick<Change, "files" | "submodules" | "links"> {
  const blob = blobReader(root);
  const submodules: string[] = [];
  const links: string[] = [];
  const files = [...listing.matchAll(ENTRY)].map(([, oldMode, newMode, before, after, from, status, path]) => {
    if (newMode === SUBMODULE) submodules.push(shownPath(cwd, root, path));
    if (newMode === LINK) links.push(shownPath(cwd, root, path));
    if (status === "U") throw new KenscanError(`${path} has a merge conflict; resolve it first`);
    const isFile = (mode: string) => mode.startsWith("100");
    return {
      path: isFile(newMode) ? shownPath(cwd, root, path) : null,
      oldPath: isFile(oldMode) ? shownPath(cwd, root, from ?? path) : null,
      before: blob(before),
      // Git gives no id for a file that was edited in the work tree.
      after: /^0+$/.test(after) ? onDisk(resolve(root, path)) : blob(after),
    };
  });
  return { files, submodules, links };
}

async function tracked(
  root: string,
  cwd: string,
  isWanted: (path: string) => boolean,
  fromIndex: boolean,
): Promise<Others> {
  const listing = [
    ...(await git(root, ["ls-files", "-s", "-z"], "", fromIndex)).matchAll(/(?<=^|\0)100\d+ (\w+) \d\t([^\0]+)/g),
  ];
  const dirty = new Set(fromIndex ? (await git(root, ["diff-files", "--name-only", "-z"], "", true)).split("\0") : []);
  const blob = blobReader(root);
  const [intact, elsewhere]: [Set<string>, Others["elsewhere"]] = [new Set(), []];
  for (const [, id, path] of listing) {
    const shown = shownPath(cwd, root, path);
    if (!isWanted(shown)) continue;
    if (!dirty.has(path) && attempt(() => lstatSync(resolve(root, path)).isFile())) intact.add(shown);
    else elsewhere.push([shown, blob(id)]);
  }
  return { onDisk: [...intact], elsewhere, includes: (path) => intact.has(path) };
}

async function inCommit(
  root: string,
  cwd: string,
  isWanted: (path: string) => boolean,
  commit: string,
): Promise<Others> {
  const blob = blobReader(root);
  const files = (await listTree(root, commit)).map((file): Others["elsewhere"][number] => [
    shownPath(cwd, root, file.path),
    blob(file.blob),
  ]);
  return { onDisk: [], elsewhere: files.filter(([path]) => isWanted(path)), includes: () => false };
}

function baseAt(root: string, cwd: string, commit: string): Base {
  const nameOf = (path: string) => {
    const inRoot = shownPath(root, cwd, path);
    return inRoot.split("/")[0] === ".." ? undefined : `${commit}:${inRoot}`;
  };
  return {
    async read(path) {
      const name = nameOf(path);
      return name ? readThroughLinks(root, name) : null;
    },
    async namesIn(folder) {
      const name = nameOf(folder);
      const listing = name ? await git(root, ["ls-tree", "-z", "--name-only", name]).catch(() => "") : "";
      return listing.split("\0").filter(Boolean);
    },
  };
}

async function whyNoMergeBase(root: string, base: string, head: string, hasBase: boolean): Promise<string> {
  if ((await git(root, ["rev-parse", "--is-shallow-repository"])).trim() === "true")
    return `this shallow clone lacks the merge base with ${base}; deepen it with "git fetch --unshallow", or check out with fetch-depth: 0`;
  return hasBase
    ? `${base} and ${head} have no history in common; name another --base`
    : `there is no commit ${base}; fetch it, or name another --base`;
}

/**
 * From the merge base of `base` and HEAD to the tracked files of the work tree. With `head`, it is from the merge base
 * with that revision to the revision itself, which need not be checked out.
 */
export async function changeSince(base: string, cwd: string, head?: string): Promise<Change> {
  const root = await rootOf(cwd);
  const [tip, end] = await resolveCommits(root, [base, head ?? "HEAD"]);
  if (!end) throw new KenscanError(`there is no commit ${head ?? "HEAD"} to judge; fetch it, or name another --head`);
  const start = tip && (await git(root, ["merge-base", tip, end]).catch(() => "")).trim();
  if (!start) throw new KenscanError(await whyNoMergeBase(root, base, head ?? "HEAD", tip !== null));
  const since = `since ${base} (${start.slice(0, 10)})`;
  if (head === undefined)
    return {
      ...listed(await git(root, ["diff-index", ...RAW, start, "--"]), root, cwd),
      root,
      base: baseAt(root, cwd, start),
      description: `the change ${since}`,
      hunksOnly: false,
      others: (isWanted) => tracked(root, cwd, isWanted, false),
    };
  return {
    ...listed(await git(root, ["diff-tree", "-r", ...RAW, start, end, "--"]), root, cwd),
    root,
    // The head's author chooses the merge base, and could start from a commit with laxer settings.
    base: baseAt(root, cwd, tip),
    description: `the change up to ${end.slice(0, 10)} ${since}`,
    hunksOnly: false,
    others: (isWanted) => inCommit(root, cwd, isWanted, end),
  };
}

/** From HEAD to the index. */
export async function stagedChange(cwd: string): Promise<Change> {
  const root = await rootOf(cwd);
  const start =
    (await resolveCommits(root, ["HEAD"]))[0] ?? (await git(root, ["hash-object", "-t", "tree", "--stdin"])).trim();
  return {
    ...listed(await git(root, ["diff-index", "--cached", ...RAW, start, "--"], "", true), root, cwd),
    root,
    base: baseAt(root, cwd, start),
    description: "the staged change",
    hunksOnly: false,
    others: (isWanted) => tracked(root, cwd, isWanted, true),
  };
}
