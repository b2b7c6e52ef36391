// Placing every unit in a zone takes as long as all the rest of a scan, and a sample gives the closing tally as well.

import { posix } from "node:path";
import { hashText, mix } from "../../math/hash.js";

/** This much C holds some hundreds of units. */
const SAMPLED_BYTES = 2 ** 19;

/** One unit in this many is placed. It is a power of two, so that an edit seldom changes the sample. */
export function samplingInterval(bytesInTree: number): number {
  return 2 ** Math.max(0, Math.ceil(Math.log2(bytesInTree / SAMPLED_BYTES)));
}

/** It goes by names alone, so every thread, shard and later scan draws the same units. */
export function isInSample(path: string, name: string | null, interval: number): boolean {
  return (mix(hashText(posix.basename(path)), hashText(name ?? "")) >>> 0) % interval === 0;
}
