import { Numbering } from "../../math/numbering.js";
import type { Unit } from "../../source/unit.js";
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
function isTelling({ vulnerable, patched }: Signature): boolean {
  return vulnerable.identity !== patched.identity && vulnerable.keys.length > 0;
}

/** The share of a recorded side that code must have to count as the same function. */
export const MIN_OVERLAP = 0.7;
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

/** Finds the signatures that a unit could match, by the rarest statements of each. */
export class SignatureIndex {
  readonly #anchors = new Numbering();
  /** A linked list for each anchor: its last link, and each link's signature and the link before it. */
  readonly #lastLinks: number[] = [];
  readonly #signatures: number[] = [];
  readonly #earlierLinks: number[] = [];

  constructor(signatures: readonly Signature[]) {
    const frequencies = frequenciesIn(signatures);
    signatures.forEach((signature, index) => {
      if (!isTelling(signature)) return;
      for (const shape of rarestShapes(signature.vulnerable.keys, frequencies)) this.#link(shape, index);
      this.#link(signature.vulnerable.identity, index);
      this.#link(signature.patched.identity, index);
    });
  }

  #link(anchor: number, signature: number): void {
    const number = this.#anchors.add(anchor);
    this.#earlierLinks.push(number < this.#lastLinks.length ? this.#lastLinks[number] : -1);
    this.#lastLinks[number] = this.#signatures.push(signature) - 1;
  }

  candidatesFor({ keys, identity }: Outline): number[] {
    const [candidates, seen] = [new Set<number>(), new Set<number>()];
    const gather = (anchor: number) => {
      const number = this.#anchors.find(anchor);
      if (number < 0 || seen.has(number)) return;
      seen.add(number);
      for (let link = this.#lastLinks[number]; link >= 0; link = this.#earlierLinks[link])
        candidates.add(this.#signatures[link]);
    };
    gather(identity);
    for (const key of keys) gather(shapeOf(key));
    return [...candidates].sort((a, b) => a - b);
  }
}
