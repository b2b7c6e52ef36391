import type { Comparison, Lead } from "../../lab/audit/comparisons.js";
import type { AuditResults } from "../../lab/audit/results.js";
import { grouped } from "../../system/text.js";
import { type Content, type Html, html, table } from "../html.js";
import { withInterval } from "./metrics-table.js";
import { fixed, pValue } from "./numbers.js";

const ALL_SHOWN_UP_TO = 10;

export const LEAD_HEADINGS = ["Lead in accuracy", "Smallest detectable gap", "p"];

export function leadCells({ lead, interval, detectable, p }: Lead): Content[] {
  return [withInterval(lead, interval), fixed(detectable), pValue(p)];
}

/** Of many detectors, only the most accurate against each of the others. */
export function comparisonSection({ comparisons, detectors }: AuditResults): Html | false {
  const [best] = Object.keys(detectors).sort((a, b) => (detectors[b].accuracy || 0) - (detectors[a].accuracy || 0));
  const isShown = ({ first, second }: Comparison) =>
    comparisons.length <= ALL_SHOWN_UP_TO || first === best || second === best;
  const shown = comparisons.filter(isShown).sort((a, b) => a.lead - b.lead);
  return (
    shown.length > 0 &&
    html`<h2>One against another</h2>
<p>Each test is on the functions that both answered, and swaps their answers within whole fixes. The adjusted p allows for all ${grouped(comparisons.length)} comparisons, by Holm's method.${shown.length < comparisons.length && " results.json has the others."}</p>
${table(
  ["Detectors", "Functions", ...LEAD_HEADINGS, "Adjusted p"],
  shown.map((one) => [
    `${one.first} over ${one.second}`,
    grouped(one.samples),
    ...leadCells(one),
    pValue(one.adjustedP),
  ]),
)}`
  );
}
