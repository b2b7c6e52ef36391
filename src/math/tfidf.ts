// weight = count × (1 + ln((1 + n) / (1 + d))) for a feature in d of n documents, then scaled to length 1.

import { unitLength } from "./vectors.js";

export interface SparseVector {
  ids: Int32Array;
  values: Float32Array;
}

/** Counts a document's features, given with repeats. */
export function countFeatures(features: Int32Array): SparseVector {
  const ids: number[] = [];
  const counts: number[] = [];
  for (const id of features.toSorted()) {
    if (id === ids.at(-1)) counts[counts.length - 1]++;
    else {
      ids.push(id);
      counts.push(1);
    }
  }
  return { ids: Int32Array.from(ids), values: Float32Array.from(counts) };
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
