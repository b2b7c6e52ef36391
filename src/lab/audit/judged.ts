import { mean } from "../../math/statistics.js";
import { range } from "../../system/collections.js";
import type { Sample } from "./cases.js";
import type { Verdict } from "./detectors/detector.js";
import type { Reading } from "./views.js";

/** A sample that a detector answered, with its place in the geometry. */
export interface Judged extends Sample, Reading {
  verdict: Verdict;
  wrong: boolean;
}

export function accuracyOf(some: readonly Judged[]): number {
  return mean(some.map(({ wrong }) => Number(!wrong)));
}

/** The larger of the two classes' chances, as from a softmax. NaN without a score. */
export function confidenceOf({ verdict: { score = NaN } }: Judged): number {
  return Math.max(score, 1 - score);
}

/** Ten bins of equal size, lowest values first. Fewer if there are not ten items. */
export function deciles<T>(items: readonly T[], measure: (item: T) => number): T[][] {
  const sorted = items.toSorted((a, b) => measure(a) - measure(b));
  const edge = (bin: number) => Math.round((bin * sorted.length) / 10);
  return range(10)
    .map((bin) => sorted.slice(edge(bin), edge(bin + 1)))
    .filter(({ length }) => length);
}
