import picocolors from "picocolors";
import type { ScanResult, UnitResult } from "../scan/result.js";
import { compareText, count } from "../system/text.js";
import { diagnostic } from "./diagnostic.js";
import { plain } from "./plain.js";
import { tally } from "./tally.js";

export interface TextOptions {
  color?: boolean;
  /** How many review items to show. The rest are counted. */
  reviewShown?: number;
}

function unitRow({ path, startLine, function: name, score, zone, distance }: UnitResult): string {
  const measures = `${zone.padEnd(10)}  distance ${distance.toFixed(2)}  score ${score.toFixed(2)}`;
  return `${measures}  ${plain(`${path}:${startLine}  ${name ?? "(top level)"}`)}`;
}

export function formatText(result: ScanResult, { color = false, reviewShown = 10 }: TextOptions = {}): string {
  const colors = picocolors.createColors(color);
  const { findings, review, units } = result;
  const byCve = findings.toSorted((a, b) => compareText(a.cve[0] ?? "~", b.cve[0] ?? "~"));
  const hidden = review.length - reviewShown;
  const blocks = [
    units.map(unitRow).join("\n"),
    ...byCve.map((item) => diagnostic(item, "finding", colors)),
    ...review.slice(0, reviewShown).map((item) => diagnostic(item, "review", colors)),
    hidden > 0 ? `${count(hidden, "more review item")}; --format json lists them all.` : "",
    tally(result, colors),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
