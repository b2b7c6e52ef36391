import { ZONES } from "../../embedding/geometry/zones.js";
import { type AbstentionStep, stepOfScans, stepUpTo } from "../../lab/audit/abstention.js";
import { grouped } from "../../system/text.js";
import { type Html, html, table } from "../html.js";
import { axis, COLORS, figure } from "./charts.js";
import { withInterval } from "./metrics-table.js";

const ANSWERED = { familiar: "Familiar code", boundary: "Familiar and boundary code", unfamiliar: "All code" };

function chartOf(steps: readonly AbstentionStep[]): Html {
  const kept = steps.filter(({ samples }) => samples);
  const line = (name: string, accuracyOf: (step: AbstentionStep) => number, style: object) => ({
    type: "line",
    name,
    color: COLORS[0],
    data: kept.map((step) => [step.coverage, accuracyOf(step)]).filter(([, accuracy]) => Number.isFinite(accuracy)),
    ...style,
  });
  const dashed = { symbol: "none", lineStyle: { type: "dashed", width: 1 } };
  const edges = ZONES.map((zone) => stepUpTo(steps, zone)).filter(({ samples }) => samples);
  return figure("Accuracy against coverage, with its 95% interval. Each point is a decile of calibration distance.", {
    legend: { top: 0, data: ["Accuracy", "Where a zone ends"] },
    xAxis: axis("Coverage", { min: 0, max: 1 }),
    yAxis: axis("Accuracy", { nameGap: 40 }),
    series: [
      line("Accuracy", ({ accuracy }) => accuracy, { symbol: "circle" }),
      ...[0, 1].map((end) => line("Interval", ({ intervals }) => intervals.accuracy[end], dashed)),
      {
        type: "scatter",
        name: "Where a zone ends",
        color: COLORS[1],
        symbolSize: 13,
        data: edges.map(({ coverage, accuracy }) => [coverage, accuracy]),
      },
    ],
  });
}

export function abstentionSection(steps: readonly AbstentionStep[]): Html {
  return html`<h3>If it abstains</h3>
<p>Here it answers only where the frozen encoder finds code near to the training data. The edges come from calibration data alone.</p>
<div class="figures">${chartOf(steps)}</div>${table(
    ["It answers on", "Functions", "Coverage", "Accuracy", "Gain", "Accuracy on the rest"],
    ZONES.map((zone) => {
      const step = stepUpTo(steps, zone);
      const figures = (["coverage", "accuracy", "gain", "abstainedAccuracy"] as const).map((name) =>
        withInterval(step[name], step.intervals[name]),
      );
      const label = html`${ANSWERED[zone]}${step === stepOfScans(steps) && html`<small>as in a scan</small>`}`;
      return [label, grouped(step.samples), ...figures];
    }),
  )}`;
}
