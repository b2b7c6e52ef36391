import type { AuditResults } from "../../lab/audit/results.js";
import { grouped } from "../../system/text.js";
import { plain } from "../plain.js";
import { fixed } from "./numbers.js";
import { LEAK_EXPLAINED, openingOf } from "./sentences.js";

const WIDTH = 100;

function wrapped(paragraph: string): string {
  return plain(paragraph).replace(new RegExp(`(?=.{${WIDTH + 1}})(.{1,${WIDTH}}) `, "g"), "$1\n");
}

export function formatAuditText(results: AuditResults, page: string): string {
  const all = [results.detectors, results.baselines, results.leaks].flatMap((some) => Object.entries(some));
  const rows = all.map(([name, result]) => [
    plain(name),
    ...[result.accuracy, result.f1, result.patchFpr, result.fnr, result.pairExact].map((value) => fixed(value)),
    grouped(result.missing),
  ]);
  const width = Math.max(...rows.map(([name]) => name.length), "detector".length);
  const table = [["detector", "accuracy", "F1", "patch FPR", "miss rate", "pair-exact", "missing"], ...rows].map(
    ([name, ...cells]) => name.padEnd(width) + cells.map((cell) => cell.padStart(12)).join(""),
  );
  const remarks = [LEAK_EXPLAINED, ...results.notes, ...results.warnings.map((warning) => `Warning: ${warning}`)];
  return `${[...openingOf(results).map(wrapped), table.join("\n"), ...remarks.map(wrapped), `The report is ${plain(page)}.`].join("\n\n")}\n`;
}
