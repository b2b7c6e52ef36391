// distance_k(x) = 1 − (1/k) Σ cos(x, n) over the k references n nearest to x.
// Sun et al., "Out-of-Distribution Detection with Deep Nearest Neighbors" (2022).

import { mean } from "../math/statistics.js";

/** The `k` references with the highest cosine, nearest first. The earlier reference wins a tie. */
export function nearest(cosines: Float32Array, k: number, isEligible?: (reference: number) => boolean): number[] {
  const best: number[] = [];
  let floor = -Infinity;
  for (let reference = 0; reference < cosines.length; reference++) {
    const cosine = cosines[reference];
    if (cosine <= floor || (isEligible && !isEligible(reference))) continue;
    let place = Math.min(best.length, k - 1);
    for (; place > 0 && cosines[best[place - 1]] < cosine; place--) best[place] = best[place - 1];
    best[place] = reference;
    if (best.length === k) floor = cosines[best[k - 1]];
  }
  return best;
}

export function distanceTo(cosines: Float32Array, neighbours: readonly number[]): number {
  return Math.max(0, 1 - mean(neighbours.map((reference) => cosines[reference])));
}
