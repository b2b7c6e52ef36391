import { ZONES } from "../../embedding/geometry/zones.js";
import type { DetectorInView, DetectorResult, GeometryResult } from "../../lab/audit/results.js";
import { grouped } from "../../system/text.js";
import { type Html, html, table } from "../html.js";
import { abstentionSection } from "./abstention-section.js";
import { axis, figure, lines } from "./charts.js";
import { honestySection } from "./honesty-section.js";
import { injectionSection } from "./injection-section.js";
import { metricsTable, withInterval } from "./metrics-table.js";
import { fixed, pValue } from "./numbers.js";
import { sentencesOn } from "./sentences.js";

const MEASURES = {
  centroidMargin: "Centroid margin",
  nearestMargin: "Nearest-neighbour margin",
  vulnerableShare: "Vulnerable share",
  classMargin: "Class margin",
  distanceRatio: "Distance ratio",
};

const tenths = (values: readonly unknown[]) => values.map((_, at) => at + 1);

function shifts({ byGroup }: DetectorResult, geometry: GeometryResult | null): Html {
  const groups = Object.entries(byGroup);
  const spreads = geometry?.views[geometry.chosen].byGroup;
  return html`<h3>By group</h3>${metricsTable("Group", groups)}<div class="figures">${
    groups.length > 1 && [
      lines(
        "Pairs under each shift. A coin gets 0.25 of pairs exactly right, and as many backwards.",
        ["", "Share"],
        Object.keys(byGroup),
        {
          "Pair-exact": groups.map(([, { pairExact }]) => pairExact),
          "Pair-reversed": groups.map(([, { pairReversed }]) => pairReversed),
          "Patch FPR": groups.map(([, { patchFpr }]) => patchFpr),
          "Miss rate": groups.map(([, { fnr }]) => fnr),
        },
      ),
      spreads &&
        figure("Distance against accuracy, by group.", {
          xAxis: axis("Mean distance"),
          yAxis: axis("Accuracy", { nameGap: 44 }),
          series: groups.map(([name, { accuracy }]) => ({
            type: "scatter",
            name,
            symbolSize: 14,
            data: [[spreads[name].meanDistance, accuracy]],
          })),
        }),
    ]
  }</div>`;
}

function boundary({ bins, zones, errorRanking }: DetectorInView, { views }: DetectorResult): Html {
  const rankings = Object.entries(views).flatMap(([view, seen]) =>
    Object.entries(seen.errorRanking).flatMap(([risk, ranking]) =>
      risk === "confidence"
        ? []
        : [
            [
              `${risk === "distance" ? "Distance" : "Distance, proximity and confidence"}: ${view}${seen.crossModel ? "" : " (its own model)"}`,
              ranking,
            ] as const,
          ],
    ),
  );
  const own = errorRanking.confidence ? [["Its own confidence", errorRanking.confidence] as const] : [];
  return html`<h3>By distance</h3><div class="figures">${[
    lines("Ten bins of equal size, nearest first.", ["Distance bin", "Share"], tenths(bins), {
      Accuracy: bins.map(({ accuracy }) => accuracy),
      "Patch FPR": bins.map(({ patchFpr }) => patchFpr),
      "Its own confidence": bins.map(({ confidence }) => confidence),
    }),
    lines(
      "Risk and coverage: the error rate when only the least risky verdicts are kept.",
      ["Share kept", "Error rate"],
      errorRanking.distance.riskCoverage.map(({ coverage }) => coverage),
      Object.fromEntries(
        Object.entries(errorRanking).map(([name, { riskCoverage }]) => [
          name === "combined" ? "With proximity too" : `By ${name}`,
          riskCoverage.map(({ risk }) => risk),
        ]),
      ),
    ),
  ]}</div>${table(
    ["Zone", "Functions", "Accuracy", "Patch FPR", "Miss rate"],
    ZONES.map((zone) => [
      zone,
      grouped(zones[zone].samples),
      withInterval(zones[zone].accuracy, zones[zone].interval),
      fixed(zones[zone].patchFpr),
      fixed(zones[zone].fnr),
    ]),
  )}${table(
    ["Errors ranked by", "AUROC", "Spearman"],
    [...rankings, ...own].map(([name, { auroc, interval, spearman }]) => [
      name,
      withInterval(auroc, interval),
      fixed(spearman),
    ]),
  )}`;
}

function falseAlarms({ falseAlarms: contrasts }: DetectorInView): Html {
  const measures = Object.entries(MEASURES) as [keyof typeof MEASURES, string][];
  return html`<h3>False alarms on patched code</h3>
<p>Do the patched functions that it flags lie nearer to vulnerable training code than those that it clears? A lower distance ratio means nearer.</p>${table(
    ["Measure", "Flagged", "Cleared", "Difference", "Welch's t", "p", "AUROC"],
    measures.map(([name, title]) => {
      const { falsePositives, trueNegatives, difference, interval, t, p, auroc } = contrasts[name];
      return [
        title,
        fixed(falsePositives),
        fixed(trueNegatives),
        withInterval(difference, interval),
        fixed(t, 2),
        pValue(p),
        fixed(auroc),
      ];
    }),
  )}<div class="figures">${lines("False alarms by class margin, nearest to vulnerable code last.", ["Decile", "Patch FPR"], tenths(contrasts.classMargin.deciles), { "Patch FPR": contrasts.classMargin.deciles })}</div>`;
}

export function detectorSection(
  name: string,
  result: DetectorResult,
  geometry: GeometryResult | null,
  open: boolean,
): Html {
  const seen = result.answered ? result.views[geometry?.chosen ?? ""] : undefined;
  const classes = Object.entries(result.byCwe);
  return html`<details${open && " open"}><summary>${name}</summary><p>${sentencesOn(name, result, geometry?.chosen).join(" ")}</p>${[
    result.injection && injectionSection(result.injection),
    shifts(result, geometry),
    classes.length > 0 && html`<h3>By CWE</h3>${metricsTable("Class", classes)}`,
    seen && [boundary(seen, result), abstentionSection(seen.abstention), falseAlarms(seen)],
    honestySection(result, seen),
  ]}</details>`;
}
