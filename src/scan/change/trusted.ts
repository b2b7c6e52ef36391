import { existsSync, readdirSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import type { Pack } from "../../pack/pack.js";
import { openPack, shippedPacks } from "../../pack/store.js";
import type { Change } from "../../source/diff/change.js";
import { describeError, KenscanError } from "../../system/errors.js";
import type { ReadTrusted } from "../settings.js";

// A change must not choose how it is judged: its settings, models, baseline and pack are those from before it.

export function trustedReader(change: Change | null, cwd: string): ReadTrusted {
  return async (wanted) => {
    const is = (path: string | null) => path !== null && resolve(cwd, path) === resolve(cwd, wanted);
    const edited = change?.files.find(({ oldPath }) => is(oldPath));
    if (edited) {
      const bytes = await edited.before();
      if (bytes && !change?.hunksOnly) return bytes;
      throw new KenscanError(`the diff changes ${edited.oldPath} without showing all of it; scan with --base instead`);
    }
    if (change?.files.some(({ path }) => is(path)) || !existsSync(resolve(cwd, wanted))) return null;
    return readFile(resolve(cwd, wanted)).catch((error) => {
      throw new KenscanError(`cannot read ${wanted}: ${describeError(error)}`);
    });
  };
}

/** For a file that the trusted reader does not have: whether that is because this change brings it. */
export function isAddedBy(change: Change | null, wanted: string, cwd: string): boolean {
  return change?.files.some(({ path }) => path !== null && resolve(cwd, path) === resolve(cwd, wanted)) ?? false;
}

export async function trustedPack(name: string, change: Change, cwd: string): Promise<Pack> {
  const folder = resolve(cwd, name);
  const inFolder = change.files
    .flatMap(({ path, oldPath }) => [path, oldPath])
    .filter((path): path is string => path !== null && dirname(resolve(cwd, path)) === folder);
  if (shippedPacks().includes(name) || !inFolder.length) return openPack(name, cwd);
  const read = trustedReader(change, cwd);
  const copy = await mkdtemp(join(tmpdir(), "kenscan-pack-"));
  try {
    for (const file of new Set([
      ...(existsSync(folder) ? readdirSync(folder) : []),
      ...inFolder.map((path) => basename(path)),
    ])) {
      const bytes = await read(join(folder, file));
      if (bytes) await writeFile(join(copy, file), bytes);
    }
    if (!readdirSync(copy).length)
      throw new KenscanError(`the pack ${name} is added by this change, so it cannot judge it; merge the pack first`);
    return await openPack(copy);
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}
