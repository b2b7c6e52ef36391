import { basename, resolve } from "node:path";
import { openTuned, type TunedModel } from "../../detectors/classifier/tuned.js";
import type { TransformerOptions } from "../../embedding/transformer/transformer.js";
import type { Pack } from "../../pack/pack.js";
import { openPack } from "../../pack/store.js";
import { KenscanError } from "../../system/errors.js";
import { type Progress, silent } from "../../system/progress.js";
import { count, grouped } from "../../system/text.js";
import { isReadable } from "../dataset/examples.js";
import { unreadLanguageNotes } from "../dataset/pair-languages.js";
import { type Case, samplesOf } from "./cases.js";
import { comparisonsOf } from "./comparisons.js";
import { classifierDetector, freshClassifier } from "./detectors/classifier.js";
import { commandDetector } from "./detectors/command.js";
import type { Detector } from "./detectors/detector.js";
import { readPredictions } from "./detectors/predictions.js";
import { shortcutsFor } from "./detectors/shortcuts.js";
import { tunedDetector } from "./detectors/tuned.js";
import { bothSidesTwinFinder } from "./detectors/twins.js";
import { examine, outcomesOf, type Sitting, sit } from "./examine.js";
import { byFix } from "./fixes.js";
import { type GeometryStudy, studyEncoders, studyOfViews } from "./geometry.js";
import type { Stage } from "./grid.js";
import { relativesIn } from "./leakage.js";
import { groupByProject, knownTo, loadMaterial, type MaterialOptions } from "./material.js";
import { type Rarity, rarityOf } from "./prevalence.js";
import type { AuditResults, DetectorResult } from "./results.js";
import { disguisedSamples } from "./stability.js";
import { viewOfPack } from "./views.js";
import { warningsOn } from "./warnings.js";

export interface AuditOptions extends MaterialOptions, TransformerOptions, Partial<Rarity> {
  /** A pack whose classifier is audited. */
  pack?: string;
  /** A folder from `finetune`, whose model is audited. */
  classifier?: string;
  /** A CSV file with the columns detector, id, side, prediction and, if there is one, score. */
  predictions?: string;
  /** A shell command that reads and writes JSONL. */
  command?: string;
  /** Models for the grid, beside the lexical encoder: folders or hub ids. */
  encoder?: readonly string[];
  seed?: number;
}

/** Without a reference set a pack's distances serve, if they can mean anything. Otherwise the reason why not. */
async function studyPack(
  pack: Pack,
  asked: readonly Case[],
  stage: Stage,
  options: AuditOptions,
): Promise<GeometryStudy | string> {
  const known = knownTo(pack.precedents, asked).length;
  const remedy = "Give --reference a file of other pairs, or audit a split.";
  if (known) {
    return `The geometry is left out: the pack ${pack.card.name} was trained on ${grouped(known)} of these ${count(asked.length, "pair")} or on their fixes, so their distance from it would mean nothing. ${remedy}`;
  }
  if (!asked.every(({ pair }) => isReadable(pair)))
    return `The geometry is left out: a pack's distances serve an audit for C and C++ only. ${remedy}`;
  groupByProject(
    asked,
    pack.precedents.flatMap(({ role, project }) => (role === "train" ? project : [])),
  );
  return studyOfViews([await viewOfPack(pack, stage, { cache: options.cache, progress: options.progress })], stage);
}

function resultsOf(
  sittings: readonly Sitting[],
  measure: (sitting: Sitting) => DetectorResult,
  progress: Progress,
): Record<string, DetectorResult> {
  return Object.fromEntries(
    sittings.map((sitting, done) => {
      progress("Measuring detectors", done, sittings.length);
      return [sitting.detector.name, measure(sitting)];
    }),
  );
}

/** Audits detectors on a split's folder or a file of pairs. With none named, it audits kenscan's own classifier. */
export async function audit(data: string, options: AuditOptions = {}): Promise<AuditResults> {
  const named = options.pack === undefined ? null : await openPack(options.pack);
  const folders = (named?.tuned ?? []).map(({ folder }) => folder);
  const models: TunedModel[] = [];
  for (const folder of options.classifier === undefined ? folders : [options.classifier])
    models.push(await openTuned(folder, options));
  return auditWith(named, models, data, options).finally(() => Promise.all(models.map((model) => model.close())));
}

