import { basename } from "node:path";
import { type TunedModel, tunedOpinions, wordsOfWindows } from "../../detectors/classifier/tuned.js";
import type { Tally } from "../../detectors/confidence.js";
import { tunedVerdicts } from "../../detectors/injection/tuned.js";
import { type EncoderOptions, openEncoder } from "../../embedding/open.js";
import { ZoneIndex } from "../../embedding/zone-index.js";
import { lot } from "../../math/random.js";
import type { Pack } from "../../pack/pack.js";
import type { Unit } from "../../source/unit.js";
import { chunks } from "../../system/collections.js";
import type { Progress } from "../../system/progress.js";
import { type Example, toExample } from "../dataset/examples.js";
import { keysOf } from "../dataset/families.js";
import { type Pair, SIDES, wholePair } from "../dataset/pairs.js";
import { isListedFlaw, traceApplication } from "./applications.js";
import { accuracyByZone, flagTallies } from "./calibrate.js";
import type { InjectionData } from "./fit-injection.js";
import { OrdinarySample } from "./ordinary.js";

export interface TunedData extends EncoderOptions, Pick<InjectionData, "applications" | "seed"> {
  /** Those that the model was trained on are left out. */
  pairs: readonly Pair[];
  ordinary?: readonly string[];
  progress: Progress;
}

const MAX_PAIRS = 1_000;
const UNITS_AT_ONCE = 16;

type Measured = { calibration: Tally[]; figures?: object };

async function measureOnPairs(pack: Pack, model: TunedModel, data: TunedData): Promise<Measured> {
  const { seed, progress } = data;
  const known = new Set(model.record.trainedOn);
  const unseen: Example[] = [];
  for (const pair of data.pairs.toSorted((a, b) => lot(a.id, seed) - lot(b.id, seed))) {
    const example = unseen.length < MAX_PAIRS && (await toExample(wholePair(pair)));
    if (typeof example === "object" && !keysOf(example).some((key) => known.has(key))) unseen.push(example);
  }
  const sample = new OrdinarySample(pack.signatures, seed);
  for (const directory of data.ordinary ?? []) await sample.addTree(directory);
  const ordinary = sample.forCalibration();

  const zoneIndex = new ZoneIndex(await openEncoder(pack.encoder, data), pack.geometry);
  const scoreAll = async <T extends { unit: Unit }>(all: T[]) => {
    const scored = [];
    for (const some of chunks(all, UNITS_AT_ONCE)) {
      const units = some.map(({ unit }) => unit);
      const opinions = await tunedOpinions(model, units);
      const surroundings = await zoneIndex.surroundingsOf(units.map((unit) => zoneIndex.prepare(unit)));
      const routings = await model.route(units.map(wordsOfWindows));
      scored.push(...some.map((one, at) => ({ ...one, ...opinions[at], ...surroundings[at], byModel: routings[at] })));
      progress("Calibrating the classifier", scored.length, all.length);
    }
    return scored;
  };
  const sides = await scoreAll(
    unseen.flatMap((one) => SIDES.map((side) => ({ unit: one[side], side, id: one.pair.id }))),
  );
  const others = await scoreAll(ordinary.map((unit) => ({ unit, side: null })));
  // Flaws must be as rare among the samples as they are among all the functions, or precision is overstated.
  const thinning = (sample.calibrationShare() * data.pairs.length) / unseen.length;
  const rare = sides.filter(({ id }) => lot(id, seed + 1) < thinning);
  // A scan makes no flag where the model abstains.
  const judged = [...rare, ...others].filter(({ byModel }) => byModel.judged);
  const inOwnZones = sides.flatMap(({ byModel: { zone }, ...side }) => (zone ? { ...side, zone } : []));
  const figures = { ...accuracyByZone(sides), ...(model.record.zones && { byModelZone: accuracyByZone(inOwnZones) }) };
  return { calibration: others.length ? flagTallies(judged) : [], figures };
}

/** The model only ranks injections, so this is a figure for the card: how often the flows that it favours are flaws. */
async function measureOnApplications(model: TunedModel, data: TunedData): Promise<Measured> {
  const { locked = [], clones = "" } = data.applications ?? {};
  const trials = locked.filter(({ role }) => role === "calibration");
  const figures = { favoured: { right: 0, total: 0 }, others: { right: 0, total: 0 } };
  for (const [done, application] of trials.entries()) {
    data.progress("Tracing applications", done, trials.length);
    const { reached, linesOf } = await traceApplication(application, clones);
    for (const [at, { score, byModel }] of (await tunedVerdicts(reached, model, linesOf)).entries()) {
      if (!byModel.judged) continue;
      const tally = score > 0.5 ? figures.favoured : figures.others;
      tally.total++;
      if (isListedFlaw(application, reached[at])) tally.right++;
    }
  }
  return { calibration: [], figures: trials.length ? figures : undefined };
}

/** The pack names the model, and keeps how often its flags were right. */
export async function withClassifier(pack: Pack, model: TunedModel, data: TunedData): Promise<Pack> {
  const { folder, sha256, record } = model;
  const { task, recipe, base } = record;
  const { calibration, figures } = await (task === "pairs"
    ? measureOnPairs(pack, model, data)
    : measureOnApplications(model, data));
  const classifiers = { ...pack.card.classifiers, [task]: { name: basename(folder), recipe, base, figures } };
  const others = pack.tuned?.filter((other) => other.task !== task) ?? [];
  return { ...pack, card: { ...pack.card, classifiers }, tuned: [...others, { task, folder, sha256, calibration }] };
}
