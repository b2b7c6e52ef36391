import type { Statement } from "../source/unit.js";
import type { Progress } from "../system/progress.js";
import type { EncoderSpec } from "./spec.js";
import type { WindowRule } from "./windows.js";

/** The sorted ids of the features that a piece of code has. */
export type FeatureSet = Int32Array;
export type Vector = FeatureSet | Float32Array;

export interface Encoder {
  readonly spec: EncoderSpec;
  readonly windowRule: WindowRule;
  /** Reduces a window to the compact input of `embed`, so that the code itself need not be kept. */
  prepare(window: readonly Statement[]): Int32Array;
  embed(inputs: readonly Int32Array[], progress?: Progress): Promise<Vector[]>;
}

export function toFeatureSet(ids: Iterable<number>): FeatureSet {
  const sorted = new Int32Array(ids).sort();
  let kept = Math.min(1, sorted.length);
  for (let at = 1; at < sorted.length; at++) if (sorted[at] !== sorted[kept - 1]) sorted[kept++] = sorted[at];
  return sorted.slice(0, kept);
}
