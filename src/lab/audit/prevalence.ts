// A balanced exam hides how a detector does where flaws are rare. Its negatives are patched twins, not ordinary functions.

import { clusteredIntervals } from "../../math/clustered.js";
import { type Interval, upperBound } from "../../math/inference.js";
import { precisionAt, recallAtFpr } from "../../math/operating-points.js";
import { KenscanError } from "../../system/errors.js";
import { count, grouped } from "../../system/text.js";
import { byFix } from "./fixes.js";
import { type Outcome, ROUNDS, ratesOf } from "./metrics.js";

/** With fewer false alarms than this, resampling cannot show how many more there might have been. */
const FEW_ALARMS = 5;

export interface Rarity {
  /** The share of functions that are flawed. The default, 0.03, is about PrimeVul's. */
  prevalence: number;
  /** The false-positive rate at which recall is read. The default, 0.005, is that of PrimeVul's VD-S. */
  maxFpr: number;
}

export function rarityOf({ prevalence = 0.03, maxFpr = 0.005 }: Partial<Rarity>): Rarity {
  for (const [option, value] of Object.entries({ "--prevalence": prevalence, "--max-fpr": maxFpr }))
    if (!(value > 0 && value < 1)) throw new KenscanError(`${option} must lie between 0 and 1, such as 0.01 for 1%`);
  return { prevalence, maxFpr };
}

export interface AtPrevalence {
  prevalence: number;
  /** The share of its alerts that would be right. */
  precision: number;
  interval: Interval;
  /** Why there is no figure. */
  reason?: string;
}

export interface AtFpr {
  maxFpr: number;
  recall: number;
  /** Of the recall. The threshold is chosen anew in each resample. */
  interval: Interval;
  /** 1 − recall, which is VD-S when `maxFpr` is 0.005. */
  missRate: number;
  /** Scores above this are flagged. As in VD-S, it is read from the exam. */
  threshold: number;
  /** Why there is no figure. */
  reason?: string;
}

function answeredIn(outcomes: readonly Outcome[]): Outcome[] {
  return outcomes.filter(({ vulnerable, patched }) => vulnerable || patched);
}

function missingSide(outcomes: readonly Outcome[]): string | undefined {
  if (!outcomes.some(({ vulnerable }) => vulnerable)) return "it answered no vulnerable function";
  return outcomes.some(({ patched }) => patched) ? undefined : "it answered no patched function";
}

export function atPrevalence(outcomes: readonly Outcome[], { prevalence }: Rarity, seed: number): AtPrevalence {
  const statistics = (some: readonly Outcome[]) => {
    const { fnr, patchFpr } = ratesOf(some);
    return { precision: precisionAt(prevalence, 1 - fnr, patchFpr) };
  };
  const { precision } = statistics(outcomes);
  if (Number.isNaN(precision))
    return { prevalence, precision, interval: [NaN, NaN], reason: missingSide(outcomes) ?? "it flags nothing" };

  const fixes = byFix(answeredIn(outcomes));
  const [lower, upper] = clusteredIntervals(fixes, statistics, { seed, rounds: ROUNDS }).precision;
  const withPatches = fixes.filter((fix) => fix.some(({ patched }) => patched));
  const alarms = withPatches.filter((fix) => fix.some(({ patched }) => patched?.vulnerable)).length;
  const cautious = precisionAt(prevalence, 1 - ratesOf(outcomes).fnr, upperBound(alarms, withPatches.length));
  return { prevalence, precision, interval: [alarms < FEW_ALARMS ? Math.min(lower, cautious) : lower, upper] };
}

function whyNoCurve(outcomes: readonly Outcome[], maxFpr: number): string | undefined {
  const verdicts = outcomes.flatMap(({ vulnerable, patched }) => [vulnerable ?? [], patched ?? []].flat());
  const unscored = verdicts.filter(({ score }) => score === undefined).length;
  if (unscored === verdicts.length) return "it gave no scores";
  if (unscored) return `it gave no score with ${count(unscored, "answer")}`;
  const [negatives, needed] = [outcomes.filter(({ patched }) => patched).length, Math.ceil(1 / maxFpr)];
  return negatives < needed
    ? `it answered ${count(negatives, "patched function")}, and a false-positive rate of ${maxFpr} needs ${grouped(needed)}`
    : undefined;
}

export function atFpr(outcomes: readonly Outcome[], { maxFpr }: Rarity, seed: number): AtFpr {
  const reason = missingSide(outcomes) ?? whyNoCurve(outcomes, maxFpr);
  if (reason) return { maxFpr, recall: NaN, interval: [NaN, NaN], missRate: NaN, threshold: NaN, reason };
  const statistics = (some: readonly Outcome[]) => {
    const [positives, negatives]: number[][] = [[], []];
    for (const { vulnerable, patched } of some) {
      if (vulnerable) positives.push(vulnerable.score as number);
      if (patched) negatives.push(patched.score as number);
    }
    return recallAtFpr(positives, negatives, maxFpr);
  };
  const { recall, threshold } = statistics(outcomes);
  const interval = clusteredIntervals(byFix(answeredIn(outcomes)), statistics, { seed, rounds: ROUNDS }).recall;
  return { maxFpr, recall, interval, missRate: 1 - recall, threshold };
}
