import { basename, resolve } from "node:path";
import { type Lock, readLock } from "../dataset/lock.js";
import { readPairs } from "../dataset/pairs.js";
import { chooseEncoder, type EncoderChoice } from "../encode/open.js";
import { cacheDirectory } from "../system/cache.js";
import { fileDigest } from "../system/checksum.js";
import { KenscanError } from "../system/errors.js";
import { fitPack } from "./fit.js";
import type { Card } from "./pack.js";
import { assertPackWritable, savePack } from "./store.js";

export interface TrainOptions extends EncoderChoice {
  out: string;
  cwe?: readonly string[];
  ordinary?: readonly string[];
  /** A lock file, whose releases calibrate known fixes. */
  lock?: string;
  /** Where the lock's repositories are, or are to be, cloned. */
  clones?: string;
  seed?: number;
}

async function checksums(paths: readonly string[], lock?: Lock): Promise<{ file: string; sha256: string }[]> {
  const files = [];
  for (const path of paths) {
    const [file, sha256] = [basename(path), await fileDigest(path)];
    if ((lock?.files[file] ?? sha256) !== sha256) {
      throw new KenscanError(`${path} is not the file that the lock pins; use that file, or update the lock`);
    }
    files.push({ file, sha256 });
  }
  return files;
}

/** Today, or the day that SOURCE_DATE_EPOCH fixes for a reproducible build. */
function buildDate(): string {
  const epoch = Number(process.env.SOURCE_DATE_EPOCH);
  return new Date(epoch ? epoch * 1_000 : Date.now()).toISOString().slice(0, 10);
}

/** Fits a pack from files of pairs, and writes it to `out`. */
export async function train(data: readonly string[], options: TrainOptions): Promise<Card> {
  const { out, seed = 0, progress } = options;
  await assertPackWritable(out);
  const lock = options.lock ? await readLock(options.lock) : undefined;
  const pairs = await readPairs(data);
  const files = await checksums(data, lock);
  const pack = await fitPack(pairs, {
    name: basename(resolve(out)),
    date: buildDate(),
    encoder: await chooseEncoder(options),
    seed,
    cwes: options.cwe,
    ordinary: options.ordinary,
    releases: lock && { lock, clones: options.clones ?? cacheDirectory("clones") },
    progress,
  });
  pack.card.data.files = files;
  await savePack(pack, out);
  return pack.card;
}
