// Each centre is the mean of all the points that mini-batches have given it so far.
// Sculley, "Web-Scale K-Means Clustering" (2010); seeded as in Arthur and Vassilvitskii, "k-means++" (2007).

import { chunks, range } from "../system/collections.js";
import { type Random, shuffled } from "./random.js";
import { sum } from "./statistics.js";
import type { SparseVector } from "./tfidf.js";

const BATCH_SIZE = 1_024;
const PASSES = 3;

export class MiniBatchKMeans {
  /** Of each centre's points. One feature's values for all centres lie together, which is the order they are read in. */
  readonly #sums: Float32Array;
  readonly #counts: Float64Array;
  readonly #squaredSums: Float64Array;

  /** A seed stands in for its centre until the first points arrive. */
  constructor(
    private readonly seeds: readonly SparseVector[],
    dimensions: number,
  ) {
    this.#sums = new Float32Array(dimensions * seeds.length);
    this.#counts = new Float64Array(seeds.length);
    this.#squaredSums = new Float64Array(seeds.length);
    for (const [centre, seed] of seeds.entries()) this.#add(centre, seed, 1);
  }

  #add(centre: number, { ids, values }: SparseVector, sign: number): void {
    for (let at = 0; at < ids.length; at++) {
      const cell = ids[at] * this.seeds.length + centre;
      const before = this.#sums[cell];
      this.#sums[cell] += sign * values[at];
      this.#squaredSums[centre] += this.#sums[cell] ** 2 - before ** 2;
    }
  }

  nearest({ ids, values }: SparseVector): number {
    const [k, sums] = [this.seeds.length, this.#sums];
    const products = new Float64Array(k);
    for (let at = 0; at < ids.length; at++) {
      const [row, value] = [ids[at] * k, values[at]];
      for (let centre = 0; centre < k; centre++) products[centre] += value * sums[row + centre];
    }
    // |x − c|², less |x|², which is the same for all centres.
    const distances = products.map((product, centre) => {
      const count = this.#counts[centre] || 1;
      return this.#squaredSums[centre] / count ** 2 - (2 * product) / count;
    });
    return distances.indexOf(Math.min(...distances));
  }

  learn(batch: readonly SparseVector[]): void {
    for (const [index, centre] of batch.map((point) => this.nearest(point)).entries()) {
      if (!this.#counts[centre]++) this.#add(centre, this.seeds[centre], -1);
      this.#add(centre, batch[index], 1);
    }
  }
}

/** Gives a vector's dot product with each point. It goes by feature, since most points lack most of the vector's. */
function productFinder(points: readonly SparseVector[], dimensions: number): (vector: SparseVector) => Float64Array {
  const starts = new Int32Array(dimensions + 1);
  for (const { ids } of points) for (let at = 0; at < ids.length; at++) starts[ids[at]]++;
  for (let id = 1; id <= dimensions; id++) starts[id] += starts[id - 1];
  // From `starts[id]` to `starts[id + 1]`: the points that have a feature, and their values of it.
  const [holders, held] = [new Int32Array(starts[dimensions]), new Float32Array(starts[dimensions])];
  for (const [index, { ids, values }] of points.entries()) {
    for (let at = 0; at < ids.length; at++) {
      const place = --starts[ids[at]];
      holders[place] = index;
      held[place] = values[at];
    }
  }
  return ({ ids, values }) => {
    const products = new Float64Array(points.length);
    for (let at = 0; at < ids.length; at++) {
      const [value, end] = [values[at], starts[ids[at] + 1]];
      for (let place = starts[ids[at]]; place < end; place++) products[holders[place]] += held[place] * value;
    }
    return products;
  };
}

/** Each next seed is drawn by its squared distance from those so far. Points have length 1. */
function spreadSeeds(points: readonly SparseVector[], k: number, dimensions: number, random: Random): SparseVector[] {
  const distances = points.map(() => 2);
  const seeds: SparseVector[] = [];
  const productsWith = productFinder(points, dimensions);
  while (seeds.length < k && distances.some((distance) => distance > 1e-5)) {
    let rest = random() * sum(distances);
    const seed =
      points[
        distances.findIndex((distance) => {
          rest -= distance;
          return rest < 0;
        })
      ] ?? points[0];
    seeds.push(seed);
    for (const [index, product] of productsWith(seed).entries())
      distances[index] = Math.min(distances[index], Math.max(0, 2 - 2 * product));
  }
  return seeds;
}

/** The cluster of each point, out of at most `k`. Points have length 1. */
export function kMeans(points: readonly SparseVector[], k: number, dimensions: number, random: Random): number[] {
  const model = new MiniBatchKMeans(
    spreadSeeds(shuffled(points, random).slice(0, BATCH_SIZE), k, dimensions, random),
    dimensions,
  );
  for (const _ of range(PASSES)) for (const batch of chunks(shuffled(points, random), BATCH_SIZE)) model.learn(batch);
  return points.map((point) => model.nearest(point));
}
