import { existsSync, readdirSync, realpathSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve, sep } from "node:path";
import type { Pack } from "../../pack/pack.js";
import { openPack, shippedPacks } from "../../pack/store.js";
import type { Change } from "../../source/diff/change.js";
import { describeError, KenscanError } from "../../system/errors.js";
import type { ReadTrusted } from "../settings.js";

// A change must not choose how it is judged: its settings, models, baseline and pack are those from before it.

export function trustedReader(change: Change | null, cwd: string): ReadTrusted {
  const read: ReadTrusted = async (wanted) => {
    const inBase = await change?.base?.read(wanted);
    if (inBase) return inBase;
    // The base has removed it, and only the change's older history still has it.
    if (await change?.base?.hasMovedOn(wanted)) return null;
    const file = resolve(cwd, wanted);
    const edited = change?.files.find(({ oldPath }) => oldPath !== null && resolve(cwd, oldPath) === file);
    if (edited) {
      const bytes = await edited.before();
      if (bytes && !change?.hunksOnly) return bytes;
      throw new KenscanError(`the diff changes ${edited.oldPath} without showing all of it; scan with --base instead`);
    }
    if (isAddedBy(change, wanted, cwd) || !existsSync(file)) return null;
    // The change may have edited the file that an old link leads to.
    if (change && realpathSync(file) !== file) return read(realpathSync(file));
    return readFile(file).catch((error) => {
      throw new KenscanError(`cannot read ${wanted}: ${describeError(error)}`);
    });
  };
  return read;
}

/** For a file that the trusted reader does not have: whether this change brings it, or a link or submodule on its way. */
export function isAddedBy(change: Change | null, wanted: string, cwd: string): boolean {
  if (!change) return false;
  const brought = [...change.files.flatMap(({ path }) => path ?? []), ...change.links, ...change.submodules];
  const file = resolve(cwd, wanted) + sep;
  return brought.some((path) => file.startsWith(resolve(cwd, path) + sep));
}

export async function trustedPack(name: string, change: Change, cwd: string): Promise<Pack> {
  if (shippedPacks().includes(name)) return openPack(name, cwd);
  const folder = resolve(cwd, name);
  const inFolder = [...change.files.flatMap(({ path, oldPath }) => [path, oldPath]), ...change.links].filter(
    (path): path is string => path !== null && dirname(resolve(cwd, path)) === folder,
  );
  const inBase = (await change.base?.namesIn(folder)) ?? [];
  const isCheckedOut = (existsSync(folder) || !inBase.length) && !(await change.base?.hasMovedOn(folder));
  if (isCheckedOut && !inFolder.length && !isAddedBy(change, folder, cwd)) return openPack(name, cwd);
  const read = trustedReader(change, cwd);
  const copy = await mkdtemp(join(tmpdir(), "kenscan-pack-"));
  try {
    for (const file of new Set([
      ...inBase,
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
