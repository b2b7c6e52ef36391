import type { FeatureSet } from "../../../embedding/encoder.js";
import { lowerBound } from "../../../math/vectors.js";
import type { Suspect } from "./guess.js";

/** A multinomial logistic regression. Each role's score is its log odds against `neither`. */
export interface Scorer {
  roles: readonly Suspect[];
  /** The features that have weights, sorted. A feature's slot is its place here, and the slot after them is the bias. */
  vocabulary: Int32Array;
  /** For each slot, a weight for each role. */
  weights: Float32Array;
}

export interface Score {
  suspected: Suspect;
  /** The log odds of the suspected role against all other answers. */
  logit: number;
}

/** The slots of the features that have any, and last the bias. */
export function slotsOf(vocabulary: Int32Array, features: FeatureSet): Int32Array {
  const slots: number[] = [];
  for (const feature of features) {
    const slot = lowerBound(vocabulary, feature);
    if (vocabulary[slot] === feature) slots.push(slot);
  }
  return Int32Array.from([...slots, vocabulary.length]);
}

/** Fills `scores` with the sum of the slots' weights. */
export function addUp(weights: Float32Array, slots: ArrayLike<number>, scores: Float64Array): void {
  scores.fill(0);
  for (let at = 0; at < slots.length; at++)
    for (let role = 0, first = slots[at] * scores.length; role < scores.length; role++)
      scores[role] += weights[first + role];
}

export function scoreOf({ roles, vocabulary, weights }: Scorer, features: FeatureSet): Score {
  const scores = new Float64Array(roles.length);
  addUp(weights, slotsOf(vocabulary, features), scores);
  const best = scores.indexOf(Math.max(...scores));
  const others = scores.reduce((odds, score, role) => (role === best ? odds : odds + Math.exp(score)), 1);
  return { suspected: roles[best], logit: scores[best] - Math.log(others) };
}
