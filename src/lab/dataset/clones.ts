import { createHash } from "node:crypto";
import { existsSync, lstatSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { describeError, KenscanError } from "../../system/errors.js";
import { git, resolveCommits } from "../../system/git.js";
import { originOf } from "./origin.js";

export interface Remote {
  /** The name of its folder among the clones. */
  project: string;
  url: string;
}

/** The same for each way of writing one repository's address. */
export function identityOf(address: string): string {
  return (originOf(address)?.repository ?? address.trim()).toLowerCase();
}

/** The address that a clone was made from, or "" if it does not say. */
export function addressOf(clone: string): Promise<string> {
  return git(clone, ["config", "remote.origin.url"]).catch(() => "");
}

async function firstMissing(clone: string, commits: readonly string[]): Promise<string | undefined> {
  return commits[(await resolveCommits(clone, commits)).indexOf(null)];
}

/** Two projects can share a name. The one that comes second gets a folder named for its address too. */
async function folderOf({ project, url }: Remote, clones: string, commits: readonly string[]): Promise<string> {
  const plain = resolve(clones, project);
  if (!existsSync(plain) || (commits.length && !(await firstMissing(plain, commits)))) return plain;
  const address = await addressOf(plain);
  const isAnother = originOf(address) && identityOf(address) !== identityOf(url);
  return isAnother ? `${plain}-${createHash("sha256").update(identityOf(url)).digest("hex").slice(0, 8)}` : plain;
}

async function create(clone: string, url: string): Promise<void> {
  const unfinished = join(dirname(clone), `.${basename(clone)}.part`);
  await mkdir(dirname(clone), { recursive: true });
  await rm(unfinished, { recursive: true, force: true });
  await git(dirname(clone), ["clone", "--bare", "--quiet", "--", url, unfinished]);
  await rename(unfinished, clone);
}

/** A link, a checkout, and a copy that was not made from the address are the user's, and stay as they are. */
async function update(clone: string, url: string, commits: readonly string[] = []): Promise<void> {
  if (lstatSync(clone).isSymbolicLink() || existsSync(join(clone, ".git"))) return;
  if (identityOf(await addressOf(clone)) !== identityOf(url)) return;
  await git(clone, ["fetch", "--quiet", "--prune", "origin", "+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"]);
  const head = /^ref: (\S+)/.exec(await git(clone, ["ls-remote", "--symref", "origin", "HEAD"]))?.[1];
  if (head) await git(clone, ["symbolic-ref", "HEAD", head]);
  // A commit on no branch, such as a pull request's, comes only when it is asked for. The caller names one that did not.
  for (const commit of commits.filter((name) => /^[0-9a-f]{40,64}$/.test(name)))
    if (await firstMissing(clone, [commit])) await git(clone, ["fetch", "--quiet", "origin", commit]).catch(() => {});
}

/** The repository's clone in `clones`, which must hold the commits. The network is used only if it does not. */
export async function cloneOf(remote: Remote, clones: string, commits: readonly string[]): Promise<string> {
  const clone = await folderOf(remote, clones, commits);
  if (!existsSync(clone)) await create(clone, remote.url);
  if (await firstMissing(clone, commits)) await update(clone, remote.url, commits);
  const missing = await firstMissing(clone, commits);
  if (missing) throw new KenscanError(`${clone} lacks commit ${missing}; fetch it from ${remote.url}`);
  return clone;
}

/** The repository's clone in `clones`, with the history that it has today. */
export async function currentCloneOf(remote: Remote, clones: string): Promise<string> {
  const clone = await folderOf(remote, clones, []);
  if (!existsSync(clone)) await create(clone, remote.url);
  else {
    await update(clone, remote.url).catch((error) => {
      throw new KenscanError(`${describeError(error)}; to use that clone as it is, name it instead of its address`);
    });
  }
  return clone;
}
