import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Card, Pack } from "../../pack/pack.js";
import { assertPackWritable, openPack } from "../../pack/store.js";
import { KenscanError } from "../../system/errors.js";
import { type Lock, readLock } from "../dataset/lock.js";
import { mineDataset } from "../dataset/mine/mine.js";
import { renderMoulds } from "../dataset/moulds/moulds.js";
import { train } from "../train/train.js";
import { buildLibraries } from "./build.js";
import type { SourceOptions } from "./pin.js";
import { saveWithLibraries } from "./save.js";

export interface RebuildOptions extends SourceOptions {
  out: string;
  /** The folder of the files of pairs that the lock pins. With it, the fitted parts are trained again too. */
  data?: string;
  /** Without `data`, the pack that the fitted parts are taken from. Default: "default". */
  from?: string;
}

async function trained(path: string, lock: Lock, data: string, { clones, progress }: SourceOptions): Promise<Pack> {
  const work = await mkdtemp(join(tmpdir(), "kenscan-rebuild-"));
  const [mined, moulds, out] = ["mined.jsonl", "moulds", "pack"].map((name) => join(work, name));
  const common = { lock: path, clones, progress };
  const pinned = Object.keys(lock.files).map((file) => join(data, file));
  try {
    await mineDataset([], { ...common, out: mined });
    await renderMoulds(undefined, { out: moulds });
    await train([...pinned, mined, moulds], { ...common, out });
    return await openPack(out);
  } finally {
    await rm(work, { recursive: true, force: true });
  }
}

/** Makes a pack from the sources that a lock file pins. */
export async function rebuildPack(path: string, options: RebuildOptions): Promise<Card> {
  const { out, data, from } = options;
  if (data !== undefined && from !== undefined) throw new KenscanError("choose one of --data and --from");
  await assertPackWritable(out);
  const lock = await readLock(path);
  if (!lock.libraries.length) throw new KenscanError(`${path} pins no libraries; add them with "kenscan pack lock"`);
  const base = data === undefined ? await openPack(from ?? "default") : await trained(path, lock, data, options);
  return saveWithLibraries(base, await buildLibraries(lock, options), out);
}
