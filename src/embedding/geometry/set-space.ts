// Feature sets have too many dimensions for a covariance matrix, so they are whitened along the diagonal alone: a
// feature found in d of n training sets has the weight 1 + ln((1 + n) / (1 + d)), its smoothed inverse frequency.

import { Numbering } from "../../math/numbering.js";
import { joinRows, type Ragged } from "../../math/vectors.js";
import type { FeatureSet } from "../encoder.js";
import type { Space } from "./space.js";

// The part of the best score that the search may leave uncounted. It changes the speed, never the result.
const SLACK = 0.75;
const RARE_POSTINGS = 800;
const SLOT_BITS = 2 ** 26;

/** Four at a time, since most of a search for neighbours is spent here. */
function addAt(totals: Float32Array, places: Int32Array, start: number, end: number, amount: number): void {
  let at = start;
  for (; at + 3 < end; at += 4) {
    totals[places[at]] += amount;
    totals[places[at + 1]] += amount;
    totals[places[at + 2]] += amount;
    totals[places[at + 3]] += amount;
  }
  for (; at < end; at++) totals[places[at]] += amount;
}

/** Exact cosines through an inverted index. A slot is a feature's number. */
export class SetSpace implements Space {
  readonly #slots = new Numbering();
  /** Each reference's slots, and each slot's references, the shortest first. */
  readonly #sets: Ragged<Int32Array>;
  readonly #postings: Ragged<Int32Array>;
  /** By slot. The last is the weight of a feature that no reference has. */
  readonly #squaredWeights: Float32Array;
  readonly #inverseLengths: Float32Array;
  /** Room for one query at a time: its weight by slot, its partial score by reference, and those that have one. */
  readonly #asked: Float32Array;
  readonly #partial: Float32Array;
  readonly #touched: Int32Array;

  /** Weights come from the first `fitted` references, so that later ones move no earlier distance. 0 means no weights. */
  constructor(references: readonly FeatureSet[], fitted = references.length) {
    this.#sets = joinRows(references, Int32Array);
    const { values: slots, starts } = this.#sets;
    for (let at = 0; at < slots.length; at++) slots[at] = this.#slots.add(slots[at]);
    const frequencies = this.#frequencies(starts[Math.min(fitted, references.length)]);
    const weights = new Float32Array(frequencies).map(
      (frequency) => (1 + Math.log((1 + fitted) / (1 + frequency))) ** 2,
    );
    this.#squaredWeights = weights;
    this.#inverseLengths = new Float32Array(references.length).map(
      (_, reference) => 1 / Math.sqrt(this.#weightShared(reference, weights) || 1),
    );
    this.#postings = this.#inverted();
    this.#asked = new Float32Array(weights.length);
    this.#partial = new Float32Array(references.length);
    this.#touched = new Int32Array(references.length);
  }

  #frequencies(end: number): Int32Array {
    const [slots, frequencies] = [this.#sets.values, new Int32Array(this.#slots.size + 1)];
    for (let at = 0; at < end; at++) frequencies[slots[at]]++;
    return frequencies;
  }

  #inverted(): Ragged<Int32Array> {
    const { values: slots, starts: ends } = this.#sets;
    const [values, starts] = [new Int32Array(slots.length), this.#frequencies(slots.length)];
    for (let slot = 1; slot < starts.length; slot++) starts[slot] += starts[slot - 1];
    const inverseLengths = this.#inverseLengths;
    for (const reference of [...inverseLengths.keys()].sort((a, b) => inverseLengths[a] - inverseLengths[b]))
      for (let at = ends[reference]; at < ends[reference + 1]; at++) values[--starts[slots[at]]] = reference;
    return { values, starts };
  }

