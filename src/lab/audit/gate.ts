import type { Interval } from "../../math/inference.js";
import { KenscanError } from "../../system/errors.js";
import { count } from "../../system/text.js";
import { closestShortcut } from "./comparisons.js";
import type { Rates } from "./metrics.js";
import type { AuditResults, DetectorResult } from "./results.js";

interface Figure {
  value: number;
  interval: Interval;
  /** Why there is no value. */
  reason?: string;
}

function rate(name: keyof Rates): (result: DetectorResult) => Figure {
  return (result) => ({ value: result[name], interval: result.intervals[name] });
}

const GATED = {
  accuracy: rate("accuracy"),
  f1: rate("f1"),
  pairExact: rate("pairExact"),
  pairEdge: rate("pairEdge"),
  precision: ({ atPrevalence }: DetectorResult): Figure => ({ ...atPrevalence, value: atPrevalence.precision }),
  recallAtFpr: ({ atFpr }: DetectorResult): Figure => ({ ...atFpr, value: atFpr.recall }),
  lead({ overShortcuts }: DetectorResult): Figure {
    const closest = closestShortcut(overShortcuts)?.[1];
    return { value: closest?.lead ?? NaN, interval: closest?.interval ?? [NaN, NaN] };
  },
};

export interface Floor {
  metric: keyof typeof GATED;
  least: number;
}

/** Reads "0.6", which is about accuracy, or "pairExact=0.3". */
export function parseFloor(text: string): Floor {
  const [, name = "accuracy", value] = /^(?:(\w+)=)?(\d*\.?\d+)$/.exec(text) ?? [];
  const names = Object.keys(GATED) as Floor["metric"][];
  const metric = names.find((known) => known === name);
  if (!metric || !(Number(value) <= 1))
    throw new KenscanError(`"${text}" is no floor; give a fraction, alone for accuracy or after ${names.join("=, ")}=`);
  return { metric, least: Number(value) };
}

/** A score on pairs that a detector was trained on proves nothing, so it fails. */
function shortfallsOf(name: string, result: DetectorResult, floors: readonly Floor[]): string[] {
  if (result.trainedOnExam) return [`${name} was trained on ${count(result.trainedOnExam, "pair")} of the exam`];
  return floors.flatMap(({ metric, least }) => {
    const { value, reason = "it gave too few answers" } = GATED[metric](result);
    if (Number.isNaN(value)) return `${name} has no ${metric}: ${reason}`;
    return value < least ? `${name} has ${metric} ${value.toFixed(4)}, under ${least}` : [];
  });
}

/** Why the audited detectors do not pass. */
export function shortfalls({ detectors }: AuditResults, floors: readonly Floor[]): string[] {
  return Object.entries(floors.length ? detectors : {}).flatMap(([name, result]) => shortfallsOf(name, result, floors));
}

/** The detectors that clear every floor, but may have done so by comparing the two sides. */
export function suspectPasses(results: AuditResults, floors: readonly Floor[]): string[] {
  return Object.entries(floors.length ? results.detectors : {})
    .filter(([name, result]) => result.twinAgreement?.suspicious && !shortfallsOf(name, result, floors).length)
    .map(([name]) => `${name} clears the floors, but answers like one that compares the two sides of a pair`);
}

/** The floors that a detector clears by less than the exam can show. */
export function narrowPasses({ detectors }: AuditResults, floors: readonly Floor[]): string[] {
  return Object.entries(detectors).flatMap(([name, result]) =>
    floors.flatMap(({ metric, least }) => {
      const { value, interval } = GATED[metric](result);
      return !result.trainedOnExam && value >= least && interval[0] < least
        ? `${name} has ${metric} ${value.toFixed(4)}, but its interval reaches down to ${interval[0].toFixed(4)}, under ${least}`
        : [];
    }),
  );
}
