import { Derived } from "../../system/lazy.js";
import { type Outline, shapeOf } from "./outline.js";
import { MIN_OVERLAP, type Signature } from "./signatures.js";

/**
 * Finds the signatures that a unit could match, by anchors: the rarest statements of each, and the identities of its
 * sides. It is a hash table in flat arrays, which a file can hold.
 */
export type SignatureIndex = {
  /** Where each bucket's entries start. */
  starts: Int32Array;
  /** An entry is an anchor, and a signature that has it. */
  anchors: Int32Array;
  signatures: Int32Array;
};

const BUCKETS = 1 << 17;
const MAX_ANCHORS = 16;
const CELLS = 1 << 22;
const SHAPES = 1 << 24;

function cellOf(key: number): number {
  return shapeOf(key) & (CELLS - 1);
}

function frequenciesIn(signatures: readonly Signature[]): Uint16Array {
  const frequencies = new Uint16Array(CELLS);
  // A function of its own is compiled after a few calls, where one long loop would wait.
  const count = (keys: Int32Array) => {
    for (let at = 0; at < keys.length; at++) {
      const cell = cellOf(keys[at]);
      if (frequencies[cell] < 0xffff) frequencies[cell]++;
    }
  };
  for (const { vulnerable } of signatures) count(vulnerable.keys);
  return frequencies;
}

/** Code that lacks all of these statements lacks too much to reach the overlap. */
function rarestShapes(keys: Int32Array, frequencies: Uint16Array): number[] {
  const needed = Math.min(MAX_ANCHORS, Math.floor(keys.length * (1 - MIN_OVERLAP)) + 1);
  const rarest: number[] = [];
  for (let at = 0; at < keys.length; at++) {
    const entry = frequencies[cellOf(keys[at])] * SHAPES + (keys[at] >>> 8);
    if (rarest.length === needed && entry >= rarest[needed - 1]) continue;
    let place = Math.min(rarest.length, needed - 1);
    for (; place > 0 && rarest[place - 1] > entry; place--) rarest[place] = rarest[place - 1];
    rarest[place] = entry;
  }
  return rarest.map((entry) => shapeOf(entry << 8));
}

/** A fix that only renames, or only moves braces, leaves nothing by which to tell the sides apart. */
function isTelling({ vulnerable, patched }: Signature): boolean {
  return vulnerable.identity !== patched.identity && vulnerable.keys.length > 0;
}

function bucketOf(anchor: number): number {
  return anchor & (BUCKETS - 1);
}

function indexSignatures(all: readonly Signature[]): SignatureIndex {
  const frequencies = frequenciesIn(all);
  const anchorsOf = all.map((signature) => {
    const { vulnerable, patched } = signature;
    return isTelling(signature)
      ? [...rarestShapes(vulnerable.keys, frequencies), vulnerable.identity, patched.identity]
      : [];
  });
  const starts = new Int32Array(BUCKETS + 1);
  for (const own of anchorsOf) for (const anchor of own) starts[bucketOf(anchor)]++;
  for (let bucket = 1; bucket <= BUCKETS; bucket++) starts[bucket] += starts[bucket - 1];
  const [anchors, signatures] = [new Int32Array(starts[BUCKETS]), new Int32Array(starts[BUCKETS])];
  for (const [signature, own] of anchorsOf.entries()) {
    for (const anchor of own) {
      const entry = --starts[bucketOf(anchor)];
      anchors[entry] = anchor;
      signatures[entry] = signature;
    }
  }
  return { starts, anchors, signatures };
}

export const SIGNATURE_INDEX = new Derived(indexSignatures);

export function candidatesFor({ keys, identity }: Outline, { starts, anchors, signatures }: SignatureIndex): number[] {
  const [candidates, seen] = [new Set<number>(), new Set<number>()];
  const gather = (anchor: number) => {
    const bucket = bucketOf(anchor);
    if (starts[bucket] === starts[bucket + 1] || seen.has(anchor)) return;
    seen.add(anchor);
    for (let entry = starts[bucket]; entry < starts[bucket + 1]; entry++)
      if (anchors[entry] === anchor) candidates.add(signatures[entry]);
  };
  gather(identity);
  for (let at = 0; at < keys.length; at++) gather(shapeOf(keys[at]));
  return [...candidates].sort((a, b) => a - b);
}
