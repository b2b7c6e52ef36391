import type { Metrics, Rates } from "../../lab/audit/metrics.js";
import { grouped } from "../../system/text.js";
import { type Html, html, table } from "../html.js";
import { between, fixed } from "./numbers.js";

const COLUMNS: [keyof Rates, string][] = [
  ["accuracy", "Accuracy"],
  ["f1", "F1"],
  ["patchFpr", "Patch FPR"],
  ["fnr", "Miss rate"],
  ["pairExact", "Pair-exact"],
  ["pairEdge", "Exact − reversed"],
];

export function withInterval(value: number, interval: [number, number]): Html {
  return html`${fixed(value)}<small>${between(interval)}</small>`;
}

export function metricsTable(heading: string, rows: [string, Metrics][]): Html {
  return table(
    [heading, "Answered", "Missing", ...COLUMNS.map(([, title]) => title)],
    rows.map(([name, metrics]) => [
      name,
      grouped(metrics.answered),
      grouped(metrics.missing),
      ...COLUMNS.map(([key]) => withInterval(metrics[key], metrics.intervals[key])),
    ]),
  );
}
