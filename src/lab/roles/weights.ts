import type { Question } from "../../detectors/injection/roles/questions.js";
import { sum } from "../../math/statistics.js";
import { groupBy, tally } from "../../system/collections.js";
import { questionKeyOf, type RoleExample } from "./example.js";

/** The share with a role among the labelled calls that no model describes. Model files hold far more. */
export const BASE_RATES: Record<Question, number> = { sink: 0.04, source: 0.018, marker: 0.19 };

/** The examples of one question share a weight of 1. */
export function sharesOf(examples: readonly RoleExample[]): number[] {
  const keys = examples.map(questionKeyOf);
  const counts = tally(keys);
  return keys.map((key) => 1 / (counts.get(key) as number));
}

/**
 * Weights that bring the share of the questions with a role to a rate. They do so among the examples with clues and
 * among those without, or having none would be a sign of a role.
 */
export function weightsAt(rate: number, examples: readonly RoleExample[]): number[] {
  const weights = sharesOf(examples);
  const total = (places: readonly number[]) => sum(places.map((at) => weights[at]));
  for (const group of groupBy(examples.keys(), (at) => Boolean(examples[at].signature.clues)).values()) {
    const whole = total(group);
    for (const [isHarmless, part] of groupBy(group, (at) => examples[at].role === "neither")) {
      const scale = ((isHarmless ? 1 - rate : rate) * whole) / total(part);
      for (const at of part) weights[at] *= scale;
    }
  }
  return weights;
}
