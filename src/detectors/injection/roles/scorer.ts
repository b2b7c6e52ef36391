import type { FeatureSet } from "../../../embedding/encoder.js";
import { type LogisticWeights, logitOf } from "../../../math/logistic.js";
import { lowerBound } from "../../../math/vectors.js";
import type { Question } from "./features.js";
import { SUSPECTS, type Suspect } from "./guess.js";

/** One logistic regression for each role, against all the others. */
export interface Scorer {
  /** The features that have weights, sorted. */
  vocabulary: Int32Array;
  /** In the order of `SUSPECTS`. The slot after the vocabulary's is that of every other feature, and weighs nothing. */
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

/** What goes into a call can only reach a sink, and what comes out can only be from a source. */
export function canAnswer(role: Suspect, question: Question): boolean {
  return (role === "source") !== (question === "sink");
}

export function scoreOf({ vocabulary, weights }: Scorer, features: FeatureSet, question: Question): Score {
  const slots = slotsOf(vocabulary, features);
  const scores = SUSPECTS.flatMap((suspected, at) =>
    canAnswer(suspected, question) ? [{ suspected, logit: logitOf(weights[at], slots) }] : [],
  );
  return scores.reduce((best, score) => (score.logit > best.logit ? score : best));
}
