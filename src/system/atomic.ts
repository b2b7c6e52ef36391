import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { Readable, type Transform } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { describeError, KenscanError } from "./errors.js";

/** Where a file or folder is, or will be. What a link leads to is replaced, and the link stays. */
export function realLocation(path: string): Promise<string> {
  return realpath(path).catch(() => resolve(path));
}

const PART = /^(.*)\.[\da-f]{8}\.part$/s;
const ABANDONED_AFTER_MS = 60_000;

/** Removes what killed runs left of this file. A part that has just been written to may be another run's. */
async function removeAbandonedParts(target: string): Promise<void> {
  const parts = (await readdir(dirname(target))).filter((name) => PART.exec(name)?.[1] === basename(target));
  for (const part of parts.map((name) => join(dirname(target), name)))
    if (Date.now() - (await stat(part)).mtimeMs > ABANDONED_AFTER_MS) await rm(part);
}

/**
 * Readers see the old file or the new one, never a part. Devices and pipes are written in place. A stream goes on
 * after a short write, which write-file-atomic takes for success, so a disk that fills is an error.
 */
async function replaceFile(path: string, stages: () => (Readable | Transform)[]): Promise<void> {
  const target = await realLocation(path);
  const existing = await stat(target).catch(() => null);
  const temporary = existing && !existing.isFile() ? null : `${target}.${randomUUID().slice(0, 8)}.part`;
  try {
    await mkdir(dirname(target), { recursive: true });
    const file = createWriteStream(temporary ?? path, { flush: temporary !== null, mode: existing?.mode });
    await pipeline([...stages(), file]);
    if (temporary) await rename(temporary, target);
  } catch (error) {
    if (temporary) await rm(temporary, { force: true }).catch(() => {});
    throw "syscall" in (error as Error) ? new KenscanError(`cannot write ${path}: ${describeError(error)}`) : error;
  }
  if (temporary) await removeAbandonedParts(target).catch(() => {});
}

export function writeAtomically(path: string, data: string | Buffer): Promise<void> {
  return replaceFile(path, () => [Readable.from([data])]);
}

/** For text that need not fit in memory, zipped if the name ends in `.gz`. An error of `pieces` passes through. */
export function streamAtomically(path: string, pieces: Iterable<string> | AsyncIterable<string>): Promise<void> {
  return replaceFile(path, () => [Readable.from(pieces), ...(/\.gz$/i.test(path) ? [createGzip()] : [])]);
}

/** Puts the folder `fresh` in the place of `target`. What was there is left beside where `fresh` was. */
export async function swapDirectory(fresh: string, target: string): Promise<void> {
  const previous = join(fresh, "..", "old");
  try {
    if (existsSync(target)) await rename(target, previous);
    await rename(fresh, target);
  } finally {
    if (!existsSync(target) && existsSync(previous)) await rename(previous, target);
  }
}

/** Writes the files beside `directory`, then swaps them in, so that old and new files never mix. */
export async function replaceDirectory(
  directory: string,
  files: Map<string, Iterable<string> | Buffer>,
): Promise<void> {
  const target = await realLocation(directory);
  try {
    await mkdir(dirname(target), { recursive: true });
    const staging = await mkdtemp(join(dirname(target), `.${basename(target)}-`));
    const fresh = join(staging, "new");
    try {
      await mkdir(fresh);
      for (const [name, data] of files) await writeFile(join(fresh, name), data, { flush: true });
      await swapDirectory(fresh, target);
    } finally {
      await rm(staging, { recursive: true, force: true });
    }
  } catch (error) {
    throw new KenscanError(`cannot write ${directory}: ${describeError(error)}`);
  }
}
