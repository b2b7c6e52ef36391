import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { describeError, KenscanError } from "./errors.js";

/** Readers see the old file or the new one, never a part. Devices and pipes are written in place. */
export async function writeAtomically(path: string, data: string | Buffer): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    const existing = await stat(path).catch(() => null);
    await (existing && !existing.isFile() ? writeFile(path, data) : writeFileAtomic(path, data));
  } catch (error) {
    throw new KenscanError(`cannot write ${path}: ${describeError(error)}`);
  }
}

/** Refuses a folder that an earlier run of the same command did not fill: with `marker`, and with `ownFiles` only. */
export async function assertReplaceable(directory: string, ownFiles: readonly string[], marker: string): Promise<void> {
  if (!existsSync(directory)) return;
  const names = await readdir(directory).catch((error) => {
    throw new KenscanError(`cannot write ${directory}: ${describeError(error)}`);
  });
  const foreign = names.find((name) => !ownFiles.includes(name) || !names.includes(marker));
  if (foreign !== undefined) {
    throw new KenscanError(`${directory} holds ${foreign}, which this command did not write; choose another --out`);
  }
}

/** Writes the files beside `directory`, then swaps them in, so that old and new files never mix. */
export async function replaceDirectory(directory: string, files: Map<string, string | Buffer>): Promise<void> {
  const target = resolve(directory);
  try {
    await mkdir(dirname(target), { recursive: true });
    const staging = await mkdtemp(join(dirname(target), `.${basename(target)}-`));
    const [fresh, previous] = [join(staging, "new"), join(staging, "old")];
    try {
      await mkdir(fresh);
      for (const [name, data] of files) await writeFile(join(fresh, name), data, { flush: true });
      if (existsSync(target)) await rename(target, previous);
      await rename(fresh, target);
    } finally {
      if (!existsSync(target) && existsSync(previous)) await rename(previous, target);
      await rm(staging, { recursive: true, force: true });
    }
  } catch (error) {
    throw new KenscanError(`cannot write ${directory}: ${describeError(error)}`);
  }
}
