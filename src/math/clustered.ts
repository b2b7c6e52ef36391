// Inference where items come in clusters, such as the functions of one fix, and only the clusters are independent.

import { groupBy } from "../system/collections.js";
import { bootstrap, type Interval } from "./inference.js";
import { sum } from "./statistics.js";

/** The normal quantiles at 97.5% and at 80%, added: a test at the 5% level finds this many standard errors four times in five. */
const DETECTABLE_ERRORS = 2.801585218112968;

export interface Resampling {
  seed: number;
  rounds: number;
}

/** Joins the items that share a key, directly or through others. An item with no key is a cluster by itself. */
export function clustersByKeys<T>(items: readonly T[], keysOf: (item: T) => Iterable<unknown>): T[][] {
  const parent = items.map((_, index) => index);
  const rootOf = (index: number): number => {
    let at = index;
    for (; parent[at] !== at; at = parent[at]) parent[at] = parent[parent[at]];
    return at;
  };
  const firstWith = new Map<unknown, number>();
  items.forEach((item, index) => {
    for (const key of keysOf(item)) {
      const first = firstWith.get(key);
      if (first === undefined) firstWith.set(key, index);
      else parent[rootOf(index)] = rootOf(first);
    }
  });
  return [...groupBy(items.keys(), rootOf).values()].map((indices) => indices.map((index) => items[index]));
}

/** A 95% percentile interval for each statistic of the items, from resampling whole clusters. One cluster gives NaN. */
export function clusteredIntervals<T, Name extends string>(
  clusters: readonly (readonly T[])[],
  statistics: (items: readonly T[]) => Record<Name, number>,
  resampling: Resampling,
): Record<Name, Interval> {
  const ofClusters = (drawn: typeof clusters) => {
    // Array.prototype.flat, and a list that grows, take longer than most statistics.
    const items = new Array<T>(drawn.reduce((total, { length }) => total + length, 0));
    let next = 0;
    for (const cluster of drawn) for (let at = 0; at < cluster.length; at++) items[next++] = cluster[at];
    return statistics(items);
  };
  if (clusters.length > 1) return bootstrap(clusters, ofClusters, resampling);
  const names = Object.keys(ofClusters(clusters));
  return Object.fromEntries(names.map((name) => [name, [NaN, NaN]])) as Record<Name, Interval>;
}

/** The exact chance of a sum as far from 0 as that of these whole numbers, if each one's sign were tossed. */
function signFlipP(totals: readonly number[]): number {
  const sizes = totals.map(Math.abs).filter(Boolean);
  const whole = sum(sizes);
  // By the sum of the sizes that come up positive.
  const chances = new Float64Array(whole + 1);
  chances[0] = 1;
  let reach = 0;
  for (const size of sizes) {
    reach += size;
    for (let at = reach; at >= 0; at--) chances[at] = (chances[at] + (at < size ? 0 : chances[at - size])) / 2;
  }
  const lesserSide = (whole - Math.abs(sum(totals))) / 2;
  return Math.min(1, 2 * sum(chances.subarray(0, lesserSide + 1)));
}

export interface PairedTest {
  /** The first's share of successes minus the second's. */
  difference: number;
  /** 95%, from resampling whole clusters. */
  interval: Interval;
  /** Two-sided and exact, from swapping the two within whole clusters. With clusters of one, this is McNemar's test. */
  p: number;
  /** About the smallest true difference that the test would find four times in five. NaN if no cluster tells the two apart. */
  detectable: number;
}

/** Compares two methods that were tried on the same items. Each item says whether the first succeeded, and the second. */
export function pairedTest(
  clusters: readonly (readonly (readonly [first: boolean, second: boolean])[])[],
  resampling: Resampling,
): PairedTest {
  const tallies = clusters.map((items) => ({
    items: items.length,
    total: sum(items.map(([first, second]) => Number(first) - Number(second))),
  }));
  const statistics = (some: readonly (typeof tallies)[number][]) => ({
    difference: sum(some.map(({ total }) => total)) / sum(some.map(({ items }) => items)),
  });
  const totals = tallies.map(({ total }) => total);
  const error = Math.sqrt(sum(totals.map((total) => total ** 2)));
  return {
    ...statistics(tallies),
    interval: clusteredIntervals(
      tallies.map((tally) => [tally]),
      statistics,
      resampling,
    ).difference,
    p: signFlipP(totals),
    // The 1 corrects for continuity: an exact test moves in whole items.
    detectable: error ? (DETECTABLE_ERRORS * error + 1) / sum(tallies.map(({ items }) => items)) : NaN,
  };
}
