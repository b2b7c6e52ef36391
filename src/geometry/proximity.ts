// Whether code lies nearer to vulnerable or to patched training examples. With V and P for the two classes:
//   centroid margin   cos(x, mean of V) − cos(x, mean of P)
//   nearest margin    the highest cosine in V − the highest in P
//   vulnerable share  the share of V among the 10 nearest of both classes
//   class margin      the mean cosine of the 10 nearest in V − that of the 10 nearest in P
//   distance ratio    distance_10 within V ÷ distance_10 within P; the only one where lower means nearer to V

import { range } from "../system/collections.js";
import { admit, distanceTo } from "./neighbours.js";
import type { Space } from "./space.js";

const K = 10;
const SMALLEST_DISTANCE = 1e-6;

export const PROXIMITY_MEASURES = [
  "centroidMargin",
  "nearestMargin",
  "vulnerableShare",
  "classMargin",
  "distanceRatio",
] as const;
export type Proximity = Record<(typeof PROXIMITY_MEASURES)[number], number>;

/** A reference is 1 for vulnerable, -1 for patched, or 0 for code that both sides of its pair share. */
export type Labels = Int8Array;

/** One pass gives each class's sum of cosines and its nearest references. Lists go by label + 1. */
function byClass(cosines: Float32Array, labels: Labels): { sums: Float64Array; lists: number[][] } {
  const [sums, floors, lists] = [new Float64Array(3), new Float64Array(3).fill(-Infinity), [[], [], []] as number[][]];
  for (let reference = 0; reference < cosines.length; reference++) {
    const side = labels[reference] + 1;
    sums[side] += cosines[reference];
    if (cosines[reference] > floors[side]) floors[side] = admit(lists[side], reference, cosines, K);
  }
  return { sums, lists };
}

export function proximityReader(space: Space, labels: Labels): (cosines: Float32Array) => Proximity {
  const classes = [1, -1].map((label) => {
    const members = range(labels.length).filter((reference) => labels[reference] === label);
    return { side: label + 1, lengthOfSum: space.lengthOfSum(members) || 1 };
  });
  return (cosines) => {
    const { sums, lists } = byClass(cosines, labels);
    const [vulnerable, patched] = classes.map(({ side, lengthOfSum }) => ({
      centroid: sums[side] / lengthOfSum,
      nearest: cosines[lists[side][0]] ?? 0,
      distance: Math.max(SMALLEST_DISTANCE, lists[side].length ? distanceTo(cosines, lists[side]) : 1),
    }));
    const neighbours = classes
      .flatMap(({ side }) => lists[side])
      .sort((a, b) => cosines[b] - cosines[a] || a - b)
      .slice(0, K);
    return {
      centroidMargin: vulnerable.centroid - patched.centroid,
      nearestMargin: vulnerable.nearest - patched.nearest,
      vulnerableShare: neighbours.filter((reference) => labels[reference] === 1).length / (neighbours.length || 1),
      classMargin: patched.distance - vulnerable.distance,
      distanceRatio: vulnerable.distance / patched.distance,
    };
  };
}
