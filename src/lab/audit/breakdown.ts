import { groupBy, unique } from "../../system/collections.js";
import type { Case } from "./cases.js";

// Rarer classes would fill the report with noise.
const MIN_PAIRS_OF_A_CWE = 10;

/** Measures the items of each test group, and of each CWE that the exam has enough of. A pair may have several. */
export function breakdown<T extends { of: Case }, R>(
  items: readonly T[],
  measure: (some: T[]) => R,
): Record<"byGroup" | "byCwe", Record<string, R>> {
  const classes = groupBy(
    items.flatMap((item) => item.of.pair.cwe.map((cwe) => ({ cwe, item }))),
    ({ cwe }) => cwe,
  );
  const common = [...classes]
    .map(([cwe, entries]) => ({
      cwe,
      some: entries.map(({ item }) => item),
      pairs: unique(entries.map(({ item }) => item.of)).length,
    }))
    .filter(({ pairs }) => pairs >= MIN_PAIRS_OF_A_CWE)
    .sort((a, b) => b.pairs - a.pairs);
  return {
    byGroup: Object.fromEntries(
      [...groupBy(items, ({ of }) => of.group)].map(([group, some]) => [group, measure(some)]),
    ),
    byCwe: Object.fromEntries(common.map(({ cwe, some }) => [cwe, measure(some)])),
  };
}
