import { statSync } from "node:fs";
import { z } from "zod";
import { writeAtomically } from "../../system/atomic.js";
import { readJson, validate } from "../../system/json.js";
import { assertFileReplaceable, byJson } from "../../system/replaceable.js";
import { compareText } from "../../system/text.js";
import { identityOf } from "./clones.js";

const commitId = z.string().regex(/^[0-9a-f]{40}(?:[0-9a-f]{24})?$/, "expected a full commit id");

const repositorySchema = z.strictObject({
  project: z.string().regex(/^\w[\w.+-]*$/, "expected a name that can be a folder"),
  url: z.url({ protocol: /^https$/ }),
  /** Oldest first. */
  releases: z.array(z.strictObject({ name: z.string(), commit: commitId })).default([]),
  /** The CVEs of each fix commit, oldest first. */
  fixes: z.record(commitId, z.array(z.string())).default({}),
});

const applicationSchema = repositorySchema.pick({ project: true, url: true }).extend({
  commit: commitId,
  /** An application for training is taken to be well kept. */
  role: z.enum(["training", "calibration"]),
  /** The lines of the sinks that have an injection flaw, by file. */
  flaws: z.record(z.string(), z.array(z.number())).default({}),
});

const lockSchema = z.strictObject({
  version: z.literal(1),
  /** SHA-256, by the end of the path, of the public files of pairs that the pack is made from. */
  files: z.record(z.string(), z.string()).default({}),
  repositories: z.array(repositorySchema),
  applications: z.array(applicationSchema).default([]),
});

/** The sources of a pack, pinned so that it can be made again. */
export type Lock = z.infer<typeof lockSchema>;
export type LockedRepository = z.infer<typeof repositorySchema>;

export type LockedApplication = z.infer<typeof applicationSchema>;

export function readLock(path: string): Promise<Lock> {
  return readJson(path, lockSchema);
}

/** Throws now what `saveFixes` would throw after the mining. */
export function assertLockWritable(path: string): Promise<void> {
  return assertFileReplaceable(path, "a lock file", byJson(lockSchema));
}

/** Replaces the fixes of these repositories, and keeps the rest of the file. */
export async function saveFixes(path: string, mined: readonly Omit<LockedRepository, "releases">[]): Promise<void> {
  const lock: Lock = statSync(path, { throwIfNoEntry: false })?.size
    ? await readLock(path)
    : { version: 1, files: {}, repositories: [], applications: [] };
  for (const { project, url, fixes } of mined) {
    const entry = lock.repositories.find((repository) => identityOf(repository.url) === identityOf(url));
    if (entry) entry.fixes = fixes;
    else lock.repositories.push({ project, url, releases: [], fixes });
  }
  lock.repositories.sort((a, b) => compareText(a.project, b.project));
  const text = JSON.stringify(validate(lock, lockSchema, path), null, 2);
  // One release or fix a line.
  await writeAtomically(path, `${text.replace(/\n {10}|\n {8}(?=[\]}])/g, " ")}\n`);
}
