import { applies, type Component, type ComponentCve } from "../../detectors/components/component.js";
import type { ScanResult } from "../../scan/result.js";
import { grouped } from "../../system/text.js";
import { type Content, Html, html, table } from "../html.js";
import {
  CVE_COLUMNS,
  componentsLead,
  cveCells,
  dataDate,
  describeSeverities,
  describeSilence,
  describeStatuses,
  describeUpgrade,
  describeVersion,
  recordUrl,
  STATUS_LEGEND,
  titleOf,
} from "./notes.js";
import { isNotable, leadingComponents } from "./selection.js";

const STYLE = new Html(`
.components :is(th, td) { text-align: left; }
.components tbody th { white-space: nowrap; }
.components .prose { display: block; white-space: normal; overflow-wrap: anywhere; min-width: 9rem; }
.components summary span, .components details details summary { font-weight: normal; }
.components details details { border: 0; }
.vulnerable { color: var(--bad); } .affected { color: var(--doubt); }
`);

function prose(content: Content): Html {
  return html`<span class="prose">${content}</span>`;
}

function componentRow(component: Component, date: string): Content[] {
  const open = component.cves.filter(applies);
  const standing = open.length
    ? [
        prose(html`<b>${grouped(open.length)}</b>: ${describeSeverities(open)}`),
        grouped(open.filter(({ exploited }) => exploited).length),
        prose(describeUpgrade(component)),
      ]
    : [prose(describeSilence(component, date)), "", ""];
  return [component.name, describeVersion(component), prose(component.directory), ...standing];
}

function cveTable(cves: readonly ComponentCve[], component: Component): Content {
  const rows = cves.map((cve) => {
    const [id, severity, status, fixedIn, why] = cveCells(cve, component);
    const url = recordUrl(id);
    const link = url ? html`<a href="${url}" rel="noreferrer">${id}</a>` : id;
    return [link, severity, html`<span class="${status}">${status}</span>`, fixedIn, prose(why)];
  });
  return rows.length > 0 && table(CVE_COLUMNS, rows);
}

function cveList(component: Component, isOpen: boolean): Content {
  const notable = component.cves.filter((cve) => isNotable({ cve, component }));
  const rest = component.cves.filter((cve) => !notable.includes(cve));
  const folded = html`<details><summary>${describeStatuses(rest)}</summary>${cveTable(rest, component)}</details>`;
  const body = notable.length ? [cveTable(notable, component), rest.length > 0 && folded] : cveTable(rest, component);
  return html`<details${isOpen && " open"}><summary>${titleOf(component)}<span>: ${describeStatuses(component.cves)}</span></summary>
${body}</details>
`;
}

/** A row for each copied library, then each one's CVEs. */
export function componentSection(result: ScanResult): Content {
  const components = leadingComponents(result);
  if (!components.length) return null;
  const listed = result.change ? [] : components.filter(({ cves }) => cves.length);
  return html`<style>${STYLE}</style>
<section class="components">
<h2 id="libraries">${componentsLead(result, components.length)}</h2>
${table(
  ["Library", "Version", "Folder", "CVEs that apply", "Exploited", "Upgrade"],
  components.map((component) => componentRow(component, dataDate(result))),
)}
${listed.some(({ cves }) => cves.some(applies)) && html`<p>${STATUS_LEGEND}</p>`}
${listed.map((component, at) => cveList(component, at === 0 && component.cves.some(applies)))}</section>
`;
}
