import { addUp } from "../../detectors/injection/roles/scorer.js";
import { mix } from "../../math/hash.js";
import { seeded, shuffled } from "../../math/random.js";
import { range } from "../../system/collections.js";

// Multinomial logistic regression by AdaGrad (Duchi et al., 2011), with features dropped at random. The next library
// will have only some of a known one's words, so no answer should hang on a few.

const PASSES = 6;
const LEARNING_RATE = 0.25;
const FIRST_SQUARES = 0.1;
const KEPT = 0.55;

export interface Row {
  /** The last is the bias, which is never dropped. */
  slots: Int32Array;
  label: number;
  cost: number;
}

/** Turns scores into the slope of a row's loss along each of them. Gives that slope's squared length. */
function toSlopes(scores: Float64Array, { label, cost }: Row): number {
  const highest = Math.max(...scores);
  let [total, squared] = [0, 0];
  for (let at = 0; at < scores.length; at++) {
    scores[at] = Math.exp(scores[at] - highest);
    total += scores[at];
  }
  for (let at = 0; at < scores.length; at++) {
    scores[at] = cost * (scores[at] / total - Number(at === label));
    squared += scores[at] ** 2;
  }
  return squared;
}

/** Gives, for each slot, the weight of each label but the first, against the first. */
export function fitSoftmax(rows: readonly Row[], slotCount: number, labelCount: number, seed: number): Float32Array {
  const random = seeded(seed);
  const weights = new Float32Array(slotCount * labelCount);
  const squares = new Float32Array(slotCount).fill(FIRST_SQUARES);
  const slopes = new Float64Array(labelCount);
  const bias = slotCount - 1;
  for (const row of range(PASSES).flatMap(() => shuffled(rows, random))) {
    const slots: number[] = [];
    // One draw serves the whole row, since a draw for each feature would take most of the time.
    const draw = Math.floor(random() * 2 ** 31);
    for (const slot of row.slots) if (slot === bias || mix(draw, slot) >>> 0 < KEPT * 2 ** 32) slots.push(slot);
    addUp(weights, slots, slopes);
    const squared = toSlopes(slopes, row);
    for (const slot of slots) {
      squares[slot] += squared;
      const step = LEARNING_RATE / Math.sqrt(squares[slot]);
      for (let label = 0; label < labelCount; label++) weights[slot * labelCount + label] -= step * slopes[label];
    }
  }
  // A question keeps all its features, so each counts for the share that was kept.
  return Float32Array.from(
    range(slotCount).flatMap((slot) => {
      const [first, ...others] = weights.subarray(slot * labelCount, (slot + 1) * labelCount);
      return others.map((weight) => (weight - first) * (slot === bias ? 1 : KEPT));
    }),
  );
}
