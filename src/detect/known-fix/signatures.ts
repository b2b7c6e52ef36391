import type { Unit } from "../../code/unit.js";
import { type Outline, outlineOf, shapeOf } from "./outline.js";

/** The two sides of one recorded fix. */
export interface Signature {
  vulnerable: Outline;
  patched: Outline;
}

export function signatureOf(vulnerable: Unit, patched: Unit): Signature {
  return { vulnerable: outlineOf(vulnerable), patched: outlineOf(patched) };
}

/** A fix that only renames, or only moves braces, leaves nothing by which to tell the sides apart. */
export function isTelling({ vulnerable, patched }: Signature): boolean {
  return vulnerable.identity !== patched.identity && vulnerable.keys.length > 0;
}

/** The share of a recorded side that code must have to count as the same function. */
export const MIN_OVERLAP = 0.7;
const MAX_ANCHORS = 16;
const FREQUENCY_BITS = 22;

function couldMatch(outlines: readonly Outline[]): (signature: Signature) => boolean {
  const identities = new Set(outlines.map(({ identity }) => identity));
  const present = new Uint8Array(2 ** FREQUENCY_BITS);
  for (const { keys } of outlines) for (const key of keys) present[shapeOf(key) & (present.length - 1)] = 1;
  return ({ vulnerable: { keys, identity }, patched }) => {
    let shared = 0;
    for (let at = 0; at < keys.length; at++) shared += present[shapeOf(keys[at]) & (present.length - 1)];
    return shared >= MIN_OVERLAP * keys.length || identities.has(identity) || identities.has(patched.identity);
  };
}

/** Finds the signatures that a unit could match, by the rarest statements of each. */
export class SignatureIndex {
  readonly #byAnchor = new Map<number, number[]>();

  constructor(signatures: readonly Signature[], only?: readonly Outline[]) {
    const isWanted = only ? couldMatch(only) : () => true;
    const wanted = [...signatures.entries()].filter(([, signature]) => isWanted(signature));
    const frequencies = new Uint16Array(2 ** FREQUENCY_BITS);
    const cell = (shape: number) => shape & (frequencies.length - 1);
    for (const [, { vulnerable }] of wanted) {
      for (const key of vulnerable.keys)
        if (frequencies[cell(shapeOf(key))] < 0xffff) frequencies[cell(shapeOf(key))]++;
    }
    wanted.forEach(([index, signature]) => {
      if (!isTelling(signature)) return;
      const { vulnerable, patched } = signature;
      const byRarity = Float64Array.from(
        vulnerable.keys,
        (key) => frequencies[cell(shapeOf(key))] * 2 ** 24 + (key >>> 8),
      );
      // Code that lacks all of these lacks too much to reach the overlap.
      const needed = Math.min(MAX_ANCHORS, Math.floor(vulnerable.keys.length * (1 - MIN_OVERLAP)) + 1);
      const anchors = Array.from(byRarity.sort().subarray(0, needed), (entry) => shapeOf((entry % 2 ** 24) << 8));
      for (const anchor of new Set([...anchors, vulnerable.identity, patched.identity])) {
        const listed = this.#byAnchor.get(anchor);
        if (listed) listed.push(index);
        else this.#byAnchor.set(anchor, [index]);
      }
    });
  }

  candidatesFor({ keys, identity }: Outline): number[] {
    const candidates = new Set(this.#byAnchor.get(identity));
    for (const key of new Set(keys.map(shapeOf)))
      for (const index of this.#byAnchor.get(key) ?? []) candidates.add(index);
    return [...candidates].sort((a, b) => a - b);
  }
}
