// Whether code lies nearer to vulnerable or to patched training examples. With V and P for the two classes:
//   centroid margin   cos(x, mean of V) − cos(x, mean of P)
//   nearest margin    the highest cosine in V − the highest in P
//   vulnerable share  the share of V among the 10 nearest of both classes
//   class margin      the mean cosine of the 10 nearest in V − that of the 10 nearest in P
//   distance ratio    distance_10 within V ÷ distance_10 within P; the only one where lower means nearer to V

import { range } from "../../system/collections.js";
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

/** One pass gives a class's sum of cosines and its nearest references. */
function readClass(cosines: Float32Array, members: Int32Array): { sum: number; list: number[] } {
  const list: number[] = [];
  let sum = 0;
  let floor = -Infinity;
  for (let at = 0; at < members.length; at++) {
    const cosine = cosines[members[at]];
    sum += cosine;
    if (cosine > floor) floor = admit(list, members[at], cosines, K);
  }
  return { sum, list };
}

export function proximityReader(space: Space, labels: Labels): (cosines: Float32Array) => Proximity {
  const classes = [1, -1].map((label) => {
    const members = range(labels.length).filter((reference) => labels[reference] === label);
    return { members: Int32Array.from(members), lengthOfSum: space.lengthOfSum(members) || 1 };
  });
  return (cosines) => {
    const [vulnerable, patched] = classes.map(({ members, lengthOfSum }) => {
      const { sum, list } = readClass(cosines, members);
      return {
        list,
        centroid: sum / lengthOfSum,
        nearest: cosines[list[0]] ?? 0,
        distance: Math.max(SMALLEST_DISTANCE, list.length ? distanceTo(cosines, list) : 1),
      };
    });
    const neighbours = [...vulnerable.list, ...patched.list]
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
