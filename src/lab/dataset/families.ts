import { cvesOf } from "../../detectors/identifiers.js";
import { clustersByKeys } from "../../math/clustered.js";
import { compareText } from "../../system/text.js";
import { isReadable, snippetHash } from "./examples.js";
import { type Pair, SIDES, type Side, wholePair } from "./pairs.js";

/** Anything that a split can place: a pair, with the hashes of its normalised sides. */
export interface Member {
  pair: Pair;
  hashes: Record<Side, string>;
}

/** Pairs that must stay on one side of a split, because knowing one gives the others away. */
export interface Family<T> {
  name: string;
  members: T[];
}

// Datasets abbreviate commit ids to different lengths.
export const COMMIT_PREFIX = 10;

export function fixKeys(pair: Pick<Pair, "cve" | "otherCves" | "commit">): string[] {
  return [...cvesOf(pair), ...(pair.commit ? [`commit ${pair.commit.slice(0, COMMIT_PREFIX)}`] : [])];
}

/** What a pair shares with any other that gives it away. */
export function keysOfPair(pair: Pair): string[] {
  return [...fixKeys(pair), ...SIDES.map((side) => snippetHash(wholePair(pair)[side]))];
}

/** A pack knows a pair in a web language by its text as it was given, and a split or a model by its cleaned text. */
export function keysOf({ pair, hashes }: Member): string[] {
  return [...(isReadable(pair) ? fixKeys(pair) : keysOfPair(pair)), hashes.vulnerable, hashes.patched];
}

/** Joins pairs that share a CVE, a commit or a side, directly or through others. */
export function familiesOf<T extends Member>(members: readonly T[]): Family<T>[] {
  return clustersByKeys(members, keysOf).map((family) => ({
    name: family.map(({ pair }) => pair.id).sort(compareText)[0],
    members: family,
  }));
}
