import picocolors from "picocolors";
import type { Explanation } from "../scan/explain.js";
import { unique } from "../system/collections.js";
import { describeFix, diagnostic } from "./diagnostic.js";
import { plain } from "./plain.js";

const SIDES = { vulnerable: "before", patched: "after", both: "around" };

export function formatExplanation(explanation: Explanation, color: boolean): string {
  const colors = picocolors.createColors(color);
  const { path, startLine, endLine, outcome, items, fixed, score, zone, distance, decile, proximity } = explanation;
  const field = (name: string, text: string) => `${colors.bold(name.padEnd(12))}${text}`;
  const why = items[0]?.item.basis ?? "it matches the vulnerable side of no recorded fix, which does not prove it safe";
  const lean = proximity.classMargin > 0 ? "vulnerable" : "patched";
  const facts = [
    field("Unit", plain(`${explanation.function ?? "top-level code"}, ${path}:${startLine}-${endLine}`)),
    field("Outcome", `${outcome === "neither" ? "not flagged" : outcome}: ${plain(why)}`),
    ...unique(fixed.map(describeFix)).map((fix) => field("Has the fix", fix)),
    field("Zone", `${zone}: distance ${distance.toFixed(2)} is in decile ${decile} of 10 on the calibration data`),
    field(
      "Classifier",
      `score ${score.toFixed(2)}, suspicion ${explanation.suspicion.toFixed(2)}; a scan lists the most suspicious only with --review N`,
    ),
    field(
      "Proximity",
      `nearer to ${lean} examples (class margin ${proximity.classMargin.toFixed(3)}); ` +
        `${Math.round(100 * proximity.vulnerableShare)}% of the nearest are vulnerable`,
    ),
  ];
  const nearest = explanation.nearest.map((precedent) => {
    const what = `${plain(precedent.function ?? "code")} ${SIDES[precedent.side]} the fix for ${describeFix(precedent)}`;
    return `  ${precedent.distance.toFixed(2)}  ${what}${precedent.url ? `\n        ${colors.cyan(precedent.url)}` : ""}`;
  });
  const blocks = [
    facts.join("\n"),
    nearest.length
      ? [colors.bold("Nearest precedents, by distance"), ...nearest].join("\n")
      : "No precedent resembles it.",
    ...items.map((decided) => diagnostic(decided.item, decided.outcome, colors)),
  ];
  return `${blocks.join("\n\n")}\n`;
}
