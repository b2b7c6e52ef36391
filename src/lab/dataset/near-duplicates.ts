// Two texts are near-duplicates when the Jaccard similarity of their sets of four-token runs is at least 0.8.
// Candidates come from MinHash bands: Broder, "On the Resemblance and Containment of Documents" (1997).

import { type FeatureSet, toFeatureSet } from "../../embedding/encoder.js";
import { hashText, mix } from "../../math/hash.js";

const THRESHOLD = 0.8;
const RUN = 4;
// Texts at the threshold share a band with the chance 1 − (1 − 0.8⁴)¹⁶, above 0.999.
const [BANDS, ROWS] = [16, 4];
const MAX_BUCKET = 32;

export function runsOf(text: string): FeatureSet {
  const tokens = (text.match(/\w+|\S/g) ?? []).map((token) => hashText(token));
  const runs = new Int32Array(Math.max(1, tokens.length - RUN + 1));
  for (let start = 0; start < runs.length; start++) {
    const end = Math.min(tokens.length, start + RUN);
    for (let at = start; at < end; at++) runs[start] = mix(runs[start], tokens[at]);
  }
  return toFeatureSet(runs);
}

function bandsOf(runs: FeatureSet): number[] {
  return Array.from({ length: BANDS }, (_, band) => {
    let key = band;
    for (let row = 0; row < ROWS; row++) {
      const factor = mix(band, row) | 1;
      let least = 2 ** 31 - 1;
      for (let at = 0; at < runs.length; at++) least = Math.min(least, Math.imul(runs[at], factor));
      key = mix(key, least);
    }
    return key;
  });
}

function jaccard(a: FeatureSet, b: FeatureSet): number {
  let shared = 0;
  for (let inA = 0, inB = 0; inA < a.length && inB < b.length; ) {
    const difference = a[inA] - b[inB];
    if (difference <= 0) inA++;
    if (difference >= 0) inB++;
    if (difference === 0) shared++;
  }
  return shared / (a.length + b.length - shared);
}

/** Gives a function from normalised text to the index of a reference that is its near-duplicate, or null. */
export function nearDuplicateFinder(references: readonly string[]): (text: string) => number | null {
  const sets = references.map(runsOf);
  const buckets = new Map<number, number[]>();
  sets.forEach((runs, index) => {
    for (const key of bandsOf(runs)) {
      const bucket = buckets.get(key);
      if (!bucket) buckets.set(key, [index]);
      else if (bucket.length < MAX_BUCKET) bucket.push(index);
    }
  });
  return (text) => {
    const runs = runsOf(text);
    const candidates = new Set(bandsOf(runs).flatMap((key) => buckets.get(key) ?? []));
    return [...candidates].find((index) => jaccard(runs, sets[index]) >= THRESHOLD) ?? null;
  };
}
