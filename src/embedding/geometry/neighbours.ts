// distance_k(x) = 1 − (1/k) Σ cos(x, n) over the k references n nearest to x.
// Sun et al., "Out-of-Distribution Detection with Deep Nearest Neighbors" (2022).

import { mean } from "../../math/statistics.js";

/** Puts a reference in its place among the `k` best. Gives the cosine that the next one has to beat. */
export function admit(best: number[], reference: number, cosines: Float32Array, k: number): number {
  let place = Math.min(best.length, k - 1);
  for (; place > 0 && cosines[best[place - 1]] < cosines[reference]; place--) best[place] = best[place - 1];
  best[place] = reference;
  return best.length === k ? cosines[best[k - 1]] : -Infinity;
}

/** The `k` references with the highest cosine, nearest first. The earlier reference wins a tie. */
export function nearest(cosines: Float32Array, k: number): number[] {
  const best: number[] = [];
  let floor = -Infinity;
  for (let reference = 0; reference < cosines.length; reference++)
    if (cosines[reference] > floor) floor = admit(best, reference, cosines, k);
  return best;
}

export function distanceTo(cosines: Float32Array, neighbours: readonly number[]): number {
  return Math.max(0, 1 - mean(neighbours.map((reference) => cosines[reference])));
}
