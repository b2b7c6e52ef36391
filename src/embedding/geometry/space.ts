import type { Vector } from "../encoder.js";

/** Training vectors that others can be compared with. Every measure in this folder is read off these cosines. */
export interface Space {
  /** Calls `read` with each query's cosine to every reference. The array is valid during that call only. */
  compare<T>(queries: readonly Vector[], read: (cosines: Float32Array, query: number) => T): Promise<T[]>;
  /** Each query's cosine to its nearest reference, which may cost less to find than all of them. */
  highestCosines(queries: readonly Vector[]): Promise<number[]>;
  /** The length of the sum of these references, each taken at length 1. */
  lengthOfSum(references: readonly number[]): number;
}
