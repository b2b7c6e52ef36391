import { Numbering } from "../../math/numbering.js";
import type { FeatureSet } from "../encoder.js";
import { type Indices, indexSets, type SetIndex, weightOf } from "./set-index.js";
import type { Space } from "./space.js";

// The part of the best score that the search may leave uncounted. It changes the speed, never the result.
const SLACK = 0.75;
const RARE_POSTINGS = 800;
const SLOT_BITS = 2 ** 26;

/** Four at a time, since most of a search for neighbours is spent here. */
function addAt(totals: Float32Array, places: Indices, start: number, end: number, amount: number): void {
  let at = start;
  for (; at + 3 < end; at += 4) {
    totals[places[at]] += amount;
    totals[places[at + 1]] += amount;
    totals[places[at + 2]] += amount;
    totals[places[at + 3]] += amount;
  }
  for (; at < end; at++) totals[places[at]] += amount;
}

/** Exact cosines through an inverted index. */
export class SetSpace implements Space {
  readonly #index: SetIndex;
  readonly #slots: Numbering;
  /** Room for one query at a time: its weight by slot, its partial score by reference, and those that have one. */
  readonly #asked: Float32Array;
  readonly #partial: Float32Array;
  readonly #touched: Int32Array;

  /** Takes the references and `fitted` as `indexSets` does, or else the index that it has made. */
  constructor(references: readonly FeatureSet[] | SetIndex, fitted?: number) {
    this.#index = "postings" in references ? references : indexSets(references, fitted);
    const { cells, squaredWeights, inverseLengths } = this.#index;
    this.#slots = new Numbering(cells, squaredWeights.length - 1);
    this.#asked = new Float32Array(squaredWeights.length);
    this.#partial = new Float32Array(inverseLengths.length);
    this.#touched = new Int32Array(inverseLengths.length);
  }

  #weightShared(reference: number): number {
    return weightOf(this.#index.slots, this.#index.slotStarts, reference, this.#asked);
  }

  /** The query's known slots, and the inverse of its whole length. */
  #read(query: FeatureSet): { slots: number[]; inverseLength: number } {
    const slots: number[] = [];
    let squaredLength = 0;
    for (const id of query) {
      const slot = this.#slots.find(id);
      squaredLength += this.#index.squaredWeights[slot < 0 ? this.#slots.size : slot];
      if (slot >= 0) slots.push(slot);
    }
    return { slots, inverseLength: 1 / Math.sqrt(squaredLength || 1) };
  }

  #fillCosines(query: FeatureSet, cosines: Float32Array): void {
    const { postings, postingStarts: starts, squaredWeights, inverseLengths } = this.#index;
    const { slots, inverseLength } = this.#read(query);
    cosines.fill(0);
    for (const slot of slots) addAt(cosines, postings, starts[slot], starts[slot + 1], squaredWeights[slot]);
    for (let at = 0; at < cosines.length; at++) cosines[at] *= inverseLengths[at] * inverseLength;
  }

  async compare<T>(queries: readonly FeatureSet[], read: (cosines: Float32Array, query: number) => T): Promise<T[]> {
    const cosines = new Float32Array(this.#index.inverseLengths.length);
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
    const { postings, postingStarts: starts, squaredWeights, inverseLengths } = this.#index;
    const [asked, partial, touched] = [this.#asked, this.#partial, this.#touched];
    const { slots, inverseLength } = this.#read(query);
    let [remaining, best, amount, leading] = [0, 0, 0, 0];
    const rarestFirst = new Float64Array(slots.length);
    for (const [at, slot] of slots.entries()) {
      asked[slot] = squaredWeights[slot];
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
      if (leader >= 0) best = Math.max(best, this.#weightShared(leader) * inverseLengths[leader]);
      remaining -= weight;
    }
    const uncounted = SLACK * best;
    for (let at = 0; at < amount; at++) {
      const reference = touched[at];
      if (partial[reference] * inverseLengths[reference] + uncounted > best)
        best = Math.max(best, this.#weightShared(reference) * inverseLengths[reference]);
      partial[reference] = 0;
    }
    for (const slot of slots) asked[slot] = 0;
    return best * inverseLength;
  }

  async highestCosines(queries: readonly FeatureSet[]): Promise<number[]> {
    return queries.map((query) => this.#highestCosine(query));
  }

  lengthOfSum(references: readonly number[]): number {
    const { slots, slotStarts: starts, squaredWeights, inverseLengths } = this.#index;
    const totals = new Float64Array(this.#slots.size);
    for (const reference of references) {
      const scale = inverseLengths[reference];
      for (let at = starts[reference], end = starts[reference + 1]; at < end; at++) totals[slots[at]] += scale;
    }
    return Math.sqrt(totals.reduce((squared, total, slot) => squared + squaredWeights[slot] * total ** 2, 0));
  }
}
