import { decileOf, isNear, zoneOf } from "../../../embedding/geometry/zones.js";
import { type LogisticWeights, logitOf, sigmoid } from "../../../math/logistic.js";
import { range } from "../../../system/collections.js";
import type { RoleGuess } from "./guess.js";
import type { Score } from "./scorer.js";

/** What a signature's score and distances are worth, as measured on libraries that the scorer had not seen. */
export interface Calibration {
  /** Between the deciles of distance. */
  edges: number[];
  /** From `stepsOf` to a guess's fields of the same names. */
  suspicion: LogisticWeights;
  support: LogisticWeights;
  /** The greatest suspicion at which `neither` is guessed. */
  clearUpTo: number;
}

export interface Reading extends Score {
  /** To the nearest reference. */
  distance: number;
  /** How much nearer the nearest reference with a role is than the nearest without one. */
  lean: number;
}

/**
 * The least support at which the suspected role is guessed. A guess only makes a review item, and only where outside
 * data gets there, so four wrong ones are worth one that is right.
 */
const GUESS_FROM = 0.2;

const LOGIT_STEPS = range(57).map((step) => step / 4 - 9);
const LEAN_STEPS = range(21).map((step) => (step - 10) / 20);
const DECILE_STEPS = range(9).map((step) => step + 1);
/** Distance makes a high score less sure, and a low one too, so each has steps of its own. */
const HIGH_LOGIT = -2;
/** A feature for each side of each step. */
export const STEP_FEATURES = 2 * (LOGIT_STEPS.length + LEAN_STEPS.length + 2 * DECILE_STEPS.length);

/** Which side of each step a reading lies on, so that a regression can fit any smooth curve to its numbers. */
export function stepsOf({ logit, distance, lean }: Reading, edges: readonly number[]): Int32Array {
  const decile = decileOf(distance, edges);
  const steps = new Int32Array(STEP_FEATURES / 2);
  let at = 0;
  const climb = (value: number, marks: readonly number[]) => {
    for (let mark = 0; mark < marks.length; mark++, at++) steps[at] = 2 * at + (value > marks[mark] ? 1 : 0);
  };
  climb(logit, LOGIT_STEPS);
  climb(lean, LEAN_STEPS);
  climb(logit > HIGH_LOGIT ? decile : 0, DECILE_STEPS);
  climb(logit > HIGH_LOGIT ? 0 : decile, DECILE_STEPS);
  return steps;
}

export function guessOf(reading: Reading, calibration: Calibration): RoleGuess {
  const { suspected, distance } = reading;
  const { edges, clearUpTo } = calibration;
  const zone = zoneOf(distance, edges);
  const steps = stepsOf(reading, edges);
  const suspicion = sigmoid(logitOf(calibration.suspicion, steps));
  const support = sigmoid(logitOf(calibration.support, steps));
  const abstention = { role: null, suspected, suspicion, support, zone, distance };
  if (!isNear(zone)) return abstention;
  if (support >= GUESS_FROM) return { ...abstention, role: suspected };
  return suspicion <= clearUpTo ? { ...abstention, role: "neither" } : abstention;
}
