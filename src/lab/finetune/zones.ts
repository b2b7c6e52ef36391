import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import {
  type FinetuneRecord,
  RECORD_VERSION,
  readRecord,
  type Task,
  writeRecord,
  type ZonesRecord,
} from "../../detectors/classifier/record.js";
import { wordsOfWindows } from "../../detectors/classifier/tuned.js";
import { encodeReferences, geometryOf, ZONES_FILE, ZONES_FOLDER } from "../../detectors/classifier/zones.js";
import { cweOf, flawClassOf } from "../../detectors/injection/classes.js";
import { linesOfFlow } from "../../detectors/injection/tuned.js";
import type { FeatureSet } from "../../embedding/encoder.js";
import { decileEdges } from "../../embedding/geometry/zones.js";
import { wordsOfText } from "../../embedding/lexical.js";
import { sha256 } from "../../math/hash.js";
import { writeAtomically } from "../../system/atomic.js";
import { groupBy, unique } from "../../system/collections.js";
import { KenscanError } from "../../system/errors.js";
import { type Progress, silent } from "../../system/progress.js";
import { splitLines } from "../../system/text.js";
import { toExample } from "../dataset/examples.js";
import { keysOfPair } from "../dataset/families.js";
import { type Pair, SIDES, wholePair } from "../dataset/pairs.js";
import { openSplit, type Split } from "../dataset/split/store.js";
import { reachedInSnippet, type WebPair } from "../dataset/web-pairs.js";

// Fewer distances than this give no deciles.
const MIN_FLOWS = 10;

/** The words of the training code, and of the windows of each piece of calibration code. */
interface Words {
  references: FeatureSet[];
  calibration: FeatureSet[][];
}

/** Zones as they are fitted: what the record says of them, and their file. */
export interface FittedZones {
  zones: ZonesRecord;
  bytes: Buffer;
}

/** What `read` gives for each pair, in one list. */
async function fromEach<T>(pairs: readonly Pair[], read: (pair: Pair) => Promise<T[]>, progress: Progress) {
  const all: T[][] = [];
  for (const pair of pairs) progress("Fitting the zones", all.push(await read(pair)), pairs.length);
  return all.flat();
}

async function windowsOfSides(pair: Pair): Promise<FeatureSet[][]> {
  const example = await toExample(pair);
  return typeof example === "string" ? [] : SIDES.map((side) => wordsOfWindows(example[side]));
}

/** The model saw long functions as hunks, so those are the references. A scan reads whole functions, so those calibrate. */
async function wordsInC({ groups }: Split, progress: Progress): Promise<Words> {
  return {
    references: (await fromEach(groups.train, windowsOfSides, progress)).flat(),
    calibration: await fromEach(groups.calibration.map(wholePair), windowsOfSides, progress),
  };
}

/** The lines that a scan would show the model, for each sink that is reached on either side. */
async function flowsOfSides(pair: Pair): Promise<FeatureSet[]> {
  const words: FeatureSet[] = [];
  for (const side of SIDES) {
    const lines = splitLines(pair[side]);
    for (const { flows } of (await reachedInSnippet(pair[side], pair as WebPair)) ?? [])
      words.push(wordsOfText(linesOfFlow(flows[0], () => lines).join("\n")));
  }
  return words;
}

/** A scan places the lines of a flow and not a function, so flows calibrate wherever the pairs have enough of them. */
async function wordsInWeb({ groups }: Split, progress: Progress): Promise<Words> {
  const wholeSides = (pairs: readonly Pair[]) => pairs.flatMap((pair) => SIDES.map((side) => wordsOfText(pair[side])));
  const flows = await fromEach(groups.calibration, flowsOfSides, progress);
  return {
    references: [...wholeSides(groups.train), ...(await fromEach(groups.train, flowsOfSides, progress))],
    calibration: (flows.length >= MIN_FLOWS ? flows : wholeSides(groups.calibration)).map((words) => [words]),
  };
}

function classesIn(train: readonly Pair[]): string[] {
  return unique(train.flatMap((pair) => flawClassOf(pair) ?? []).map(cweOf)).sort();
}

/** Distance is to the train group, and the edges come from the calibration group. No test group plays a part. */
export async function fitZones(split: Split, task: Task, progress: Progress): Promise<FittedZones> {
  const words = await (task === "pairs" ? wordsInC : wordsInWeb)(split, progress);
  const references = [...groupBy(words.references, (set) => set.join()).values()].map(([first]) => first);
  if (!references.length || !words.calibration.length)
    throw new KenscanError("the split has no training or no calibration pair that kenscan can read; split more pairs");
  const placements = await geometryOf(references, []).place(words.calibration);
  const bytes = encodeReferences(references);
  const zones: ZonesRecord = {
    encoder: "lexical",
    sha256: sha256(bytes),
    calibration: placements.length,
    edges: decileEdges(placements.map(({ distance }) => distance)),
    ...(task === "injection" && { taught: classesIn(split.groups.train) }),
  };
  return { zones, bytes };
}

export async function writeZones(folder: string, { bytes }: FittedZones): Promise<void> {
  await mkdir(join(folder, ZONES_FOLDER), { recursive: true });
  await writeAtomically(join(folder, ZONES_FILE), bytes);
}

export function trainingKeysOf({ groups }: Split): string[] {
  return unique(groups.train.flatMap(keysOfPair)).sort();
}

/** Gives a model of version 1 its zones, from the split that it was trained on. Its weights stay as they are. */
export async function addZones(
  splitDirectory: string,
  { out, progress = silent }: { out: string; progress?: Progress },
): Promise<FinetuneRecord> {
  const [old, split] = [await readRecord(out), await openSplit(splitDirectory)];
  if (trainingKeysOf(split).join() !== old.trainedOn.join())
    throw new KenscanError(`${out} was not trained on ${splitDirectory}; name its split, which was ${old.data.split}`);
  const fitted = await fitZones(split, old.task, progress);
  const record = { ...old, version: RECORD_VERSION, zones: fitted.zones };
  await writeZones(out, fitted);
  await writeRecord(out, record);
  return record;
}
