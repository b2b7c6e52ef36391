import { statSync } from "node:fs";
import { z } from "zod";
import { writeAtomically } from "../../system/atomic.js";
import { readJson, validate } from "../../system/json.js";
import { assertFileReplaceable, byJson } from "../../system/replaceable.js";
import { compareText } from "../../system/text.js";
import { identityOf } from "./clones.js";
import { PAIR_LANGUAGES } from "./pair-languages.js";

const commitId = z.string().regex(/^[0-9a-f]{40}(?:[0-9a-f]{24})?$/, "expected a full commit id");

const repositorySchema = z.strictObject({
  project: z.string().regex(/^\w[\w.+-]*$/, "expected a name that can be a folder"),
  url: z.url({ protocol: /^https$/ }),
  /** Oldest first. */
  releases: z.array(z.strictObject({ name: z.string(), commit: commitId })).default([]),
  /** The CVEs of each fix commit, oldest first. */
  fixes: z.record(commitId, z.array(z.string())).default({}),
  /** Those that the fixes were mined in. Without it, C and C++. */
  languages: z.array(z.enum(PAIR_LANGUAGES)).optional(),
});

const applicationSchema = repositorySchema.pick({ project: true, url: true }).extend({
  commit: commitId,
  /** An application for training is taken to be well kept. */
  role: z.enum(["training", "calibration"]),
  /** The lines of the sinks that have an injection flaw, by file. */
  flaws: z.record(z.string(), z.array(z.number())).default({}),
});

const librarySchema = repositorySchema.pick({ fixes: true }).extend({
  name: z.string(),
  /** Oldest first. */
  releases: z.array(z.strictObject({ version: z.string(), url: repositorySchema.shape.url, commit: commitId })),
});

const VERSION = 2;

/** Version 1 has no libraries, advisories or patches, and is otherwise the same. */
const lockSchema = z.strictObject({
  version: z.literal([1, VERSION]),
  /** SHA-256, by the end of the path, of the public files of pairs that the pack is made from. */
  files: z.record(z.string(), z.string()).default({}),
  repositories: z.array(repositorySchema),
  applications: z.array(applicationSchema).default([]),
  advisories: z
    .array(repositorySchema.pick({ url: true }).extend({ folder: z.string().optional(), commit: commitId }))
    .default([]),
  /** Repositories of distributions' patch files, and where their branches stood. */
  patches: z.array(repositorySchema.pick({ url: true }).extend({ heads: z.array(commitId) })).default([]),
  libraries: z.array(librarySchema).default([]),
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

/** The lock in that file, or an empty one if there is none yet. */
export async function lockAt(path: string): Promise<Lock> {
  const isThere = statSync(path, { throwIfNoEntry: false })?.size;
  return isThere ? readLock(path) : lockSchema.parse({ version: VERSION, repositories: [] });
}

export async function saveLock(path: string, lock: Lock): Promise<void> {
  const text = JSON.stringify(validate({ ...lock, version: VERSION }, lockSchema, path), null, 2);
  // One release or fix a line.
  await writeAtomically(path, `${text.replace(/\n {10}|\n {8}(?=[\]}])/g, " ")}\n`);
}

/** Replaces the fixes of these repositories, and keeps the rest of the file. */
export async function saveFixes(path: string, mined: readonly Omit<LockedRepository, "releases">[]): Promise<void> {
  const lock = await lockAt(path);
  for (const { project, url, fixes, languages } of mined) {
    const entry = lock.repositories.find((repository) => identityOf(repository.url) === identityOf(url));
    if (entry) Object.assign(entry, { fixes, languages });
    else lock.repositories.push({ project, url, releases: [], fixes, languages });
  }
  lock.repositories.sort((a, b) => compareText(a.project, b.project));
  await saveLock(path, lock);
}
