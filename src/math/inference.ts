import jStat from "jstat";
import { range } from "../system/collections.js";
import { seeded } from "./random.js";
import { mean, quantiles, ranks, sum } from "./statistics.js";

export type Interval = [lower: number, upper: number];

export function variance(values: readonly number[]): number {
  const centre = mean(values);
  return sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
}

/** Pearson's correlation of the ranks. */
export function spearman(first: readonly number[], second: readonly number[]): number {
  const [a, b] = [first, second].map((values) => ranks(values).map((rank) => rank - (values.length + 1) / 2));
  const product = (x: number[], y: number[]) => sum(x.map((value, at) => value * y[at]));
  return product(a, b) / Math.sqrt(product(a, a) * product(b, b));
}

/** Welch's two-sided test of the difference between two means, with its 95% interval. */
export function welch(
  first: readonly number[],
  second: readonly number[],
): { difference: number; interval: Interval; t: number; p: number } {
  const [a, b] = [first, second].map((values) => variance(values) / values.length);
  const freedom = (a + b) ** 2 / (a ** 2 / (first.length - 1) + b ** 2 / (second.length - 1));
  const [difference, error] = [mean(first) - mean(second), Math.sqrt(a + b)];
  if (!(freedom > 0)) return { difference, interval: [NaN, NaN], t: NaN, p: NaN };
  const [t, reach] = [difference / error, error * jStat.studentt.inv(0.975, freedom)];
  return {
    difference,
    interval: [difference - reach, difference + reach],
    t,
    p: 2 * jStat.studentt.cdf(-Math.abs(t), freedom),
  };
}

/** A 95% percentile interval for each statistic, from drawing as many units again with replacement. */
export function bootstrap<T, Name extends string>(
  units: readonly T[],
  statistics: (drawn: readonly T[]) => Record<Name, number>,
  { seed, rounds }: { seed: number; rounds: number },
): Record<Name, Interval> {
  const random = seeded(seed);
  const results = range(rounds).map(() => statistics(units.map(() => units[Math.floor(random() * units.length)])));
  const names = Object.keys(results[0]) as Name[];
  const intervalOf = (name: Name) =>
    quantiles(results.map((result) => result[name]).filter(Number.isFinite), [0.025, 0.975]);
  return Object.fromEntries(names.map((name) => [name, intervalOf(name)])) as Record<Name, Interval>;
}

/** Holm's adjustment: the chance that any true hypothesis of the family falls under a level is at most that level. */
export function holm(pValues: readonly number[]): number[] {
  const adjusted = new Array<number>(pValues.length);
  let highest = 0;
  for (const [place, at] of range(pValues.length)
    .sort((a, b) => pValues[a] - pValues[b])
    .entries()) {
    highest = Math.max(highest, (pValues.length - place) * pValues[at]);
    adjusted[at] = Math.min(1, highest);
  }
  return adjusted;
}

/** The chance of at least this many successes. */
export function binomialTail(successes: number, trials: number, chance: number): number {
  return successes ? jStat.beta.cdf(chance, successes, trials - successes + 1) : 1;
}

/** The upper end of Clopper and Pearson's exact 95% interval for a proportion. */
export function upperBound(successes: number, trials: number): number {
  return successes < trials ? jStat.beta.inv(0.975, successes + 1, trials - successes) : 1;
}
