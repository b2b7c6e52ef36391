import type { Interval } from "./inference.js";
import { sum, wilsonBounds } from "./statistics.js";

/** The standard normal quantile at 97.5%. */
const Z = 1.959963984540054;

/**
 * A 95% interval for the share of successes among items that come in clusters. It is Wilson's, for as many independent
 * trials as would give the variance between the clusters. Unlike a bootstrap, it has a width when nothing succeeds.
 */
export function clusteredProportion(clusters: readonly (readonly boolean[])[]): Interval {
  const sizes = clusters.map(({ length }) => length);
  const successes = clusters.map((cluster) => cluster.filter(Boolean).length);
  const items = sum(sizes);
  if (!items) return [NaN, NaN];
  const rate = sum(successes) / items;
  const squares = sum(sizes.map((size, at) => (successes[at] - rate * size) ** 2));
  const variance = ((clusters.length / (clusters.length - 1)) * squares) / items ** 2;
  const effective = (rate * (1 - rate)) / variance;
  // With one cluster, or one outcome, nothing shows how alike a cluster's items are, so each cluster counts once.
  const trials = Number.isNaN(effective) ? clusters.length : Math.min(items, effective);
  const { lower, upper } = wilsonBounds(rate * trials, trials, Z);
  return [lower, upper];
}
