import { featuresOf } from "../../detectors/injection/roles/features.js";
import type { Role, Suspect } from "../../detectors/injection/roles/guess.js";
import { type Scorer, slotsOf } from "../../detectors/injection/roles/scorer.js";
import { wordsIn } from "../../detectors/injection/roles/words.js";
import { type FeatureSet, toFeatureSet } from "../../embedding/encoder.js";
import { sum } from "../../math/statistics.js";
import { groupBy } from "../../system/collections.js";
import type { RoleExample } from "./example.js";
import { fitSoftmax } from "./softmax.js";
import { sharesOf, weightsAt } from "./weights.js";

/** A feature of one library says nothing of the next. */
const MIN_FAMILIES = 3;
/** The scorer learns as if this share of the questions had a role. */
export const TRAINING_RATE = 0.15;
/** A family with more questions of a role than this shares its weight among them, in part. */
const FULL_WEIGHT_UP_TO = 20;

/** Each fold's fit would work them out again. */
const knownFeatures = new WeakMap<RoleExample, FeatureSet>();

function featuresOfExample(example: RoleExample): FeatureSet {
  const features = knownFeatures.get(example) ?? featuresOf(example.signature, wordsIn(example.signature));
  knownFeatures.set(example, features);
  return features;
}

function vocabularyOf(examples: readonly RoleExample[]): Int32Array {
  const counts = new Map<number, number>();
  for (const family of groupBy(examples, ({ family }) => family).values()) {
    const features = new Set<number>();
    for (const example of family) for (const feature of featuresOfExample(example)) features.add(feature);
    for (const feature of features) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  }
  return toFeatureSet([...counts].filter(([, count]) => count >= MIN_FAMILIES).map(([feature]) => feature));
}

function costsOf(examples: readonly RoleExample[]): number[] {
  const [costs, shares] = [weightsAt(TRAINING_RATE, examples), sharesOf(examples)];
  for (const group of groupBy(examples.keys(), (at) => `${examples[at].family} ${examples[at].role}`).values()) {
    const scale = Math.min(1, Math.sqrt(FULL_WEIGHT_UP_TO / sum(group.map((at) => shares[at]))));
    for (const at of group) costs[at] *= scale;
  }
  return costs;
}

export function fitScorer(roles: readonly Suspect[], examples: readonly RoleExample[], seed: number): Scorer {
  const labels: Role[] = ["neither", ...roles];
  const [vocabulary, costs] = [vocabularyOf(examples), costsOf(examples)];
  const rows = examples.map((example, at) => ({
    slots: slotsOf(vocabulary, featuresOfExample(example)),
    label: labels.indexOf(example.role),
    cost: costs[at],
  }));
  return { roles, vocabulary, weights: fitSoftmax(rows, vocabulary.length + 1, labels.length, seed) };
}