  #weightShared(reference: number, weights: Float32Array): number {
    const { values: slots, starts } = this.#sets;
    let total = 0;
    for (let at = starts[reference], end = starts[reference + 1]; at < end; at++) total += weights[slots[at]];
    return total;
  }

  /** The query's known slots, and the inverse of its whole length. */
  #read(query: FeatureSet): { slots: number[]; inverseLength: number } {
    const slots: number[] = [];
    let squaredLength = 0;
    for (const id of query) {
      const slot = this.#slots.find(id);
      squaredLength += this.#squaredWeights[slot < 0 ? this.#slots.size : slot];
      if (slot >= 0) slots.push(slot);
    }
    return { slots, inverseLength: 1 / Math.sqrt(squaredLength || 1) };
  }

  #fillCosines(query: FeatureSet, cosines: Float32Array): void {
    const [{ values: postings, starts }, inverseLengths] = [this.#postings, this.#inverseLengths];
    const { slots, inverseLength } = this.#read(query);
    cosines.fill(0);
    for (const slot of slots) addAt(cosines, postings, starts[slot], starts[slot + 1], this.#squaredWeights[slot]);
    for (let at = 0; at < cosines.length; at++) cosines[at] *= inverseLengths[at] * inverseLength;
  }

  async compare<T>(queries: readonly FeatureSet[], read: (cosines: Float32Array, query: number) => T): Promise<T[]> {
    const cosines = new Float32Array(this.#inverseLengths.length);
    return queries.map((query, index) => {
      this.#fillCosines(query, cosines);
      return read(cosines, index);
    });
  }

  /**
   * A reference's score is the weight that it shares with the query, over its own length. Rare features come first,
   * and a common one is passed over for each reference to which all that remain could add less than SLACK × best. So a
   * winner has at least (1 − SLACK) × best counted, and only such references are scored in full.
   */
  #highestCosine(query: FeatureSet): number {
    const [{ values: postings, starts }, inverseLengths] = [this.#postings, this.#inverseLengths];
    const [asked, partial, touched] = [this.#asked, this.#partial, this.#touched];
    const { slots, inverseLength } = this.#read(query);
    let [remaining, best, amount, leading] = [0, 0, 0, 0];
    const rarestFirst = new Float64Array(slots.length);
    for (const [at, slot] of slots.entries()) {
      asked[slot] = this.#squaredWeights[slot];
      remaining += asked[slot];
      rarestFirst[at] = (starts[slot + 1] - starts[slot]) * SLOT_BITS + slot;
    }
    for (const entry of rarestFirst.sort()) {
      const slot = entry % SLOT_BITS;
      const [weight, end, least] = [asked[slot], starts[slot + 1], (SLACK * best) / remaining];
      const isRare = end - starts[slot] < RARE_POSTINGS || !best;
      let leader = -1;
      for (let at = starts[slot]; at < end; at++) {
        const reference = postings[at];
        if (inverseLengths[reference] < least) break;
        if (!partial[reference]) touched[amount++] = reference;
        partial[reference] += weight;
        if (isRare && partial[reference] * inverseLengths[reference] > leading) {
          leading = partial[reference] * inverseLengths[reference];
          leader = reference;
        }
      }
      if (leader >= 0) best = Math.max(best, this.#weightShared(leader, asked) * inverseLengths[leader]);
      remaining -= weight;
    }
    const uncounted = SLACK * best;
    for (let at = 0; at < amount; at++) {
      const reference = touched[at];
      if (partial[reference] * inverseLengths[reference] + uncounted > best)
        best = Math.max(best, this.#weightShared(reference, asked) * inverseLengths[reference]);
      partial[reference] = 0;
    }
    for (const slot of slots) asked[slot] = 0;
    return best * inverseLength;
  }

  async highestCosines(queries: readonly FeatureSet[]): Promise<number[]> {
    return queries.map((query) => this.#highestCosine(query));
  }

  lengthOfSum(references: readonly number[]): number {
    const [{ values: slots, starts }, totals] = [this.#sets, new Float64Array(this.#slots.size)];
    for (const reference of references) {
      const scale = this.#inverseLengths[reference];
      for (let at = starts[reference], end = starts[reference + 1]; at < end; at++) totals[slots[at]] += scale;
    }
    return Math.sqrt(totals.reduce((squared, total, slot) => squared + this.#squaredWeights[slot] * total ** 2, 0));
  }
}
