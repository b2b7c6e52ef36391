// distance(x) = the least, over the classes c, of √Σᵢ (xᵢ − μ_cᵢ)² / (σ²_cᵢ + ε): each class's covariance, diagonal only.
// Lee et al., "A Simple Unified Framework for Detecting Out-of-Distribution Samples and Adversarial Attacks" (2018).

import { meanVector } from "../../math/vectors.js";

const EPSILON = 1e-5;

export function fitMahalanobis(classes: readonly Float32Array[][]): (vector: Float32Array) => number {
  const models = classes.map((vectors) => {
    const mean = meanVector(vectors);
    return { mean, variances: meanVector(vectors.map((vector) => vector.map((value, at) => (value - mean[at]) ** 2))) };
  });
  return (vector) =>
    Math.min(
      ...models.map(({ mean, variances }) => {
        let total = 0;
        for (let at = 0; at < vector.length; at++) total += (vector[at] - mean[at]) ** 2 / (variances[at] + EPSILON);
        return Math.sqrt(total);
      }),
    );
}
