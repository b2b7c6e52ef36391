// What a command checks before its work starts: that it can write its output, and that nothing of the user's is in the way.
import { existsSync } from "node:fs";
import { access, constants, lstat, readdir, readFile, realpath, stat } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import type { z } from "zod";
import { realLocation } from "./atomic.js";
import { describeError, KenscanError } from "./errors.js";
import { decodeText } from "./text.js";

// Node holds no longer text, so no report is larger.
const MAX_TEXT_BYTES = 2 ** 29;

function cannotWrite(path: string): (error: unknown) => never {
  return (error) => {
    throw new KenscanError(`cannot write ${path}: ${describeError(error)}`);
  };
}

/** Throws now what making `path` would throw after long work. It makes no folder. */
async function assertCanMake(path: string): Promise<void> {
  let existing = dirname(await realLocation(path));
  while (!existsSync(existing)) existing = dirname(existing);
  await access(`${existing}${sep}.`, constants.W_OK).catch(cannotWrite(path));
}

/** Whether there is something at `path`. A link to nothing is refused, since the output would take the link's place. */
async function isTaken(path: string): Promise<boolean> {
  if (existsSync(path)) return true;
  if (await lstat(path).catch(() => null))
    throw new KenscanError(`${path} is a link to nothing; write somewhere else, or remove it`);
  return false;
}

/** Refuses an output that is one of the inputs, or a folder that holds one. */
export async function assertNotInput(out: string, inputs: readonly string[]): Promise<void> {
  const [target, ...sources] = await Promise.all([out, ...inputs].map((path) => realpath(path).catch(() => null)));
  if (!target) return;
  if (sources.includes(target)) throw new KenscanError(`${out} is an input too; write somewhere else`);
  const inside = sources.findIndex((source) => source && dirname(source) === target);
  if (inside >= 0) throw new KenscanError(`${out} holds the input ${inputs[inside]}; write somewhere else`);
}

/** Tells whether a file is of a kind that a command may replace. If it throws, the file is not. */
export type Recogniser = (path: string) => Promise<boolean>;

export function byText(isOwn: (text: string) => boolean): Recogniser {
  return async (path) => (await stat(path)).size < MAX_TEXT_BYTES && isOwn(decodeText(await readFile(path)));
}

export function byJson(schema: z.ZodType): Recogniser {
  return byText((text) => schema.safeParse(JSON.parse(text)).success);
}

/** Refuses a file that `isOwn` does not know, unless it is empty. `kind` says what may be replaced: "a baseline". */
export async function assertFileReplaceable(path: string, kind: string, isOwn: Recogniser): Promise<void> {
  const existing = (await isTaken(path)) ? await stat(path) : null;
  if (existing?.isDirectory() || path.endsWith("/")) throw new KenscanError(`${path} is a folder; name a file`);
  if (!existing) return assertCanMake(path);
  await access(path, constants.W_OK).catch(cannotWrite(path));
  // A device or a pipe is written to, not replaced.
  if (!existing.isFile()) return;
  await assertCanMake(path);
  if (existing.size && !(await isOwn(path).catch(() => false)))
    throw new KenscanError(`${path} is there already, and is not ${kind}; write somewhere else, or remove it`);
}

/** The folder that a command writes. */
export interface OwnFolder {
  /** The JSON file that every such folder has, and what it must hold. Its name alone proves nothing. */
  marker: string;
  schema: z.ZodType;
  /** All else that the folder may have. */
  files: readonly string[];
}

/** Refuses a folder that is neither empty nor filled by an earlier run of the same command. */
export async function assertFolderReplaceable(directory: string, { marker, schema, files }: OwnFolder): Promise<void> {
  await assertCanMake(directory);
  if (!(await isTaken(directory))) return;
  const names = await readdir(directory).catch(cannotWrite(directory));
  const isOwn = await byJson(schema)(join(directory, marker)).catch(() => false);
  const foreign = isOwn ? names.find((name) => name !== marker && !files.includes(name)) : names[0];
  if (foreign !== undefined)
    throw new KenscanError(`${directory} holds ${foreign}, which this command did not write; choose another --out`);
  const [own, parent] = [await stat(directory), await stat(dirname(await realpath(directory)))];
  if (own.dev !== parent.dev)
    throw new KenscanError(`${directory} is a mount point, which cannot be replaced; name a folder inside it`);
}
