// Feature sets have too many dimensions for a covariance matrix, so they are whitened along the diagonal alone: a
// feature found in d of n training sets has the weight 1 + ln((1 + n) / (1 + d)), its smoothed inverse frequency.

import type { FeatureSet } from "../encode/encoder.js";
import type { Space } from "./space.js";

/** Exact cosines through an inverted index. */
export class SetSpace implements Space {
  readonly #slotOf = new Map<number, number>();
  /** By slot. The last is the weight of a feature that no reference has. */
  readonly #squaredWeights: Float32Array;
  readonly #postingStarts: Int32Array;
  readonly #postings: Int32Array;
  readonly #inverseLengths: Float32Array;

  /** Weights come from the first `fitted` references, so that later ones move no earlier distance. 0 means no weights. */
  constructor(references: readonly FeatureSet[], fitted = references.length) {
    const slots = references.map((set) =>
      set.map((id) => this.#slotOf.get(id) ?? this.#slotOf.set(id, this.#slotOf.size).size - 1),
    );
    const size = this.#slotOf.size;
    const frequencies = new Float32Array(size + 1);
    const starts = new Int32Array(size + 1);
    slots.forEach((set, reference) => {
      for (const slot of set) {
        starts[slot]++;
        if (reference < fitted) frequencies[slot]++;
      }
    });
    for (let slot = 1; slot <= size; slot++) starts[slot] += starts[slot - 1];
    this.#squaredWeights = frequencies.map((frequency) => (1 + Math.log((1 + fitted) / (1 + frequency))) ** 2);
    this.#postings = new Int32Array(starts[size]);
    this.#inverseLengths = Float32Array.from(slots, (set, reference) => {
      let squaredLength = 0;
      for (const slot of set) {
        this.#postings[--starts[slot]] = reference;
        squaredLength += this.#squaredWeights[slot];
      }
      return 1 / Math.sqrt(squaredLength || 1);
    });
    this.#postingStarts = starts;
  }

  #fillCosines(query: FeatureSet, cosines: Float32Array): void {
    const [postings, starts, inverseLengths] = [this.#postings, this.#postingStarts, this.#inverseLengths];
    const unknown = this.#slotOf.size;
    let squaredLength = 0;
    cosines.fill(0);
    for (const id of query) {
      const slot = this.#slotOf.get(id) ?? unknown;
      const weight = this.#squaredWeights[slot];
      squaredLength += weight;
      if (slot === unknown) continue;
      for (let at = starts[slot], end = starts[slot + 1]; at < end; at++) cosines[postings[at]] += weight;
    }
    const inverseLength = 1 / Math.sqrt(squaredLength || 1);
    for (let at = 0; at < cosines.length; at++) cosines[at] *= inverseLengths[at] * inverseLength;
  }

  async compare<T>(queries: readonly FeatureSet[], read: (cosines: Float32Array, query: number) => T): Promise<T[]> {
    const cosines = new Float32Array(this.#inverseLengths.length);
    return queries.map((query, index) => {
      this.#fillCosines(query, cosines);
      return read(cosines, index);
    });
  }

  lengthOfSum(references: readonly number[]): number {
    const scales = new Float32Array(this.#inverseLengths.length);
    for (const reference of references) scales[reference] = this.#inverseLengths[reference];
    let squaredLength = 0;
    for (let slot = 0; slot < this.#slotOf.size; slot++) {
      let total = 0;
      for (let at = this.#postingStarts[slot]; at < this.#postingStarts[slot + 1]; at++) {
        total += scales[this.#postings[at]];
      }
      squaredLength += this.#squaredWeights[slot] * total ** 2;
    }
    return Math.sqrt(squaredLength);
  }
}
