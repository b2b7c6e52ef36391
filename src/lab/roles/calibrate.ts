import { type Calibration, type Reading, STEP_FEATURES, stepsOf } from "../../detectors/injection/roles/calibration.js";
import type { Question } from "../../detectors/injection/roles/questions.js";
import { decileEdges } from "../../embedding/geometry/zones.js";
import { fitLogistic } from "../../math/logistic.js";
import { sum } from "../../math/statistics.js";
import { groupBy } from "../../system/collections.js";
import type { RoleExample } from "./example.js";
import { BASE_RATES, weightsAt } from "./weights.js";

/** An example, as read by a scorer that had seen nothing of its family. */
export interface HeldOut {
  example: RoleExample;
  reading: Reading;
}

const COST = 5;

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
    // What is cleared is not even a blind spot, so it must be well under the base rate.
    clearUpTo: BASE_RATES[question] / 2,
  };
}
