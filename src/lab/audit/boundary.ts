import { byZone, type Zone } from "../../embedding/geometry/zones.js";
import { clusteredIntervals } from "../../math/clustered.js";
import { type Interval, spearman } from "../../math/inference.js";
import { fitRidge } from "../../math/ridge.js";
import { auroc, mean } from "../../math/statistics.js";
import { range } from "../../system/collections.js";
import { type AbstentionStep, abstentionOf } from "./abstention.js";
import { byFix } from "./fixes.js";
import { accuracyOf, confidenceOf, deciles, type Judged } from "./judged.js";

const ROUNDS = 200;
const COVERAGE_STEPS = 20;
const MIN_CALIBRATION = 100;
const PENALTY = 30;

export interface Slice {
  samples: number;
  distance: number;
  accuracy: number;
  patchFpr: number;
  fnr: number;
  confidence: number;
}

/** How well one measure of risk puts a detector's errors first. */
export interface Ranking {
  auroc: number;
  interval: Interval;
  spearman: number;
  /** The error rate among the least risky share of the samples. */
  riskCoverage: { coverage: number; risk: number }[];
}

/** Whether a detector does worse farther from the training data. */
export interface Boundary {
  bins: Slice[];
  zones: Record<Zone, Slice & { interval: Interval }>;
  /** Accuracy against coverage, for each decile of calibration distance beyond which it might abstain. */
  abstention: AbstentionStep[];
  /** `confidence` needs scores. `combined` joins distance, proximity and confidence, and needs answers on calibration data. */
  errorRanking: { distance: Ranking; confidence?: Ranking; combined?: Ranking };
}

function sliceOf(some: readonly Judged[]): Slice {
  const errorsOn = (wanted: Judged["side"]) => 1 - accuracyOf(some.filter(({ side }) => side === wanted));
  return {
    samples: some.length,
    distance: mean(some.map(({ distance }) => distance)),
    accuracy: accuracyOf(some),
    patchFpr: errorsOn("patched"),
    fnr: errorsOn("vulnerable"),
    confidence: mean(some.map(confidenceOf)),
  };
}

function rankingOf(judged: readonly Judged[], riskOf: (sample: Judged) => number, seed: number): Ranking {
  const rated = judged.map((sample) => ({ ...sample, risk: riskOf(sample) }));
  const area = (some: Readonly<typeof rated>) => {
    const risks: number[][] = [[], []];
    for (const { wrong, risk } of some) risks[Number(wrong)].push(risk);
    return { auroc: auroc(risks[1], risks[0]) };
  };
  const sorted = rated.toSorted((a, b) => a.risk - b.risk);
  return {
    ...area(rated),
    interval: clusteredIntervals(byFix(rated), area, { seed, rounds: ROUNDS }).auroc,
    spearman: spearman(
      rated.map(({ risk }) => risk),
      rated.map(({ wrong }) => Number(wrong)),
    ),
    riskCoverage: range(COVERAGE_STEPS).map((step) => {
      const coverage = (step + 1) / COVERAGE_STEPS;
      return { coverage, risk: 1 - accuracyOf(sorted.slice(0, Math.ceil(coverage * sorted.length))) };
    }),
  };
}

/** Proximity counts by whether it agrees with the verdict. */
function warningSigns(sample: Judged): number[] {
  const sign = sample.verdict.vulnerable ? 1 : -1;
  const { classMargin, nearestMargin } = sample.proximity;
  return [sample.distance, confidenceOf(sample) || 0, sign * classMargin, sign * nearestMargin];
}

export function boundaryOf(exam: readonly Judged[], calibration: readonly Judged[], seed: number): Boundary {
  const combine =
    calibration.length >= MIN_CALIBRATION &&
    fitRidge(
      calibration.map(warningSigns),
      calibration.map(({ wrong }) => Number(wrong)),
      PENALTY,
    );
  return {
    bins: deciles(exam, ({ distance }) => distance).map(sliceOf),
    zones: byZone((wanted) => {
      const inZone = exam.filter(({ zone }) => zone === wanted);
      const { accuracy } = clusteredIntervals(byFix(inZone), (some) => ({ accuracy: accuracyOf(some) }), {
        seed,
        rounds: ROUNDS,
      });
      return { ...sliceOf(inZone), interval: accuracy };
    }),
    abstention: abstentionOf(exam, seed),
    errorRanking: {
      distance: rankingOf(exam, ({ distance }) => distance, seed),
      ...(exam.every(confidenceOf) && { confidence: rankingOf(exam, (sample) => -confidenceOf(sample), seed) }),
      ...(combine && { combined: rankingOf(exam, (sample) => combine(warningSigns(sample)), seed) }),
    },
  };
}
