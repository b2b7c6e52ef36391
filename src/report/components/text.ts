import type { Colors } from "picocolors/types.js";
import { applies, type Component, type ComponentCve } from "../../detectors/components/component.js";
import type { ScanResult } from "../../scan/result.js";
import { plain } from "../plain.js";
import { wrapped } from "../wrap.js";
import {
  CVE_COLUMNS,
  componentLine,
  componentsLead,
  cveCells,
  dataDate,
  describeStatuses,
  STATUS_LEGEND,
  titleOf,
} from "./notes.js";
import { isNotable, leadingComponents } from "./selection.js";

/** A row of headings, then one for each CVE, in columns. */
export function cveRows(cves: readonly ComponentCve[], component: Component): string[] {
  const rows = [CVE_COLUMNS, ...cves.map((cve) => cveCells(cve, component).map(plain))];
  const widths = CVE_COLUMNS.map((_, column) => Math.max(...rows.map((cells) => cells[column].length)));
  return rows.map((cells) =>
    cells
      .map((cell, column) => cell.padEnd(widths[column]))
      .join("  ")
      .trimEnd(),
  );
}

function paintOf(cves: readonly ComponentCve[], colors: Colors): (text: string) => string {
  const open = cves.filter(applies);
  if (!open.length) return String;
  return open.some(({ status }) => status === "vulnerable") ? colors.red : colors.yellow;
}

function cveBlock(component: Component, all: boolean, colors: Colors, columns?: number): string {
  const isListed = (cve: ComponentCve) => all || isNotable({ cve, component });
  const listed = component.cves.filter(isListed);
  if (!component.cves.length) return "";
  const [headings, ...rows] = cveRows(listed, component).map((row) => `  ${row}`);
  const rest = describeStatuses(component.cves.filter((cve) => !isListed(cve)));
  return [
    colors.bold(plain(titleOf(component))),
    ...(rows.length ? [colors.dim(headings)] : []),
    ...rows.map((row, at) => paintOf([listed[at]], colors)(wrapped(row, columns, headings.lastIndexOf(" ") + 1))),
    ...(rest ? [colors.dim(`  Not listed: ${rest}; --all lists them.`)] : []),
  ].join("\n");
}

/** A line for each copied library, then each one's CVEs. */
export function componentBlocks(result: ScanResult, colors: Colors, columns?: number): string[] {
  const components = leadingComponents(result);
  if (!components.length) return [];
  const lines = components.map((component) =>
    paintOf(component.cves, colors)(wrapped(`  ${plain(componentLine(component, dataDate(result)))}`, columns, 6)),
  );
  const lead = [colors.bold(`${plain(componentsLead(result, components.length))}:`), ...lines].join("\n");
  if (result.change) return [lead];
  const all = result.units.length > 0;
  const needsLegend = components.some(({ cves }) => cves.some(applies));
  return [
    lead,
    ...components.map((component) => cveBlock(component, all, colors, columns)),
    needsLegend ? colors.dim(wrapped(STATUS_LEGEND, columns, 0)) : "",
  ];
}
