import { type FeatureSet, toFeatureSet } from "../../embedding/encoder.js";
import { featuresOfName } from "../../embedding/lexical.js";
import { mix } from "../../math/hash.js";
import { fitLogistic, type LogisticWeights, logitOf, sigmoid } from "../../math/logistic.js";
import { sum } from "../../math/statistics.js";
import type { Statement } from "../../source/unit.js";
import { groupBy } from "../../system/collections.js";

// A classifier fitted on pairs knows a flaw from its fix, but has never seen code that needed neither. This head tells
// functions that a security fix changed from ordinary ones of the same project. Each ordinary function weighs as much
// as it is long, so the head estimates fixes per line read, not per function.

const DIMENSIONS = 2 ** 17;

export interface Specimen {
  features: FeatureSet;
  project: string | null;
  /** For a fixed function, its share of its fix. For an ordinary one, its statements. */
  weight: number;
}

/** The words of a function's names, and its runs of three tokens with the names left blank. */
export function suspicionFeatures(statements: readonly Statement[]): FeatureSet {
  const features = new Set<number>();
  for (const statement of statements) {
    let [previous, previousTwo] = [0, 0];
    for (const { kind, text, hash } of statement) {
      if (kind === "name") for (const feature of featuresOfName(text)) features.add(feature & (DIMENSIONS - 1));
      const shape = kind === "name" ? 1 : kind === "literal" ? (text.startsWith('"') ? 2 : 3) : hash;
      features.add(mix(previousTwo, shape) & (DIMENSIONS - 1));
      [previous, previousTwo] = [shape, mix(previous, shape)];
    }
  }
  return toFeatureSet(features);
}

/** The two kinds weigh the same within each project, so that the head cannot learn which projects report CVEs. */
export function fitSuspicion(fixed: readonly Specimen[], ordinary: readonly Specimen[]): LogisticWeights | null {
  const ordinaryOf = groupBy(ordinary, ({ project }) => project);
  // Ordinary code of no known project stands against the fixes of all projects that have none of their own.
  const strata = [...groupBy(fixed, ({ project }) => (ordinaryOf.has(project) ? project : null))].filter(([project]) =>
    ordinaryOf.has(project),
  );
  const weightOf = (some: readonly Specimen[]) => sum(some.map(({ weight }) => weight));
  const rows = strata.flatMap(([project, own]) => {
    const others = ordinaryOf.get(project) as Specimen[];
    const scale = weightOf(own) / weightOf(others);
    return [
      ...own.map(({ features, weight }) => ({ features, label: true, cost: weight })),
      ...others.map(({ features, weight }) => ({ features, label: false, cost: weight * scale })),
    ];
  });
  if (!rows.length) return null;
  return fitLogistic(
    rows.map(({ features }) => features),
    rows.map(({ label }) => label),
    DIMENSIONS,
    rows.map(({ cost }) => cost),
  );
}

/** Above one half, its lines are likelier than the average line to need a security fix. */
export function suspicionOf(weights: LogisticWeights, features: FeatureSet): number {
  return sigmoid(logitOf(weights, features));
}
