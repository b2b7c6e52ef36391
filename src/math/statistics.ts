import { range } from "../system/collections.js";

/** The 95th percentile of the standard normal distribution. */
const Z_95 = 1.6448536269514722;

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** Interpolates linearly between order statistics, as NumPy does by default. */
export function quantiles(values: readonly number[], shares: readonly number[]): number[] {
  const sorted = Float64Array.from(values).sort();
  return shares.map((share) => {
    const position = share * (sorted.length - 1);
    const below = Math.floor(position);
    return sorted[below] + (position - below) * (sorted[Math.ceil(position)] - sorted[below]);
  });
}

/** Wilson score bounds on a proportion. Each holds by itself with 95% confidence, unless another `z` is given. */
export function wilsonBounds(successes: number, trials: number, z = Z_95): { lower: number; upper: number } {
  if (!trials) return { lower: 0, upper: 1 };
  const z2 = z ** 2;
  const centre = (successes + z2 / 2) / (trials + z2);
  const reach = (z * Math.sqrt((successes * (trials - successes)) / trials + z2 / 4)) / (trials + z2);
  return { lower: Math.max(0, centre - reach), upper: Math.min(1, centre + reach) };
}

/** Ranks from 1; ties share their mean rank. */
export function ranks(values: readonly number[]): number[] {
  const order = range(values.length).sort((a, b) => values[a] - values[b]);
  const result = new Array<number>(values.length);
  for (let start = 0, end = 1; start < order.length; start = end++) {
    while (end < order.length && values[order[end]] === values[order[start]]) end++;
    for (let at = start; at < end; at++) result[order[at]] = (start + end + 1) / 2;
  }
  return result;
}

/** The chance that a positive scores above a negative, ties counting half. NaN when either is missing. */
export function auroc(positives: readonly number[], negatives: readonly number[]): number {
  const sorted = new Float64Array(negatives).sort();
  // How many negatives are under the positive, and how many are not over it.
  let [under, notOver, wins] = [0, 0, 0];
  for (const score of new Float64Array(positives).sort()) {
    while (under < sorted.length && sorted[under] < score) under++;
    while (notOver < sorted.length && sorted[notOver] <= score) notOver++;
    wins += (under + notOver) / 2;
  }
  return wins / (positives.length * negatives.length);
}

export function rounded(value: number, digits = 4): number {
  return Number(value.toFixed(digits));
}

export function softmax(logits: readonly number[]): number[] {
  const powers = logits.map((logit) => Math.exp(logit - Math.max(...logits)));
  return powers.map((power) => power / sum(powers));
}
