// Feature sets have too many dimensions for a covariance matrix, so they are whitened along the diagonal alone: a
// feature found in d of n training sets has the weight 1 + ln((1 + n) / (1 + d)), its smoothed inverse frequency.

import { Numbering } from "../../math/numbering.js";
import { joinRows } from "../../math/vectors.js";
import type { FeatureSet } from "../encoder.js";

export type Indices = Uint16Array | Int32Array;

/** An inverted index of feature sets, as flat arrays that a file can hold. A slot is a feature's number. */
export type SetIndex = {
  /** Of the `Numbering` that gives each feature its slot. */
  cells: Int32Array;
  /** Each reference's slots, end to end. */
  slots: Indices;
  slotStarts: Int32Array;
  /** Each slot's references, the shortest first. */
  postings: Indices;
  postingStarts: Int32Array;
  /** By slot. The last is the weight of a feature that no reference has. */
  squaredWeights: Float32Array;
  inverseLengths: Float32Array;
};

function indicesBelow(limit: number, length: number): Indices {
  return limit <= 2 ** 16 ? new Uint16Array(length) : new Int32Array(length);
}

function frequenciesIn(slots: Indices, slotCount: number): Int32Array {
  const frequencies = new Int32Array(slotCount + 1);
  for (let at = 0; at < slots.length; at++) frequencies[slots[at]]++;
  return frequencies;
}

/** The sum of `weights` over one reference's slots. */
export function weightOf(slots: Indices, starts: Int32Array, reference: number, weights: Float32Array): number {
  let total = 0;
  for (let at = starts[reference], end = starts[reference + 1]; at < end; at++) total += weights[slots[at]];
  return total;
}

function inverted(slots: Indices, slotStarts: Int32Array, slotCount: number, inverseLengths: Float32Array) {
  const postings = indicesBelow(inverseLengths.length, slots.length);
  const postingStarts = frequenciesIn(slots, slotCount);
  for (let slot = 1; slot < postingStarts.length; slot++) postingStarts[slot] += postingStarts[slot - 1];
  for (const reference of [...inverseLengths.keys()].sort((a, b) => inverseLengths[a] - inverseLengths[b]))
    for (let at = slotStarts[reference]; at < slotStarts[reference + 1]; at++)
      postings[--postingStarts[slots[at]]] = reference;
  return { postings, postingStarts };
}

/** Weights come from the first `fitted` references, so that later ones move no earlier distance. 0 means no weights. */
export function indexSets(references: readonly FeatureSet[], fitted = references.length): SetIndex {
  const { values, starts: slotStarts } = joinRows(references, Int32Array);
  const numbering = new Numbering();
  for (let at = 0; at < values.length; at++) values[at] = numbering.add(values[at]);
  const slots = indicesBelow(numbering.size, values.length);
  slots.set(values);

  const ofFitted = slots.subarray(0, slotStarts[Math.min(fitted, references.length)]);
  const squaredWeights = new Float32Array(frequenciesIn(ofFitted, numbering.size)).map(
    (frequency) => (1 + Math.log((1 + fitted) / (1 + frequency))) ** 2,
  );
  const inverseLengths = new Float32Array(references.length).map(
    (_, reference) => 1 / Math.sqrt(weightOf(slots, slotStarts, reference, squaredWeights) || 1),
  );
  return {
    cells: numbering.cells,
    slots,
    slotStarts,
    ...inverted(slots, slotStarts, numbering.size, inverseLengths),
    squaredWeights,
    inverseLengths,
  };
}
