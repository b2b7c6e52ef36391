import { clusteredIntervals } from "../../math/clustered.js";
import type { Interval } from "../../math/inference.js";
import type { Case } from "./cases.js";
import type { Verdict } from "./detectors/detector.js";
import { byFix } from "./fixes.js";

export const ROUNDS = 1_000;

/** A detector's verdicts on both sides of a pair. */
export interface Outcome {
  of: Case;
  vulnerable?: Verdict;
  patched?: Verdict;
}

/** Fractions of the answers given. NaN where there are none; results.json has null. */
export interface Rates {
  accuracy: number;
  f1: number;
  /** Patched sides called vulnerable. */
  patchFpr: number;
  /** Vulnerable sides missed. */
  fnr: number;
  /** Of the pairs with two answers: both right, both wrong, and the difference, which is 0 for a coin. */
  pairExact: number;
  pairReversed: number;
  pairEdge: number;
}

export interface Metrics extends Rates {
  /** Sides with an answer, and without. */
  answered: number;
  missing: number;
  /** The independent units among its answers: pairs joined by CVE or commit. */
  fixes: number;
  /** 95%, from resampling whole fixes. */
  intervals: Record<keyof Rates, Interval>;
}

export function ratesOf(outcomes: readonly Outcome[]): Rates {
  let [caught, missed, alarms, cleared, whole, exact, reversed] = [0, 0, 0, 0, 0, 0, 0];
  for (const { vulnerable, patched } of outcomes) {
    if (vulnerable?.vulnerable) caught++;
    else if (vulnerable) missed++;
    if (patched?.vulnerable) alarms++;
    else if (patched) cleared++;
    if (!vulnerable || !patched) continue;
    whole++;
    if (vulnerable.vulnerable && !patched.vulnerable) exact++;
    if (!vulnerable.vulnerable && patched.vulnerable) reversed++;
  }
  return {
    accuracy: (caught + cleared) / (caught + missed + alarms + cleared),
    f1: (2 * caught) / (2 * caught + missed + alarms),
    patchFpr: alarms / (alarms + cleared),
    fnr: missed / (caught + missed),
    pairExact: exact / whole,
    pairReversed: reversed / whole,
    pairEdge: (exact - reversed) / whole,
  };
}

export function metricsOf(outcomes: readonly Outcome[], seed: number): Metrics {
  const given = outcomes.filter(({ vulnerable, patched }) => vulnerable || patched);
  const answered = given.length + given.filter(({ vulnerable, patched }) => vulnerable && patched).length;
  const fixes = byFix(given);
  return {
    ...ratesOf(given),
    answered,
    missing: 2 * outcomes.length - answered,
    fixes: fixes.length,
    intervals: clusteredIntervals(fixes, ratesOf, { seed, rounds: ROUNDS }),
  };
}
