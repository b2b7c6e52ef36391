import { ZONES } from "../../embedding/geometry/zones.js";
import type { Cell, Separation } from "../../lab/audit/grid.js";
import type { Neighbouring } from "../../lab/audit/leakage.js";
import type { GeometryResult, Spread } from "../../lab/audit/results.js";
import type { TrainingItem } from "../../lab/audit/views.js";
import { SHIFTED } from "../../lab/dataset/split/groups.js";
import { mean } from "../../math/statistics.js";
import { groupBy, range } from "../../system/collections.js";
import { grouped } from "../../system/text.js";
import { type Html, html, table } from "../html.js";
import { axis, COLORS, figure, lines } from "./charts.js";
import { fixed } from "./numbers.js";

const SEPARATION_HEADINGS = ["Calibration", "Test", ...SHIFTED];
const LINES_SHOWN = 30;

function separationCells({ calibration, test }: Record<"calibration" | "test", Separation>): string[] {
  return [calibration.mean, test.mean, ...SHIFTED.map((group) => test[group])].map((value) => fixed(value));
}

function bestCell(cells: readonly Cell[]): Cell {
  return cells.reduce((best, cell) => (cell.calibration.mean > best.calibration.mean ? cell : best));
}

function gridTables(encoder: string, cells: Cell[]): Html {
  const by = (heading: string, keyOf: (cell: Cell) => string) =>
    table(
      [heading, ...SEPARATION_HEADINGS, "Test, mean of all cells"],
      [...groupBy(cells, keyOf)]
        .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
        .map(([key, some]) => [
          key,
          ...separationCells(bestCell(some)),
          fixed(mean(some.map(({ test }) => test.mean))),
        ]),
    );
  const byLayer = groupBy(cells, ({ layer }) => layer);
  const layers = range(byLayer.size).filter((layer) => byLayer.has(`${layer}`));
  const along = (suffix: string) =>
    layers.map((layer) => bestCell(byLayer.get(`${layer}${suffix}`) as Cell[]).test.mean);
  return html`<details><summary>The grid for ${encoder}</summary><p>Each row is its best cell on the calibration data.</p>${[
    by(
      "Transformation",
      ({ whitened, k }) => `${whitened ? "Whitened" : "Raw"}, ${k ? "nearest neighbours" : "Mahalanobis"}`,
    ),
    by("k", ({ k }) => String(k ?? "Mahalanobis")),
    layers.length > 0 && [
      html`<div class="figures">${lines("Separation by layer.", ["Layer", "Mean AUROC on test data"], layers, { "First token": along(""), "Mean of tokens": along(" mean") })}</div>`,
      by("Layer", ({ layer }) => layer as string),
    ],
  ]}</details>`;
}

function mapFigure({ map }: GeometryResult): Html {
  const hidden = { type: "value", scale: true, show: false };
  const kinds = ["train", ...ZONES];
  return figure(
    "The embedding space in two dimensions (UMAP): training code in grey, exam code by zone. Only nearness means anything.",
    {
      color: ["#b5b5b5", ...COLORS],
      xAxis: hidden,
      yAxis: hidden,
      grid: { left: 8, right: 8, top: 32, bottom: 8 },
      series: kinds.map((name) => ({
        type: "scatter",
        name,
        symbolSize: 5,
        data: map.filter(({ zone }) => zone === name).map(({ x, y }) => [x, y]),
      })),
    },
  );
}

function spreadTable(heading: string, spreads: Record<string, Spread>): Html {
  return table(
    [heading, "Functions", "Mean distance", "Centroid margin of patched code"],
    Object.entries(spreads).map(([name, { samples, meanDistance, centroidMargin }]) => [
      name,
      grouped(samples),
      fixed(meanDistance),
      fixed(centroidMargin, 4),
    ]),
  );
}

function itemColumn(title: string, { id, side, cve, project, code }: TrainingItem): Html {
  const all = code?.split("\n") ?? [];
  return html`<div><p><b>${title}</b> ${[id, side, project, ...cve].filter(Boolean).join(" · ")}</p>${
    code === undefined
      ? html`<p>A pack keeps no source text.</p>`
      : html`<pre tabindex="0">${all.slice(0, LINES_SHOWN).join("\n")}${all.length > LINES_SHOWN && "\n…"}</pre>`
  }</div>`;
}

function neighbouring({ group, distance, zone, exam, nearest }: Neighbouring, at: number): Html {
  const sameCve = exam.cve.some((cve) => nearest.cve.includes(cve));
  return html`<details${at === 0 && " open"}><summary>Distance ${fixed(distance)}, ${zone}, in ${group}${sameCve && ": the same CVE"}</summary><div class="figures">${itemColumn("Exam", exam)}${itemColumn("Training", nearest)}</div></details>`;
}

export function geometrySection(geometry: GeometryResult): Html {
  const { chosen, views, grid, map, neighbours } = geometry;
  const { byGroup, byCwe, description } = views[chosen];
  const boxes = figure("Distance in each group: the median, the middle half, and the 5th to 95th percentile.", {
    xAxis: axis("", { type: "category", data: Object.keys(byGroup), axisLabel: { interval: 0 } }),
    yAxis: axis("Distance", { nameGap: 40 }),
    series: [{ type: "boxplot", data: Object.values(byGroup).map(({ distances }) => distances) }],
  });
  return html`<h2>The measure of distance</h2>
<p>This report uses ${description}${grid.length > 0 && ", chosen on the calibration data alone"}. The AUROC says how well distance tells each shifted group from the unshifted ones; 0.5 is chance.</p>${[
    table(
      ["Measure", ...SEPARATION_HEADINGS],
      Object.values(views).map((view) => [view.description, ...separationCells(view)]),
    ),
    html`<div class="figures">${[map.length > 0 && mapFigure(geometry), boxes]}</div>`,
    spreadTable("Group", byGroup),
    Object.keys(byCwe).length > 0 && spreadTable("Class", byCwe),
    [...groupBy(grid, ({ encoder }) => encoder)].map(([encoder, cells]) => gridTables(encoder, cells)),
    html`<h2>Exam items beside their nearest training items</h2><p>Read a few. If they look alike, the score measures memory.</p>`,
    neighbours.map(neighbouring),
  ]}`;
}
