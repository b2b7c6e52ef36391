import { solve } from "./solve.js";
import { dot } from "./vectors.js";

/** Logistic regression over sets of features: a set of n features is the vector with 1/√n at each. The last weight is the bias. */
export type LogisticWeights = Float32Array;

const MAX_NEWTON_STEPS = 30;
const TOLERANCE = 1e-6;

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

export function logitOf(weights: Float32Array | Float64Array, features: Int32Array): number {
  let total = 0;
  for (let at = 0; at < features.length; at++) total += weights[features[at]];
  return total / Math.sqrt(features.length || 1) + weights[weights.length - 1];
}

/** w + Xᵀ coefficients, where the bias of w is left out because it carries no penalty. */
function penalisedSum(weights: Float64Array, rows: readonly Int32Array[], coefficients: number[]): Float64Array {
  const result = weights.slice().fill(0, -1);
  rows.forEach((features, row) => {
    const share = coefficients[row] / Math.sqrt(features.length);
    for (let at = 0; at < features.length; at++) result[features[at]] += share;
    result[result.length - 1] += coefficients[row];
  });
  return result;
}

/**
 * Minimises ½|w|² + Σ cost × log-loss by Newton's method, until the slope is `tolerance` of the first.
 * Features lie in [0, dimensions).
 */
export function fitLogistic(
  rows: readonly Int32Array[],
  labels: readonly boolean[],
  dimensions: number,
  costs: readonly number[] = rows.map(() => 1),
  tolerance = TOLERANCE,
): LogisticWeights {
  const loss = (weights: Float64Array) =>
    rows.reduce(
      (total, features, row) =>
        total - costs[row] * Math.log(sigmoid((labels[row] ? 1 : -1) * logitOf(weights, features))),
      (dot(weights, weights) - weights[dimensions] ** 2) / 2,
    );

  let weights = new Float64Array(dimensions + 1);
  let firstSlope: number | undefined;
  for (let step = 0; step < MAX_NEWTON_STEPS; step++) {
    const chances = rows.map((features) => sigmoid(logitOf(weights, features)));
    const errors = chances.map((chance, row) => costs[row] * (chance - Number(labels[row])));
    const gradient = penalisedSum(weights, rows, errors);
    const slope = Math.sqrt(dot(gradient, gradient));
    firstSlope ??= slope;
    if (slope <= tolerance * firstSlope) break;

    const curvature = (x: Float64Array) => {
      const bends = rows.map((features, row) => costs[row] * chances[row] * (1 - chances[row]) * logitOf(x, features));
      return penalisedSum(x, rows, bends);
    };
    const direction = solve(curvature, gradient);
    const [start, startLoss] = [weights, loss(weights)];
    for (let length = 1; length > TOLERANCE; length /= 2) {
      weights = start.map((weight, at) => weight - length * direction[at]);
      if (loss(weights) <= startLoss) break;
    }
  }
  return Float32Array.from(weights);
}
