import { cweOf, flawClassOf, injectionLabels } from "../../detectors/injection/classes.js";
import { mean } from "../../math/statistics.js";
import { chunks, groupBy } from "../../system/collections.js";
import type { Sample } from "./cases.js";
import type { Answers, Detector, Verdict } from "./detectors/detector.js";

const BLOCK_SIZES = [2, 3, 4, 6, 8, 12];

/** How a detector does on the injection classes. For moulds, all but `rowWiseAccuracy` is about held-out families. */
export interface InjectionResult {
  /** The share with the right class. */
  accuracy: number;
  /** The same on new fills of the training moulds, which is what a split by row would report. */
  rowWiseAccuracy?: number;
  classes: Record<string, { samples: number; precision: number; recall: number }>;
  /** By true class, then by predicted class. */
  confusion: Record<string, Record<string, number>>;
  /** Classes that the exam has, and the detector never names. */
  neverPredicted: string[];
  /** Of the flaws answered in every frame: the right class in all, one class in all, and the right class in each. */
  frames?: { flaws: number; right: number; same: number; byFrame: Record<string, number> };
  /** Endpoints cut into blocks that are judged one by one. A size of null is the whole file. */
  blocks?: { size: number | null; found: number; falseAlarms: number }[];
}

interface Classified extends Sample {
  truth: string;
  predicted: string;
}

function classOf({ of }: Sample): string | undefined {
  const injection = flawClassOf(of.pair);
  return of.pair.language && injection ? cweOf(injection) : undefined;
}

/** A detector that names no class is given the pair's. */
function predictedClass(sample: Sample, { vulnerable, cwe }: Verdict): string {
  return vulnerable ? (cwe ?? (classOf(sample) as string)) : "safe";
}

function accuracyOf(some: readonly Classified[]): number {
  return mean(some.map(({ truth, predicted }) => Number(truth === predicted)));
}

function frameTest(exam: readonly Classified[]): InjectionResult["frames"] {
  const framed = exam.filter(({ of, side }) => of.pair.mould && side === "vulnerable");
  const byFrame = groupBy(framed, ({ of }) => of.pair.mould?.frame as string);
  const flaws = [
    ...groupBy(framed, ({ of: { pair } }) => [pair.cluster, pair.language, pair.mould?.fill].join()).values(),
  ].filter(({ length }) => length === byFrame.size);
  if (!flaws.length) return undefined;
  return {
    flaws: flaws.length,
    right: mean(flaws.map((frames) => Number(accuracyOf(frames) === 1))),
    same: mean(flaws.map((frames) => Number(frames.every(({ predicted }) => predicted === frames[0].predicted)))),
    byFrame: Object.fromEntries([...byFrame].map(([frame, some]) => [frame, accuracyOf(some)])),
  };
}

async function blockSweep(detector: Detector, exam: readonly Classified[]): Promise<InjectionResult["blocks"]> {
  const endpoints = exam.filter(({ of: { pair } }) => pair.mould?.frame === "endpoint" && pair.mould.fill === 0);
  if (!endpoints.length || !(detector.runnable || detector.role === "shortcut")) return undefined;
  const blocks = [...BLOCK_SIZES, null].flatMap((size) =>
    endpoints.flatMap((whole) => {
      const { of, side } = whole;
      const lines = of.pair[side].split("\n").filter((line) => line.trim());
      return [...chunks(lines, size ?? lines.length)].map((block) => {
        const code = { [side]: block.join("\n") };
        const cut = { ...of, pair: { ...of.pair, ...code }, text: { ...of.text, ...code } };
        return { size, whole, side, of: cut, variant: `blocks of ${size}` };
      });
    }),
  );
  const answers = await detector.answer(blocks);
  const flagged = blocks.flatMap((block, at) =>
    answers[at]?.vulnerable ? { ...block, predicted: predictedClass(block, answers[at]) } : [],
  );
  return [...BLOCK_SIZES, null].map((size) => {
    const hit = new Set(
      flagged
        .filter((block) => block.size === size && (block.side === "patched" || block.predicted === block.whole.truth))
        .map(({ whole }) => whole),
    );
    const share = (wanted: Sample["side"]) =>
      mean(endpoints.filter(({ side }) => side === wanted).map((whole) => Number(hit.has(whole))));
    return { size, found: share("vulnerable"), falseAlarms: share("patched") };
  });
}

/** Undefined unless the exam has injection flaws in web languages. `samples` and `answers` run in parallel. */
export async function injectionResultOf(
  detector: Detector,
  samples: readonly Sample[],
  answers: Answers,
): Promise<InjectionResult | undefined> {
  const all = samples.flatMap((sample, at): Classified[] => {
    const [cwe, verdict] = [classOf(sample), answers[at]];
    return cwe && verdict
      ? [{ ...sample, truth: sample.side === "vulnerable" ? cwe : "safe", predicted: predictedClass(sample, verdict) }]
      : [];
  });
  if (!all.length) return undefined;
  const isRowWise = ({ of }: Sample) => of.pair.mould && of.group === "random-id";
  const [exam, rowWise] = [all.filter((sample) => !isRowWise(sample)), all.filter(isRowWise)];
  const [byTruth, byPrediction] = [groupBy(exam, ({ truth }) => truth), groupBy(exam, ({ predicted }) => predicted)];
  const present = injectionLabels().filter((name) => byTruth.has(name));
  const row = (name: string) => byTruth.get(name) ?? [];
  return {
    accuracy: accuracyOf(exam),
    rowWiseAccuracy: rowWise.length ? accuracyOf(rowWise) : undefined,
    classes: Object.fromEntries(
      present.map((name) => [
        name,
        {
          samples: row(name).length,
          precision: accuracyOf(byPrediction.get(name) ?? []),
          recall: accuracyOf(row(name)),
        },
      ]),
    ),
    confusion: Object.fromEntries(
      present.map((name) => [
        name,
        Object.fromEntries(
          injectionLabels().map((column) => [column, row(name).filter(({ predicted }) => predicted === column).length]),
        ),
      ]),
    ),
    neverPredicted: present.filter((name) => !byPrediction.has(name)),
    frames: frameTest(exam),
    blocks: await blockSweep(detector, exam),
  };
}
