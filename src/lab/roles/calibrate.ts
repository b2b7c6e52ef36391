import { type Calibration, type Reading, STEP_FEATURES, stepsOf } from "../../detectors/injection/roles/calibration.js";
import type { Question } from "../../detectors/injection/roles/questions.js";
import { decileEdges } from "../../embedding/geometry/zones.js";
import { fitLogistic } from "../../math/logistic.js";
import { sum } from "../../math/statistics.js";
import { groupBy } from "../../system/collections.js";
import type { RoleExample } from "./example.js";

/** An example, as read by a scorer that had seen nothing of its family. */
export interface HeldOut {
  example: RoleExample;
  reading: Reading;
}

/** The share of a scan's questions that are taken to have a role. Model files hold far more, since they list little else. */
export const BASE_RATES: Record<Question, number> = { sink: 0.03, source: 0.01, marker: 0.2 };
/** A guess must be more likely right than wrong, and `neither` no more likely wrong than a question of which nothing is known. */
const GUESS_FROM = 0.5;
const COST = 5;

/** Weights that bring the share of the examples with a role to the base rate. They average 1. */
export function weightsAt(baseRate: number, examples: readonly RoleExample[]): number[] {
  const share = examples.filter(({ role }) => role !== "neither").length / examples.length;
  return examples.map(({ role }) => (role === "neither" ? (1 - baseRate) / (1 - share) : baseRate / share));
}

export function calibrate(question: Question, heldOut: readonly HeldOut[]): Calibration {
  const edges = decileEdges(heldOut.map(({ reading }) => reading.distance));
  const costs = weightsAt(
    BASE_RATES[question],
    heldOut.map(({ example }) => example),
  );
  const steps = heldOut.map(({ reading }) => stepsOf(reading, edges));
  const keys = steps.map(String);
  const curveOf = (labels: boolean[]) => {
    // Few rows differ, so equal ones are fitted as one.
    const groups = [...groupBy(steps.keys(), (at) => `${labels[at]} ${keys[at]}`).values()];
    return fitLogistic(
      groups.map(([first]) => steps[first]),
      groups.map(([first]) => labels[first]),
      STEP_FEATURES,
      groups.map((group) => COST * sum(group.map((at) => costs[at]))),
    );
  };
  return {
    edges,
    suspicion: curveOf(heldOut.map(({ example }) => example.role !== "neither")),
    support: curveOf(heldOut.map(({ example, reading }) => example.role === reading.suspected)),
    guessFrom: GUESS_FROM,
    clearUpTo: BASE_RATES[question],
  };
}
