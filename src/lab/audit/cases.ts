import { snippetHash } from "../dataset/examples.js";
import type { Member } from "../dataset/families.js";
import { type Pair, SIDES, type Side, wholePair } from "../dataset/pairs.js";

/** A pair in an audit. Detectors see its sides as they were given; encoders see `text`. */
export interface Case extends Member {
  /** A test group. In calibration, the one that it stands for. */
  group: string;
  /** Normalised, and cut to hunks if long. */
  text: Record<Side, string>;
}

export interface Sample {
  of: Case;
  side: Side;
  /** How it was made from the side, if it is not the side itself: "renamed", or "blocks of 4". */
  variant?: string;
}

/** Each case's vulnerable side, then its patched side. */
export function samplesOf(cases: readonly Case[]): Sample[] {
  return cases.flatMap((of) => SIDES.map((side) => ({ of, side })));
}

/** What a detector is shown. */
export function codeOf({ of, side }: Sample): string {
  return of.pair[side];
}

export function textOf({ of, side }: Sample): string {
  return of.text[side];
}

/** A pair that a split has cleaned already, or one that cannot be cleaned. */
export function caseAsGiven(pair: Pair, group: string): Case {
  const { vulnerable, patched } = wholePair(pair);
  return { pair, group, text: pair, hashes: { vulnerable: snippetHash(vulnerable), patched: snippetHash(patched) } };
}
