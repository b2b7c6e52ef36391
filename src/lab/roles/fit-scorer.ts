import { featuresOf, namesOf } from "../../detectors/injection/roles/features.js";
import type { Suspect } from "../../detectors/injection/roles/guess.js";
import type { References } from "../../detectors/injection/roles/reader.js";
import { type Scorer, slotsOf } from "../../detectors/injection/roles/scorer.js";
import { type FeatureSet, toFeatureSet } from "../../embedding/encoder.js";
import { fitLogistic } from "../../math/logistic.js";
import { lot } from "../../math/random.js";
import { groupBy, tally } from "../../system/collections.js";
import type { RoleExample } from "./example.js";

/** A feature of one library says nothing of the next. */
const MIN_FAMILIES = 3;
const COST = 8;
/** A family with more examples of a role than this shares its weight among them, in part. */
const FULL_WEIGHT_UP_TO = 20;
const TOLERANCE = 1e-3;
/** With a role, and as many without. A scan indexes them all, and compares each question with each. */
const MAX_REFERENCES = 2_000;

function vocabularyOf(examples: readonly RoleExample[], features: readonly FeatureSet[]): Int32Array {
  const families = [...groupBy(examples.keys(), (at) => examples[at].family).values()];
  const counts = tally(families.flatMap((members) => [...new Set(members.flatMap((at) => [...features[at]]))]));
  return toFeatureSet([...counts].filter(([, count]) => count >= MIN_FAMILIES).map(([feature]) => feature));
}

function costsOf(examples: readonly RoleExample[]): number[] {
  const groups = examples.map(({ family, role }) => `${family} ${role}`);
  const sizes = tally(groups);
  return groups.map((group) => COST * Math.min(1, Math.sqrt(FULL_WEIGHT_UP_TO / (sizes.get(group) as number))));
}

export function fitScorer(roles: readonly Suspect[], examples: readonly RoleExample[]): Scorer {
  const features = examples.map(({ signature }) => featuresOf(signature));
  const vocabulary = vocabularyOf(examples, features);
  const [slots, costs] = [features.map((set) => slotsOf(vocabulary, set)), costsOf(examples)];
  const weights = roles.map((role) => {
    const labels = examples.map((example) => example.role === role);
    return fitLogistic(slots, labels, vocabulary.length + 1, costs, TOLERANCE);
  });
  return { roles, vocabulary, weights };
}

/** The draw goes by the names themselves, so it changes little when examples come or go. */
function drawnNames(examples: readonly RoleExample[]): FeatureSet[] {
  const names = new Map(examples.map(({ signature }) => namesOf(signature)).map((set) => [set.join(), set]));
  const drawn = [...names].map(([key, set]) => ({ set, lot: lot(key, 1) })).sort((a, b) => a.lot - b.lot);
  return drawn.slice(0, MAX_REFERENCES).map(({ set }) => set);
}

export function referencesOf(examples: readonly RoleExample[]): References {
  return {
    harmful: drawnNames(examples.filter(({ role }) => role !== "neither")),
    harmless: drawnNames(examples.filter(({ role }) => role === "neither")),
  };
}