async function auditWith(
  named: Pack | null,
  models: readonly TunedModel[],
  data: string,
  options: AuditOptions,
): Promise<AuditResults> {
  const { seed = 0, progress = silent, command, encoder: encoders = [] } = options;
  const rarity = rarityOf(options);
  const predictions = options.predictions === undefined ? null : await readPredictions(options.predictions);
  const isAsked = (id: string) =>
    !predictions || Boolean(command ?? options.pack ?? options.classifier) || predictions.ids.has(id);
  const { exam, train, calibration, split, droppedOverlap } = await loadMaterial(data, options, {
    isAsked,
    seed,
    progress,
  });
  const asked = exam.filter(({ pair }) => isAsked(pair.id));
  if (!asked.length)
    throw new KenscanError(
      exam.length ? `no id in ${options.predictions} is that of a test pair in ${data}` : `${data} has no test pairs`,
    );
  if (encoders.length && !train.length)
    throw new KenscanError("the grid needs training pairs; give --reference, or audit a split");
  const stage = {
    train: samplesOf(train),
    queries: samplesOf([...calibration, ...asked]),
    examStart: 2 * calibration.length,
  };

  const notes: string[] = [];
  if (droppedOverlap)
    notes.push(`${count(droppedOverlap, "pair")} of the reference set overlapped the exam and were left out.`);
  const ids = new Set([...exam, ...calibration, ...train].map(({ pair }) => pair.id));
  const strays = [...(predictions?.ids ?? [])].filter((id) => !ids.has(id));
  if (strays.length)
    notes.push(
      `Not used: the predictions for ${count(strays.length, "id")} that the data lacks, such as ${strays[0]}.`,
    );
  const [contradiction, ...more] = predictions?.contradictions ?? [];
  if (contradiction)
    notes.push(
      `Counted as missing: ${count(more.length + 1, "answer")} given both ways, the first at ${basename(contradiction)}.`,
    );
  if (split?.groupBy === "pair")
    notes.push(
      "This split is by pair: other functions of a test pair's fix may be in training, which flatters every figure.",
    );
  notes.push(...(split?.warnings.map((warning) => `${warning}.`) ?? []));

  notes.push(...unreadLanguageNotes(asked.map(({ pair }) => pair)));

  const pack = named ?? (train.length ? null : await openPack("default"));
  const audited: Detector[] = [
    ...(predictions?.detectors ?? []),
    ...(command ? [commandDetector(command, seed, progress)] : []),
    ...models.map((model) => tunedDetector(model, asked, progress)),
  ];
  if (pack && (named || !audited.length)) {
    audited.push({
      ...classifierDetector(pack.card.name, pack, progress),
      trainedOnExam: knownTo([...pack.precedents, ...(pack.injection?.precedents ?? [])], asked).length,
    });
  } else if (!audited.length) audited.push(await freshClassifier(train, progress));
  const repeated = audited.find(({ name }, at) => audited.findIndex((other) => other.name === name) < at);
  if (repeated)
    throw new KenscanError(`two detectors are named ${repeated.name}; rename the one in ${options.predictions}`);

  const disguised = audited.some(({ runnable }) => runnable)
    ? await disguisedSamples(stage.queries, stage.examStart, seed)
    : [];
  const sitAll = async (detectors: readonly Detector[]) => {
    const sittings: Sitting[] = [];
    for (const detector of detectors) sittings.push(await sit(detector, stage, disguised));
    return sittings;
  };
  const sittings = await sitAll(audited);
  const found =
    pack && !train.length
      ? await studyPack(pack, asked, stage, options)
      : calibration.length
        ? await studyEncoders(encoders, stage, { precision: "fp32", ...options, seed, progress })
        : "The geometry is left out: the split has no calibration pairs to choose its zones on. Split more pairs.";
  if (typeof found === "string") notes.push(found);
  const study = typeof found === "string" ? null : found;
  const shortcuts = await sitAll(shortcutsFor(stage, seed));
  const leak = await sit(bothSidesTwinFinder(), stage, []);
  const baselines = [...shortcuts, ...(await sitAll(study?.probes ?? []))];

  const setting = {
    exam,
    stage,
    views: study?.views ?? [],
    relatives: train.length ? relativesIn(train, asked) : null,
    shortcuts,
    leak,
    rarity,
    seed,
  };
  const detectors = resultsOf(sittings, (sitting) => examine(sitting, setting), progress);
  const outcomes = new Map(sittings.map((sitting) => [sitting.detector.name, outcomesOf(sitting, setting)]));
  const comparisons = comparisonsOf(outcomes, seed);
  const examineOnAsked = (sitting: Sitting) => examine(sitting, { ...setting, exam: asked });
  const fromFile = predictions?.detectors.map(({ name }) => name) ?? [];
  const fixes = byFix(asked.map((of) => ({ of }))).length;
  return {
    version: 1,
    seed,
    data: {
      name: basename(resolve(data)),
      pairs: { exam: exam.length, train: train.length, calibration: calibration.length },
      asked: asked.length,
      fixes,
      split,
    },
    notes,
    warnings: warningsOn(detectors, comparisons, fixes, fromFile),
    detectors,
    comparisons,
    baselines: resultsOf(baselines, examineOnAsked, progress),
    leaks: resultsOf([leak], examineOnAsked, silent),
    geometry: study?.result ?? null,
  };
}
