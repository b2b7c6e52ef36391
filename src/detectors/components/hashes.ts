import { isBrace } from "../../languages/c/tokens.js";
import { hashText, mix } from "../../math/hash.js";
import { lowerBound } from "../../math/vectors.js";
import type { Token, Unit } from "../../source/unit.js";

// Packs store these hashes: a change here needs a new version of the libraries' parts, and a rebuild.

/** Only the end of a name counts, so that a copy may put a prefix on its symbols. */
const NAME_ENDING = 6;
/** Shorter functions are alike in every project. */
const MIN_TOKENS = 30;

function hashOfToken({ kind, text, hash }: Token): number {
  return kind === "name" && text.length > NAME_ENDING ? hashText(text, text.length - NAME_ENDING) : hash;
}

/**
 * What a function is known by in a library's releases, or 0 if it is too short to tell. It covers the body without its
 * braces, since copies often change the head (export macros, K&R parameters) and the style.
 */
export function fingerprintOf({ name, statements }: Unit): number {
  let hash = 0;
  let length = 0;
  let isInBody = name === null;
  for (const statement of statements) {
    for (let at = 0; at < statement.length; at++) {
      const token = statement[at];
      if (isBrace(token)) isInBody ||= token.text === "{";
      else if (isInBody) {
        hash = mix(hash, hashOfToken(token));
        length++;
      }
    }
  }
  return length < MIN_TOKENS ? 0 : hash;
}

/**
 * A window is a run of this many tokens. It needs no whole statement or function, so a patch file yields the same
 * windows as the source. A short one outlasts edits nearby; a long one tells repeated code apart.
 */
export const WINDOW_LENGTHS = [12, 32] as const;

const BASE = 0x2c9277b5;

function hashesOf(tokens: readonly Token[]): Int32Array {
  const hashes = new Int32Array(tokens.length);
  for (let at = 0; at < tokens.length; at++) hashes[at] = hashOfToken(tokens[at]);
  return hashes;
}

/** Each window's hash follows from the last one's. Its lowest bit marks a long one. */
function roll(hashes: Int32Array, length: number): Int32Array {
  const windows = new Int32Array(Math.max(0, hashes.length - length + 1));
  const lowestBit = length === WINDOW_LENGTHS[0] ? 0 : 1;
  let weightOfFirst = 1;
  for (let step = 1; step < length; step++) weightOfFirst = Math.imul(weightOfFirst, BASE);
  let rolling = 0;
  for (let at = 0; at < hashes.length; at++) {
    rolling = (Math.imul(rolling, BASE) + hashes[at]) | 0;
    const first = at - length + 1;
    if (first < 0) continue;
    windows[first] = (rolling & ~1) | lowestBit;
    rolling = (rolling - Math.imul(hashes[first], weightOfFirst)) | 0;
  }
  return windows;
}

/** The hashes of a text's windows of one length, by their first token. */
export function windowsOf(tokens: readonly Token[], length: number): Int32Array {
  return roll(hashesOf(tokens), length);
}

export function isLong(window: number): boolean {
  return (window & 1) === 1;
}

/** A window of a signature, met in a file. */
export type WindowHit = [window: number, line: number];

const FILTER_BITS = 23;

/** Finds the windows of signatures in files. */
export class WindowSet {
  /** Nearly every window of a file is in no signature, and one bit says so. */
  readonly #filter = new Uint8Array(2 ** (FILTER_BITS - 3));

  /** `windows` is sorted. */
  constructor(private readonly windows: Int32Array) {
    for (let at = 0; at < windows.length; at++) {
      const bit = windows[at] >>> (32 - FILTER_BITS);
      this.#filter[bit >> 3] |= 1 << (bit & 7);
    }
  }

  /** The index of the next of these that is in the set, or their length. */
  #nextKnown(windows: Int32Array, from: number): number {
    let at = from;
    for (; at < windows.length; at++) {
      const bit = windows[at] >>> (32 - FILTER_BITS);
      if (!(this.#filter[bit >> 3] & (1 << (bit & 7)))) continue;
      if (this.windows[lowerBound(this.windows, windows[at])] === windows[at]) break;
    }
    return at;
  }

  /** The first place of each. */
  hitsIn(tokens: readonly Token[]): WindowHit[] {
    const hits = new Map<number, number>();
    const hashes = hashesOf(tokens);
    for (const length of WINDOW_LENGTHS) {
      const windows = roll(hashes, length);
      for (let at = this.#nextKnown(windows, 0); at < windows.length; at = this.#nextKnown(windows, at + 1))
        if (!hits.has(windows[at])) hits.set(windows[at], tokens[at + length / 2].line);
    }
    return [...hits];
  }
}
