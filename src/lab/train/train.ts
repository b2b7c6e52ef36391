import { statSync } from "node:fs";
import { basename, join, resolve, sep } from "node:path";
import { openTuned } from "../../detectors/classifier/tuned.js";
import { chooseEncoder, type EncoderChoice, openEncoder } from "../../embedding/open.js";
import type { Card, Pack } from "../../pack/pack.js";
import { assertPackWritable, openPack, savePack } from "../../pack/store.js";
import { cacheDirectory } from "../../system/cache.js";
import { fileDigest } from "../../system/checksum.js";
import { KenscanError } from "../../system/errors.js";
import { silent } from "../../system/progress.js";
import { isReadable } from "../dataset/examples.js";
import { type Lock, readLock } from "../dataset/lock.js";
import { readPairs } from "../dataset/pairs.js";
import { isWebPair } from "../dataset/web-pairs.js";
import { extendPack } from "./extend.js";
import { fitPack } from "./fit.js";
import { fitInjection, TooFewFlows } from "./fit-injection.js";
import { withClassifier } from "./fit-tuned.js";

export interface TrainOptions extends EncoderChoice {
  out: string;
  /** A pack to add the pairs to. */
  extend?: string;
  /** A folder from `finetune`: a model that judges in place of a linear classifier. */
  classifier?: string;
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
    const pins = Object.entries(lock?.files ?? {}).filter(([ending]) => resolve(path).endsWith(join(sep, ending)));
    if (pins.some(([, pinned]) => pinned !== sha256)) {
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

/** `lock` still serves an extension, for its applications. */
async function packToExtend(name: string, options: TrainOptions): Promise<Pack> {
  const base = await openPack(name);
  const fixed = ["cwe", "ordinary", "layer", "pooling", "precision"] as const;
  const changesEncoder = base.encoder.kind === "lexical" && (options.encoder ?? "lexical") !== "lexical";
  const isGiven = (option: (typeof fixed)[number]) =>
    options[option] !== undefined && !(option === "ordinary" && options.classifier);
  const given = fixed.find(isGiven) ?? (changesEncoder && "encoder");
  if (given) throw new KenscanError(`an extended pack keeps its encoder and its C classifier; leave out --${given}`);
  return base;
}

function isSplit(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** A split stands for its train group, so that its exams stay exams. */
function filesOf(data: readonly string[]): string[] {
  return data.map((path) => (isSplit(path) ? join(path, "train.jsonl") : path));
}

/** Fits a pack from files of pairs and splits, and writes it to `out`. */
export async function train(data: readonly string[], options: TrainOptions): Promise<Card> {
  const { out, seed = 0, clones = cacheDirectory("clones"), progress = silent } = options;
  await assertPackWritable(out);
  const base = options.extend === undefined ? undefined : await packToExtend(options.extend, options);
  const classifier = options.classifier === undefined ? undefined : await openTuned(options.classifier, options);
  const lock = options.lock ? await readLock(options.lock) : undefined;
  const pairs = await readPairs(filesOf(data));
  const files = await checksums(filesOf(data), lock);
  const [web, others] = [pairs.filter(isWebPair), pairs.filter((pair) => !isWebPair(pair))];
  const common = { name: basename(resolve(out)), date: buildDate(), seed, progress };

  let pack: Pack;
  if (web.length && !others.some(isReadable)) {
    const kept = base ?? (await openPack("default"));
    pack = { ...kept, card: { ...kept.card, name: common.name }, injection: base?.injection };
  } else {
    pack = base
      ? await extendPack(base, others, { ...common, encoder: await openEncoder(base.encoder, options) })
      : await fitPack(others, {
          ...common,
          encoder: await chooseEncoder(options),
          cwes: options.cwe,
          ordinary: options.ordinary,
          releases: lock && { lock, clones },
        });
    pack.card.data.files = files;
  }
  const applications = lock?.applications.length ? { locked: lock.applications, clones } : undefined;
  if (web.length) {
    try {
      const { model, facts } = await fitInjection({ pairs: web, applications, base: pack.injection, seed, progress });
      pack.card.injection = { ...facts, files, extends: pack.injection && base?.card.injection };
      pack.injection = model;
    } catch (error) {
      // The history of a C project has a few fixes to its scripts too.
      if (!(error instanceof TooFewFlows && others.some(isReadable))) throw error;
      pack.card.data.webPairsLeftOut = { pairs: web.length, reason: error.message };
    }
  }
  if (classifier) {
    const heldOut = await readPairs(data.filter(isSplit).map((path) => join(path, "calibration.jsonl")));
    const material = { ...options, pairs: [...others, ...heldOut], applications, seed, progress };
    pack = await withClassifier(pack, classifier, material).finally(classifier.close);
  }
  await savePack(pack, out);
  return pack.card;
}
