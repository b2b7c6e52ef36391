import picocolors from "picocolors";
import { ZONES } from "../../embedding/geometry/zones.js";
import { sum } from "../../math/statistics.js";
import type { ScanResult, Summary } from "../../scan/result.js";
import { unique } from "../../system/collections.js";
import { grouped } from "../../system/text.js";
import { componentSection } from "../components/page.js";
import { formatCveAnswer } from "../cve-answer.js";
import { diagnostic, linksOf } from "../diagnostic.js";
import { Html, html, table } from "../html.js";
import {
  forReading,
  headlineOf,
  labelOf,
  packNote,
  scopeNotes,
  skippedNotes,
  standingName,
  suppressionNotes,
} from "../notes.js";
import { filters, page } from "../page.js";
import { abstentionSection, blindSpotSection } from "./unseen.js";

const STYLE = `
.links a { margin-right: 1rem; overflow-wrap: anywhere; }
.stub { border: 0; padding: 0 0 .5rem; } .stub summary { font-weight: normal; color: #57606a; }
.bar { display: flex; width: 12rem; height: 1rem; }
.bar .familiar { background: #0072b2; } .bar .boundary { background: #e69f00; } .bar .unfamiliar { background: #d55e00; }
`;

function folderTable({ zonesByFolder }: Summary): Html {
  const rows = Object.entries(zonesByFolder).filter(([, zones]) => sum(Object.values(zones)));
  const bar = (zones: Summary["zones"]) =>
    html`<div class="bar">${ZONES.map((zone) => html`<span class="${zone}" style="flex: ${zones[zone]}"></span>`)}</div>`;
  return html`${
    rows.length > 0 && [
      html`<h2>Zones by folder</h2>`,
      table(
        ["Folder", ...ZONES, "Share"],
        rows.map(([folder, zones]) => [folder, ...ZONES.map((zone) => grouped(zones[zone])), bar(zones)]),
      ),
    ]
  }`;
}

export function formatScanPage(result: ScanResult): string {
  const entries = forReading(result);
  const choices = {
    Outcome: unique(entries.map(({ item, outcome }) => standingName(item, outcome))),
    Severity: unique(entries.flatMap(({ item }) => item.severity ?? [])),
    Zone: ZONES.filter((zone) => entries.some(({ item }) => item.zone === zone)),
    Detector: unique(entries.map(({ item }) => item.detector)),
  };
  const [outcomes, scope] = headlineOf(result);
  const items = entries.map(
    (
      { item, outcome, repeats },
      at,
    ) => html`<details class="${standingName(item, outcome)} ${item.zone} ${item.detector} ${item.severity ?? ""}"${at < 3 && " open"}><summary><b>${standingName(item, outcome)}</b> ${labelOf(item)} at ${item.path}:${item.startLine}</summary>
<pre tabindex="0">${diagnostic(item, outcome, picocolors.createColors(false), repeats)}</pre><p class="links">${item.precedents
      .slice(0, 4)
      .flatMap(linksOf)
      .map((link) => html`<a href="${link}" rel="noreferrer">${link.replace(/.*id=/, "")}</a> `)}</p></details>`,
  );
  const answer = formatCveAnswer(result, picocolors.createColors(false));
  const libraries = componentSection(result);
  return page(
    `kenscan: ${outcomes}`,
    html`<style>${new Html(STYLE)}</style>
<main>
<h1>kenscan</h1>
${[...suppressionNotes(result), ...skippedNotes(result)].map((note) => html`<p class="note">${note}</p>`)}
<div class="opening"><p><b>${outcomes}</b> ${scope}</p></div>
<p>${scopeNotes(result).join(" ")}</p>
${answer && html`<pre tabindex="0">${answer}</pre>\n`}${libraries}${libraries && items.length > 0 && html`<h2>Findings and review items</h2>\n`}${filters(choices)}
${items}
${blindSpotSection(result)}${abstentionSection(result.summary)}${folderTable(result.summary)}
</main>
<footer>${packNote(result)}</footer>
`,
  );
}
