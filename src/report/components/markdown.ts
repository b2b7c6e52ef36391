import { applies, type Component } from "../../detectors/components/component.js";
import type { ScanResult } from "../../scan/result.js";
import { count, grouped } from "../../system/text.js";
import { html } from "../html.js";
import { cell, codeBlock, fitting } from "../markdown-parts.js";
import { plain } from "../plain.js";
import {
  componentsLead,
  dataDate,
  describeSeverities,
  describeSilence,
  describeStatuses,
  describeUpgrade,
  describeVersion,
  STATUS_LEGEND,
  titleOf,
} from "./notes.js";
import { type CveEntry, isNotable, leadingComponents, worstEntriesFirst } from "./selection.js";
import { cveRows } from "./text.js";

const HEADINGS = `| Library | Version | Folder | CVEs that apply | Exploited | Upgrade |
| --- | --- | --- | --- | --: | --- |`;

function rowOf(component: Component, date: string): string {
  const open = component.cves.filter(applies);
  const standing = open.length
    ? [
        `**${grouped(open.length)}**: ${describeSeverities(open)}`,
        grouped(open.filter(({ exploited }) => exploited).length),
        describeUpgrade(component, cell),
      ]
    : [describeSilence(component, cell(date)), "", ""];
  return `| ${[component.name, describeVersion(component), component.directory].map(cell).join(" | ")} | ${standing.join(" | ")} |`;
}

/** A row for each copied library, as many as fit in about `room` characters. */
export function componentTable(result: ScanResult, room: number): string {
  const components = leadingComponents(result);
  if (!components.length) return "";
  const rows = fitting(components, (component) => rowOf(component, dataDate(result)), room);
  const left = components.length - rows.length;
  return [
    `### ${componentsLead(result, components.length, cell)}`,
    [HEADINGS, ...rows].join("\n"),
    ...(left
      ? [`**No room for ${count(left, "more library", "more libraries")}.** The JSON report has them all.`]
      : []),
  ].join("\n\n");
}

function listsOf(components: readonly Component[], kept: readonly CveEntry[], left: readonly CveEntry[]): string {
  const lists = components.flatMap((component) => {
    const cves = kept.filter((entry) => entry.component === component).map(({ cve }) => cve);
    if (!cves.length) return [];
    const summary = html`<code>${plain(titleOf(component))}</code>: ${describeStatuses(component.cves)}`.markup;
    return `<details><summary>${summary}</summary>\n\n${codeBlock(cveRows(cves, component).join("\n"))}\n\n</details>`;
  });
  const omitted = describeStatuses(left.map(({ cve }) => cve));
  return [
    ...lists,
    ...(kept.some(({ cve }) => applies(cve)) ? [STATUS_LEGEND] : []),
    ...(omitted ? [`CVEs not listed: ${omitted}. The JSON report has them all.`] : []),
  ].join("\n\n");
}

/** Each library's CVEs, folded. Of all of them together, the worst that fit in `room` characters are listed. */
export function cveLists(result: ScanResult, room: number): string {
  const components = result.change ? [] : leadingComponents(result);
  const entries = worstEntriesFirst(components);
  const wanted = result.units.length ? entries : entries.filter(isNotable);
  for (let most = wanted.length; ; most = Math.floor(most * 0.95)) {
    const kept = new Set(wanted.slice(0, most));
    const left = entries.filter((entry) => !kept.has(entry));
    const text = listsOf(components, [...kept], left);
    if (text.length <= room || !most) return text;
  }
}
