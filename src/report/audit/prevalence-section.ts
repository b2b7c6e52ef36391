import type { DetectorResult } from "../../lab/audit/results.js";
import { type Html, html, table } from "../html.js";
import { withInterval } from "./metrics-table.js";
import { fixed, statedPercent } from "./numbers.js";

const VD_S_FPR = 0.005;

function orReason(value: number, { interval, reason }: { interval: [number, number]; reason?: string }): Html {
  return reason ? html`${fixed(value)}<small>${reason}</small>` : withInterval(value, interval);
}

export function prevalenceSection(rows: [string, DetectorResult][]): Html {
  const [, { atPrevalence, atFpr }] = rows[0];
  const [prevalence, limit] = [statedPercent(atPrevalence.prevalence), statedPercent(atFpr.maxFpr)];
  return html`<h2>Where flaws are rare</h2>
<p>Half of this exam is flawed, and little of real code is. Precision is the share of alerts that would be right if ${prevalence} of functions were flawed; a coin gets ${fixed(atPrevalence.prevalence)}.
Recall is read at the threshold that flags at most ${limit} of the negatives.
The negatives here are patched twins, not ordinary functions, on which a detector may raise fewer false alarms, or more.</p>
${table(
  [
    "Detector",
    `Precision at ${prevalence} flawed`,
    `Recall at ${limit} FPR`,
    atFpr.maxFpr === VD_S_FPR ? "VD-S (miss rate)" : "Miss rate",
  ],
  rows.map(([name, result]) => [
    name,
    orReason(result.atPrevalence.precision, result.atPrevalence),
    orReason(result.atFpr.recall, result.atFpr),
    fixed(result.atFpr.missRate),
  ]),
)}`;
}
