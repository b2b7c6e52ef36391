// The paper's dual architecture: a frozen encoder says how far a function is from the training data, and the detector
// answers only where that is near. The edges come from calibration data, so the exam has no say in them.

import { isNear, type Zone, zoneOfDecile } from "../../embedding/geometry/zones.js";
import { clusteredIntervals } from "../../math/clustered.js";
import type { Interval } from "../../math/inference.js";
import { range } from "../../system/collections.js";
import { byFix } from "./fixes.js";
import type { Judged } from "./judged.js";
import { ROUNDS } from "./metrics.js";

const DECILES = 10;

interface Kept {
  /** The share of its answers that is kept. */
  coverage: number;
  /** Of the kept answers, and of the others. */
  accuracy: number;
  abstainedAccuracy: number;
  /** `accuracy` minus that of all its answers. */
  gain: number;
}

/** What is left when a detector abstains beyond one decile of calibration distance. */
export interface AbstentionStep extends Kept {
  /** The farthest that is answered, from 1 to 10, and its zone. */
  decile: number;
  zone: Zone;
  /** Whether a scan would take a model's verdict there. */
  near: boolean;
  samples: number;
  intervals: Record<keyof Kept, Interval>;
}

/** One fix's answers, and the right ones among them. */
type Tally = Record<"kept" | "keptRight" | "all" | "allRight", number>;

function tallyOf(fix: readonly Judged[], farthest: number): Tally {
  const kept = fix.filter(({ decile }) => decile <= farthest);
  const rightIn = (some: readonly Judged[]) => some.filter(({ wrong }) => !wrong).length;
  return { kept: kept.length, keptRight: rightIn(kept), all: fix.length, allRight: rightIn(fix) };
}

function keptOf(tallies: readonly Tally[]): Kept {
  let [kept, keptRight, all, allRight] = [0, 0, 0, 0];
  for (const tally of tallies) {
    kept += tally.kept;
    keptRight += tally.keptRight;
    all += tally.all;
    allRight += tally.allRight;
  }
  return {
    coverage: kept / all,
    accuracy: keptRight / kept,
    abstainedAccuracy: (allRight - keptRight) / (all - kept),
    gain: keptRight / kept - allRight / all,
  };
}

export function abstentionOf(exam: readonly Judged[], seed: number): AbstentionStep[] {
  const fixes = byFix(exam);
  const deciles = range(DECILES).map((at) => at + 1);
  const tallies = fixes.map((fix) => deciles.map((decile) => tallyOf(fix, decile)));
  // One resampling serves every step, under names such as "6 accuracy".
  const statistics = (some: readonly Tally[][]) =>
    Object.fromEntries(
      deciles.flatMap((decile, at) =>
        Object.entries(keptOf(some.map((steps) => steps[at]))).map(([name, value]) => [`${decile} ${name}`, value]),
      ),
    );
  const clusters = tallies.map((steps) => [steps]);
  const intervals = clusteredIntervals(clusters, statistics, { seed, rounds: ROUNDS });
  return deciles.map((decile, at) => ({
    decile,
    zone: zoneOfDecile(decile),
    near: isNear(zoneOfDecile(decile)),
    samples: exam.filter((sample) => sample.decile <= decile).length,
    ...keptOf(tallies.map((steps) => steps[at])),
    intervals: {
      coverage: intervals[`${decile} coverage`],
      accuracy: intervals[`${decile} accuracy`],
      abstainedAccuracy: intervals[`${decile} abstainedAccuracy`],
      gain: intervals[`${decile} gain`],
    },
  }));
}

/** The last step within a zone: the detector answers there and nearer. */
export function stepUpTo(steps: readonly AbstentionStep[], zone: Zone): AbstentionStep {
  return steps.findLast((step) => step.zone === zone) as AbstentionStep;
}

/** The step at which a scan abstains. */
export function stepOfScans(steps: readonly AbstentionStep[]): AbstentionStep {
  return steps.findLast(({ near }) => near) as AbstentionStep;
}
