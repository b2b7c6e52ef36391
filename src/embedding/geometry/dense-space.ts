import { type Matrix, rowProducts, stack } from "../../math/products.js";
import { addScaled, dot, equalRows, unitLength } from "../../math/vectors.js";
import { chunks } from "../../system/collections.js";
import { nearest } from "./neighbours.js";
import type { Space } from "./space.js";

const QUERIES_AT_ONCE = 256;

export class DenseSpace implements Space {
  readonly #references: Matrix;

  constructor(references: readonly Float32Array[]) {
    this.#references = stack(references.map(unitLength));
  }

  async compare<T>(queries: readonly Float32Array[], read: (cosines: Float32Array, query: number) => T): Promise<T[]> {
    const results: T[] = [];
    for (const batch of chunks(queries, QUERIES_AT_ONCE)) {
      const cosines = await rowProducts(stack(batch.map(unitLength)), this.#references);
      for (const row of equalRows(cosines, this.#references.shape[0])) results.push(read(row, results.length));
    }
    return results;
  }

  highestCosines(queries: readonly Float32Array[]): Promise<number[]> {
    return this.compare(queries, (cosines) => cosines[nearest(cosines, 1)[0]]);
  }

  lengthOfSum(references: readonly number[]): number {
    const rows = equalRows(this.#references.values, this.#references.shape[1]);
    const total = new Float64Array(this.#references.shape[1]);
    for (const reference of references) addScaled(total, rows[reference], 1);
    return Math.sqrt(dot(total, total));
  }
}
