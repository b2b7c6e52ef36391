import { sum } from "../math/statistics.js";
import type { Item, ScanResult } from "../scan/result.js";
import { groupBy } from "../system/collections.js";
import { compareText, count } from "../system/text.js";

// Reports that people read show the review items of one cause as one. Those that programs read keep them apart.

const MAX_FILES = 8;
const MAX_LINES = 12;

/** An item, and the others that have its cause. */
export interface Entry {
  item: Item;
  outcome: "finding" | "review";
  repeats?: Item[];
}

/** In the order of their first items. What the second stage has spoken on stands alone. */
export function byCause({ review }: Pick<ScanResult, "review">): Entry[] {
  const groups = groupBy(review, (item) => (item.cause && !item.secondOpinion ? item.cause : item));
  return [...groups.values()].map(([item, ...repeats]) => ({ item, outcome: "review", repeats }));
}

export function itemsIn(entries: readonly Entry[]): number {
  return sum(entries.map(({ repeats = [] }) => 1 + repeats.length));
}

function lineList(items: readonly Item[]): string {
  const lines = items.map(({ startLine }) => startLine).sort((a, b) => a - b);
  const more = lines.length > MAX_LINES ? ` and ${lines.length - MAX_LINES} more` : "";
  return lines.slice(0, MAX_LINES).join(", ") + more;
}

/** A sentence, then a line for each file. */
export function repeatNotes(repeats: readonly Item[]): string[] {
  if (!repeats.length) return [];
  const files = [...groupBy(repeats, ({ path }) => path)].sort(([a], [b]) => compareText(a, b));
  const left = files.length - MAX_FILES;
  return [
    `the same cause at ${count(repeats.length, "more place")}:`,
    ...files.slice(0, MAX_FILES).map(([path, items]) => `${path}:${lineList(items)}`),
    ...(left > 0 ? [`and in ${count(left, "more file")}; --format json lists them`] : []),
  ];
}
