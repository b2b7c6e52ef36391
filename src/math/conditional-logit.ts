import { solve } from "./solve.js";
import { sum } from "./statistics.js";
import { addScaled, dot } from "./vectors.js";

/** `count` alike alternatives, which are among the right ones or are not. */
export interface Alternative {
  features: Float64Array;
  count: number;
  isRight: boolean;
}

/** Alternatives of which a right one should score highest. A label is a choice between its features and zeros. */
export interface Choice {
  alternatives: readonly Alternative[];
  weight: number;
}

/** A normal prior on each weight. */
export interface Prior {
  means: Float64Array;
  precisions: Float64Array;
}

const MAX_STEPS = 200;
const TOLERANCE = 1e-6;

/** Each alternative's chance of being chosen, and the features that are expected of the chosen one. */
function chancesAmong(alternatives: readonly Alternative[], weights: Float64Array) {
  const odds = alternatives.map(({ features, count }) => count * Math.exp(dot(features, weights)));
  const total = sum(odds);
  const chances = odds.map((one) => one / total);
  const expected = new Float64Array(weights.length);
  for (const [at, { features }] of alternatives.entries()) addScaled(expected, features, chances[at]);
  return { chances, expected };
}

/** The curvature leaves out a term that can only lessen it, so that each step goes downhill. */
function slopeAndCurvature(choices: readonly Choice[], weights: Float64Array, { means, precisions }: Prior) {
  const slope = weights.map((weight, at) => precisions[at] * (weight - means[at]));
  const curvature = [...precisions].map((precision, row) => weights.map((_, at) => (at === row ? precision : 0)));
  for (const { alternatives, weight } of choices) {
    const { chances, expected } = chancesAmong(alternatives, weights);
    const right = alternatives.filter(({ isRight }) => isRight);
    addScaled(slope, expected, weight);
    addScaled(slope, chancesAmong(right, weights).expected, -weight);
    for (const [at, { features }] of alternatives.entries()) {
      const centred = features.slice();
      addScaled(centred, expected, -1);
      for (const [row, values] of curvature.entries()) addScaled(values, centred, weight * chances[at] * centred[row]);
    }
  }
  return { slope, curvature };
}

/** The weights under which a right alternative is likeliest to be chosen, by Newton's method. Each choice needs one. */
export function fitChoices(choices: readonly Choice[], prior: Prior): Float64Array {
  const weights = prior.means.slice();
  for (let step = 0; step < MAX_STEPS; step++) {
    const { slope, curvature } = slopeAndCurvature(choices, weights, prior);
    const direction = solve((x) => Float64Array.from(curvature, (row) => dot(row, x)), slope);
    const length = Math.sqrt(dot(direction, direction));
    if (length < TOLERANCE) break;
    // Far from the optimum a whole step overshoots.
    addScaled(weights, direction, -Math.min(1, 1 / length));
  }
  return weights;
}
