import { mix } from "../../math/hash.js";

/** How often each statement, and each two statements in a row, occur. */
export type Grams = Map<number, number>;

export function gramsOf(keys: Int32Array): Grams {
  const grams: Grams = new Map();
  const add = (gram: number) => grams.set(gram, (grams.get(gram) ?? 0) + 1);
  for (let at = 0; at <= keys.length; at++) {
    if (at < keys.length) add(keys[at]);
    add(mix(keys[at - 1] ?? 0, keys[at] ?? 0));
  }
  return grams;
}

/** A gram whose count the fix changed. An inserted check removes the gram of the two statements around it. */
export interface Mark {
  gram: number;
  before: number;
  after: number;
}

export function marksOf(vulnerable: Int32Array, patched: Int32Array): Mark[] {
  const [before, after] = [gramsOf(vulnerable), gramsOf(patched)];
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((gram) => ({ gram, before: before.get(gram) ?? 0, after: after.get(gram) ?? 0 }))
    .filter((mark) => mark.before !== mark.after);
}

/** The share of what the fix removed that the code still has, and of what it added that the code has too. */
export function readMarks(marks: readonly Mark[], grams: Grams): { removed: number; added: number } {
  const share = (chosen: Mark[], isPresent: (mark: Mark, count: number) => boolean) =>
    chosen.filter((mark) => isPresent(mark, grams.get(mark.gram) ?? 0)).length / (chosen.length || 1);
  return {
    removed: share(
      marks.filter(({ before, after }) => before > after),
      ({ after }, count) => count > after,
    ),
    added: share(
      marks.filter(({ before, after }) => before < after),
      ({ before }, count) => count > before,
    ),
  };
}
