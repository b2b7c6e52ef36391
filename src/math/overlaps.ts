// The Jaccard similarity of every two sets that share a member, from an inverted index.

import { Numbering } from "./numbering.js";

/** Members of more sets than this are ignored. They say little of kinship, and would make the work quadratic. */
const MAX_HOLDERS = 400;

/** Calls `visit` once for every two sets that overlap, with the earlier one second. Members are 32-bit hashes. */
export function forEachOverlap(
  sets: readonly Iterable<number>[],
  visit: (later: number, earlier: number, similarity: number) => void,
): void {
  const numbering = new Numbering();
  const holders: number[][] = [];
  const listsOf = sets.map((set, at) =>
    Array.from(set, (member) => {
      const number = numbering.add(member | 0);
      holders[number] ??= [];
      holders[number].push(at);
      return holders[number];
    }),
  );
  const kept = listsOf.map((lists) => lists.filter(({ length }) => length <= MAX_HOLDERS));
  const shared = new Int32Array(sets.length);
  for (const [later, lists] of kept.entries()) {
    const met: number[] = [];
    for (const list of lists) for (let at = 0; list[at] < later; at++) if (shared[list[at]]++ === 0) met.push(list[at]);
    for (const earlier of met) {
      visit(later, earlier, shared[earlier] / (lists.length + kept[earlier].length - shared[earlier]));
      shared[earlier] = 0;
    }
  }
}
