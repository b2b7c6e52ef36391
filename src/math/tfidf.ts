// weight = count × (1 + ln((1 + n) / (1 + d))) for a feature in d of n documents, then scaled to length 1.

import { unitLength } from "./vectors.js";

export interface SparseVector {
  ids: Int32Array;
  values: Float32Array;
}

/** Counts a document's features, given with repeats. */
export function countFeatures(features: Int32Array): SparseVector {
  const sorted = features.toSorted();
  const [ids, counts] = [new Int32Array(sorted.length), new Float32Array(sorted.length)];
  let last = -1;
  for (let at = 0; at < sorted.length; at++) {
    if (last < 0 || sorted[at] !== ids[last]) ids[++last] = sorted[at];
    counts[last]++;
  }
  return { ids: ids.slice(0, last + 1), values: counts.slice(0, last + 1) };
}

export function tfidf(counts: readonly SparseVector[], dimensions: number): SparseVector[] {
  const frequencies = new Float64Array(dimensions);
  for (const { ids } of counts) for (const id of ids) frequencies[id]++;
  const weights = frequencies.map((frequency) => 1 + Math.log((1 + counts.length) / (1 + frequency)));
  return counts.map(({ ids, values }) => ({
    ids,
    values: unitLength(values.map((count, at) => count * weights[ids[at]])),
  }));
}
