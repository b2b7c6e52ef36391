import { type PairedTest, pairedTest } from "../../math/clustered.js";
import { holm } from "../../math/inference.js";
import { SIDES } from "../dataset/pairs.js";
import { byFix } from "./fixes.js";
import { type Outcome, ROUNDS } from "./metrics.js";

const LEVEL = 0.05;

/** How much more accurate one detector is than another, on the sides that both answered. */
export interface Lead extends Omit<PairedTest, "difference"> {
  lead: number;
  samples: number;
}

/** Two audited detectors. The first is the more accurate on the sides that both answered. */
export interface Comparison extends Lead {
  first: string;
  second: string;
  /** By Holm's method, over all of the audit's comparisons. */
  adjustedP: number;
}

export function isMeasurable({ lead, p }: Lead): boolean {
  return lead > 0 && p < LEVEL;
}

/** The lists run in parallel. */
export function leadOver(own: readonly Outcome[], rival: readonly Outcome[], seed: number): Lead {
  const shared = own.flatMap((outcome, at) =>
    SIDES.flatMap((side) => {
      const [first, second, truth] = [outcome[side], rival[at][side], side === "vulnerable"];
      if (!first || !second) return [];
      return { of: outcome.of, right: [first.vulnerable === truth, second.vulnerable === truth] as const };
    }),
  );
  const clusters = byFix(shared).map((fix) => fix.map(({ right }) => right));
  const { difference, ...test } = pairedTest(clusters, { seed, rounds: ROUNDS });
  return { lead: difference, ...test, samples: shared.length };
}

/** Every two detectors that answered some of the same sides. */
export function comparisonsOf(outcomes: ReadonlyMap<string, readonly Outcome[]>, seed: number): Comparison[] {
  const detectors = [...outcomes];
  const compared = detectors
    .flatMap(([first, own], at) =>
      detectors.slice(at + 1).map(([second, rival]) => ({ first, second, ...leadOver(own, rival, seed) })),
    )
    .filter(({ samples }) => samples)
    .map((one): Omit<Comparison, "adjustedP"> => {
      const { first, second, lead, interval } = one;
      return lead < 0
        ? { ...one, first: second, second: first, lead: -lead, interval: [-interval[1], -interval[0]] }
        : one;
    });
  const adjusted = holm(compared.map(({ p }) => p));
  return compared.map((one, at) => ({ ...one, adjustedP: adjusted[at] }));
}

/** The shortcut that a detector leads by least. Undefined for a shortcut, and for a detector with no answers. */
export function closestShortcut(overShortcuts: Record<string, Lead>): [name: string, lead: Lead] | undefined {
  return Object.entries(overShortcuts)
    .filter(([, { samples }]) => samples)
    .sort(([, a], [, b]) => a.lead - b.lead)[0];
}
