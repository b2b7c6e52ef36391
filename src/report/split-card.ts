import type { SplitCard } from "../lab/dataset/split/card.js";
import { GROUPS } from "../lab/dataset/split/groups.js";
import { count, describeCounts, grouped } from "../system/text.js";

/** How to keep the pairs that were dropped for a fact that they lack. */
function remedies({ funnel: { dropped } }: SplitCard): string[] {
  return [
    dropped["no project"] && "A pair with no project might be of a held-out one; --without project keeps such pairs.",
    dropped["no year"] && "A pair with no year might be past the cut-off; --without temporal keeps such pairs.",
  ].filter((line) => typeof line === "string");
}

/** That nothing leaks, and what that does not promise. */
export function verdictLines({ groups, warnings, groupBy, cutoffYear }: SplitCard): string[] {
  const cutoff = groups.temporal.pairs ? `with the cut-off ${cutoffYear}` : "with no later years held out";
  return [
    `No leaks under the rules of a split by ${groupBy}, ${cutoff}.`,
    ...warnings.map((warning) => `Warning: ${warning}.`),
  ];
}

export function formatSplitCard(card: SplitCard): string {
  const { funnel, groups } = card;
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
    ...remedies(card),
    "",
    row(["group", "pairs", "CVEs", "projects", "clusters", "near-duplicates of train"]),
    ...rows,
    "",
    ...verdictLines(card),
    "",
  ].join("\n");
}
