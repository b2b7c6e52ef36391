// W = (Λ + εI)^(-1/2) Uᵀ and z = W (h − μ), where UΛUᵀ is the covariance of the training vectors and μ their mean.
// Su et al., "Whitening Sentence Representations for Better Semantics and Faster Retrieval" (2021).

import { columnProducts, rowProducts, stack } from "../math/products.js";
import { addScaled, equalRows, meanVector } from "../math/vectors.js";
import { chunks } from "../system/collections.js";

const EPSILON = 1e-5;
const ROWS_AT_ONCE = 1_024;

export interface Whitening {
  mean: Float32Array;
  /** W, row-major and square. */
  transform: Float32Array;
}

function centred(vectors: readonly Float32Array[], mean: Float32Array): Float32Array[] {
  return vectors.map((vector) => vector.map((value, at) => value - mean[at]));
}

export async function fitWhitening(vectors: readonly Float32Array[]): Promise<Whitening> {
  const { EigenvalueDecomposition, Matrix } = await import("ml-matrix");
  const mean = meanVector(vectors);
  const size = mean.length;
  const covariance = new Float64Array(size * size);
  for (const rows of chunks(vectors, ROWS_AT_ONCE)) {
    addScaled(covariance, await columnProducts(stack(centred(rows, mean))), 1 / Math.max(1, vectors.length - 1));
  }
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(
    Matrix.from1DArray(size, size, covariance),
    { assumeSymmetric: true },
  );
  const transform = new Float32Array(size * size).map((_, at) => {
    const axis = Math.floor(at / size);
    return eigenvectorMatrix.get(at % size, axis) / Math.sqrt(Math.max(0, realEigenvalues[axis]) + EPSILON);
  });
  return { mean, transform };
}

export async function whiten(
  vectors: readonly Float32Array[],
  { mean, transform }: Whitening,
): Promise<Float32Array[]> {
  const size = mean.length;
  const whitened: Float32Array[] = [];
  for (const rows of chunks(vectors, ROWS_AT_ONCE)) {
    const product = await rowProducts(stack(centred(rows, mean)), { values: transform, shape: [size, size] });
    whitened.push(...equalRows(product, size));
  }
  return whitened;
}
