import type { DetectorInView, DetectorResult } from "../../lab/audit/results.js";
import type { Agreement, TwinAgreement } from "../../lab/audit/twin-agreement.js";
import { grouped } from "../../system/text.js";
import { type Html, html, table } from "../html.js";
import { LEAD_HEADINGS, leadCells } from "./comparison-section.js";
import { fixed, percent, pValue } from "./numbers.js";

const NEAR_PARTS = {
  all: "All",
  sameFix: "Same CVE or commit in training",
  nearDuplicate: "Near-duplicate in training",
  unrelated: "Neither",
};

function twinTable({ whereRight, whereBackwards, p }: TwinAgreement): Html {
  const cells = ({ pairs, agreed }: Agreement) => [grouped(pairs), percent(agreed / pairs)];
  return html`<p>A detector that compares the two sides follows the twin finder both where that is right and where it is backwards. A coin does so in 25% of each. The test that it does so more often in both gives p ${p < 0.001 ? "" : "= "}${pValue(p)}.</p>${table(
    ["With both sides, the twin finder is", "Pairs, one of each fix", "Same two verdicts"],
    [
      ["Right", ...cells(whereRight)],
      ["Backwards", ...cells(whereBackwards)],
    ],
  )}`;
}

export function honestySection(
  { overShortcuts, twinAgreement, stability }: DetectorResult,
  seen?: DetectorInView,
): Html {
  const near = seen?.nearBin;
  return html`<h3>Is the score honest?</h3>${[
    Object.keys(overShortcuts).length > 0 &&
      table(
        ["Against", ...LEAD_HEADINGS],
        Object.entries(overShortcuts).map(([name, lead]) => [name, ...leadCells(lead)]),
      ),
    twinAgreement && twinTable(twinAgreement),
    near &&
      table(
        ["The nearest tenth", "Functions", "Accuracy"],
        (Object.keys(NEAR_PARTS) as (keyof typeof near)[]).map((part) => [
          NEAR_PARTS[part],
          grouped(near[part].samples),
          fixed(near[part].accuracy),
        ]),
      ),
    stability
      ? table(
          ["The same code", "Functions", "Verdicts that flip"],
          Object.entries(stability).map(([name, { compared, rate }]) => [name, grouped(compared), percent(rate)]),
        )
      : html`<p>Reformatted and renamed code was not tried: that takes a pack or a command, and C or C++.</p>`,
  ]}`;
}
