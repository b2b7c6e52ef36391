import { DEFAULT_THRESHOLD } from "../../detectors/policy.js";
import type { Item } from "../../scan/result.js";

// docs/scanning.md has this table. The surest injections have about 0.5, so none is called high.
const WORDS: [least: number, word: string][] = [
  [DEFAULT_THRESHOLD, "high"],
  [0.3, "moderate"],
  [0.1, "low"],
];

export function confidenceWord({ confidence }: Pick<Item, "confidence">): string {
  if (confidence === null) return "not measured";
  return WORDS.find(([least]) => confidence >= least)?.[1] ?? "very low";
}

/** A lower bound is rounded down. The tiny term keeps 0.29 from becoming 28%. */
function percent(bound: number): string {
  return `${Math.floor(100 * bound + 1e-9)}%`;
}

function groundsOf({ confidence, detector, basis }: Item): string {
  if (detector !== "injection") return confidence === null ? basis : `at least ${percent(confidence)}; ${basis}`;
  if (confidence === null) return "too few flows of this kind have been labelled";
  return `at least ${percent(confidence)} of such flows are real flaws`;
}

/** "moderate (at least 44% of such flows are real flaws)". */
export function describeConfidence(item: Item): string {
  return `${confidenceWord(item)} (${groundsOf(item)})`;
}
