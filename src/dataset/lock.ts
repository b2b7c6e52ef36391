import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { z } from "zod";
import { KenscanError } from "../system/errors.js";
import { git, resolveCommits } from "../system/git.js";
import { readJson } from "../system/json.js";

const commitId = z.string().regex(/^[0-9a-f]{40}$/, "expected a full commit id");

const repositorySchema = z.strictObject({
  project: z.string().regex(/^\w[\w.+-]*$/, "expected a name that can be a folder"),
  url: z.url({ protocol: /^https$/ }),
  /** Oldest first. */
  releases: z.array(z.strictObject({ name: z.string(), commit: commitId })).default([]),
});

const lockSchema = z.strictObject({
  version: z.literal(1),
  /** SHA-256 by file name, of the public files of pairs that the pack is made from. */
  files: z.record(z.string(), z.string()).default({}),
  repositories: z.array(repositorySchema),
});

/** The sources of a pack, pinned so that it can be made again. */
export type Lock = z.infer<typeof lockSchema>;
export type LockedRepository = z.infer<typeof repositorySchema>;

export function readLock(path: string): Promise<Lock> {
  return readJson(path, lockSchema);
}

/** The repository's clone in `clones`, which is made if it is not there. It must hold the commits. */
export async function cloneOf(repository: LockedRepository, clones: string, commits: string[]): Promise<string> {
  const clone = resolve(clones, repository.project);
  if (!existsSync(clone)) {
    const unfinished = join(resolve(clones), `.${repository.project}.part`);
    await mkdir(clones, { recursive: true });
    await rm(unfinished, { recursive: true, force: true });
    await git(clones, ["clone", "--bare", "--quiet", "--", repository.url, unfinished]);
    await rename(unfinished, clone);
  }
  const missing = (await resolveCommits(clone, commits)).indexOf(null);
  if (missing >= 0)
    throw new KenscanError(`${clone} lacks commit ${commits[missing]}; fetch it from ${repository.url}`);
  return clone;
}
