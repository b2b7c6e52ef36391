import { createRequire } from "node:module";
import type * as ECharts from "echarts";
import { assertInstalled } from "../../system/optional.js";
import { Html, html } from "../html.js";

/** Loaded at the first chart, so that the library can be imported without it. */
function echarts(): typeof ECharts {
  assertInstalled("echarts");
  return createRequire(import.meta.url)("echarts");
}

// Okabe and Ito's colours, which stay apart under colour blindness.
export const COLORS = ["#0072b2", "#e69f00", "#d55e00", "#009e73", "#cc79a7", "#56b4e9"];

export function axis(name: string, options: object = {}): object {
  return {
    type: "value",
    scale: true,
    name,
    nameLocation: "middle",
    nameGap: 32,
    axisLine: { onZero: false },
    ...options,
  };
}

export function svgOf(option: ECharts.EChartsCoreOption, height = 320): string {
  const chart = echarts().init(null, null, { renderer: "svg", ssr: true, width: 520, height });
  try {
    chart.setOption({
      animation: false,
      color: COLORS,
      backgroundColor: "#fff",
      textStyle: { fontFamily: "sans-serif" },
      legend: { top: 0 },
      grid: { left: 56, right: 20, top: 52, bottom: 48 },
      ...option,
    });
    // The hover styles are numbered by how many charts came before, which would make equal results give unequal pages.
    return chart
      .renderToSVGString()
      .replace(
        /<style[\s\S]*?<\/style>| class="zr[^"]*"| ecmeta_\w+="[^"]*"| clip-path="[^"]*"|<defs[\s\S]*?<\/defs>/g,
        "",
      );
  } finally {
    chart.dispose();
  }
}

/** Drawn here as SVG, so the page needs no script. */
export function figure(caption: string, option: ECharts.EChartsCoreOption, height?: number): Html {
  const svg = new Html(svgOf(option, height));
  return html`<figure><div role="img" aria-label="${caption}">${svg}</div><figcaption>${caption}</figcaption></figure>`;
}

/** One line for each series that has any value. */
export function lines(
  caption: string,
  [x, y]: [string, string],
  labels: (string | number)[],
  series: Record<string, (number | undefined)[]>,
): Html {
  return figure(caption, {
    xAxis: axis(x, { type: "category", data: labels, axisLabel: labels.length <= 13 ? { interval: 0 } : {} }),
    yAxis: axis(y, { nameGap: 40 }),
    series: Object.entries(series)
      .filter(([, values]) => values.some(Number.isFinite))
      .map(([name, values]) => ({
        type: "line",
        name,
        symbol: "circle",
        data: values.map((value) => (Number.isFinite(value) ? value : null)),
      })),
  });
}
