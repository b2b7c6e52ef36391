import { resolve } from "node:path";
import { KenscanError } from "../../system/errors.js";
import { emptyTreeOf, git, readThroughLinks, resolveCommits } from "../../system/git.js";
import { type Base, type Change, shownPath } from "./change.js";
import { changedBetween, changedIn, filesOfCommit, RAW, repositoryAt, trackedFiles } from "./listings.js";

async function rootOf(cwd: string): Promise<string> {
  const up = await git(cwd, ["rev-parse", "--show-cdup"]).catch((error) => {
    if (error.message.includes("safe.directory")) throw error;
    throw new KenscanError(`${error.message}; --base and --staged need a git repository`);
  });
  return resolve(cwd, up.trim());
}

/** `start` is the commit that the change branched from. */
function baseAt(root: string, cwd: string, tip: string, start: string): Base {
  const nameOf = (path: string, commit = tip) => {
    const inRoot = shownPath(root, cwd, path);
    return inRoot.split("/")[0] === ".." ? undefined : `${commit}:${inRoot}`;
  };
  return {
    async read(path) {
      const name = nameOf(path);
      return name ? readThroughLinks(root, name) : null;
    },
    async hasMovedOn(path) {
      if (tip === start || !nameOf(path)) return false;
      const idIn = (commit: string) => git(root, ["rev-parse", "--verify", `${nameOf(path, commit)}`]).catch(() => "");
      return (await idIn(tip)) !== (await idIn(start));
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
  const repository = repositoryAt(root, cwd, [start, end]);
  // The change's author chooses the merge base, and could start from a commit with laxer settings.
  const shared = { root, base: baseAt(root, cwd, tip, start), hunksOnly: false };
  const since = `since ${base} (${start.slice(0, 10)})`;
  if (head === undefined)
    return {
      ...shared,
      ...(await changedIn(repository, await git(root, ["diff-index", ...RAW, start, "--"]))),
      description: `the change ${since}`,
      others: (isWanted) => trackedFiles(repository, false, isWanted),
    };
  return {
    ...shared,
    ...(await changedBetween(repository, start, end)),
    description: `the change up to ${end.slice(0, 10)} ${since}`,
    others: (isWanted) => filesOfCommit(repository, end, isWanted),
  };
}

/** From HEAD to the index. */
export async function stagedChange(cwd: string): Promise<Change> {
  const root = await rootOf(cwd);
  const start = (await resolveCommits(root, ["HEAD"]))[0] ?? (await emptyTreeOf(root));
  const repository = repositoryAt(root, cwd, [start]);
  return {
    ...(await changedIn(repository, await git(root, ["diff-index", "--cached", ...RAW, start, "--"], "", true))),
    root,
    base: baseAt(root, cwd, start, start),
    description: "the staged change",
    hunksOnly: false,
    others: (isWanted) => trackedFiles(repository, true, isWanted),
  };
}
