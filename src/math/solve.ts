import { addScaled, dot } from "./vectors.js";

const MAX_CONJUGATE_STEPS = 50;

/** Solves `apply(x) = target` by conjugate gradients, to a tenth of the target's length. */
export function solve(apply: (x: Float64Array) => Float64Array, target: Float64Array): Float64Array {
  const solution = new Float64Array(target.length);
  const residual = target.slice();
  const direction = target.slice();
  let error = dot(residual, residual);
  const enough = error / 100;
  for (let step = 0; step < MAX_CONJUGATE_STEPS && error > enough; step++) {
    const image = apply(direction);
    const length = error / dot(direction, image);
    addScaled(solution, direction, length);
    addScaled(residual, image, -length);
    const previous = error;
    error = dot(residual, residual);
    const kept = error / previous;
    for (let at = 0; at < direction.length; at++) direction[at] = residual[at] + kept * direction[at];
  }
  return solution;
}
