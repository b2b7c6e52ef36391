import type { SplitCard } from "../lab/dataset/split/card.js";
import { GROUPS } from "../lab/dataset/split/groups.js";
import { count, describeCounts, grouped } from "../system/text.js";

export function formatSplitCard({ funnel, groups, warnings, groupBy, cutoffYear }: SplitCard): string {
  const row = ([name, ...cells]: string[]) =>
    `  ${name.padEnd(13)}${cells.map((cell, at) => cell.padStart(at === 4 ? 26 : 10)).join("")}`.trimEnd();
  const rows = GROUPS.map((name) => {
    const { pairs, cves, projects, clusters, nearDuplicates } = groups[name];
    return row([
      name,
      ...[pairs, cves, projects, clusters].map(grouped),
      nearDuplicates === undefined ? "" : grouped(nearDuplicates),
    ]);
  });
  return [
    `Kept ${grouped(funnel.kept)} of ${count(funnel.read, "pair")}. Dropped: ${describeCounts(funnel.dropped) || "none"}.`,
    "",
    row(["group", "pairs", "CVEs", "projects", "clusters", "near-duplicates of train"]),
    ...rows,
    "",
    `No leaks under the rules of a split by ${groupBy}, ${cutoffYear ? `with the cut-off ${cutoffYear}` : "with no cut-off year"}.`,
    ...warnings.map((warning) => `Warning: ${warning}.`),
    "",
  ].join("\n");
}
