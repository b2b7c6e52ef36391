import type { FeatureSet } from "../../../embedding/encoder.js";
import { type LogisticWeights, logitOf } from "../../../math/logistic.js";
import { lowerBound } from "../../../math/vectors.js";
import type { Suspect } from "./guess.js";

/** One logistic regression for each role that may answer a question, against all the others. */
export interface Scorer {
  roles: readonly Suspect[];
  /** The features that have weights of their own, sorted. All the others share the slot after these. */
  vocabulary: Int32Array;
  weights: LogisticWeights[];
}

export interface Score {
  suspected: Suspect;
  logit: number;
}

export function slotsOf(vocabulary: Int32Array, features: FeatureSet): Int32Array {
  return features.map((feature) => {
    const slot = lowerBound(vocabulary, feature);
    return vocabulary[slot] === feature ? slot : vocabulary.length;
  });
}

export function scoreOf({ roles, vocabulary, weights }: Scorer, features: FeatureSet): Score {
  const slots = slotsOf(vocabulary, features);
  const logits = weights.map((ofRole) => logitOf(ofRole, slots));
  const logit = Math.max(...logits);
  return { suspected: roles[logits.indexOf(logit)], logit };
}
