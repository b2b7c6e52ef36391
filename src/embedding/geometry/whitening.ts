// W = (Λ + εI)^(-1/2) Uᵀ and z = W (h − μ), where UΛUᵀ is the covariance of the training vectors and μ their mean.
// Su et al., "Whitening Sentence Representations for Better Semantics and Faster Retrieval" (2021).
// W = L⁻¹, where LLᵀ = UΛUᵀ + εI, differs from that by a rotation. It gives the same cosines in a tenth of the time.

import { columnProducts, rowProducts, stack } from "../../math/products.js";
import { addScaled, equalRows, meanVector } from "../../math/vectors.js";
import { chunks } from "../../system/collections.js";

import { KenscanError } from "../../system/errors.js";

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

/** Forward substitution, a row at a time. */
function invertLower(lower: number[][]): Float32Array {
  const inverse = new Float64Array(lower.length ** 2);
  const rows = lower.map((_, row) => inverse.subarray(row * lower.length, row * lower.length + row + 1));
  lower.forEach((factors, row) => {
    rows[row][row] = 1 / factors[row];
    for (let earlier = 0; earlier < row; earlier++)
      addScaled(rows[row].subarray(0, earlier + 1), rows[earlier], -factors[earlier] / factors[row]);
  });
  return Float32Array.from(inverse);
}

export async function fitWhitening(vectors: readonly Float32Array[]): Promise<Whitening> {
  const { CholeskyDecomposition, Matrix } = await import("ml-matrix");
  const mean = meanVector(vectors);
  const size = mean.length;
  const covariance = new Float64Array(size * size);
  for (const rows of chunks(vectors, ROWS_AT_ONCE)) {
    addScaled(covariance, await columnProducts(stack(centred(rows, mean))), 1 / Math.max(1, vectors.length - 1));
  }
  const rough = Matrix.from1DArray(size, size, covariance);
  const symmetric = Matrix.add(rough, rough.transpose()).div(2);
  // With fewer vectors than dimensions, rounding can take an eigenvalue below −ε.
  for (let ridge = EPSILON; ridge < 1e3; ridge *= 10) {
    const factors = new CholeskyDecomposition(Matrix.eye(size, size, ridge).add(symmetric));
    if (factors.isPositiveDefinite())
      return { mean, transform: invertLower(factors.lowerTriangularMatrix.to2DArray()) };
  }
  throw new KenscanError("the encoder's vectors are not finite; check its weights");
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
