import picocolors from "picocolors";
import { ZONES } from "../geometry/zones.js";
import { sum } from "../math/statistics.js";
import type { ScanResult, Summary } from "../scan/result.js";
import { unique } from "../system/collections.js";
import { grouped } from "../system/text.js";
import { diagnostic, linksOf } from "./diagnostic.js";
import { Html, html, table } from "./html.js";
import { byImportance, headlineOf, labelOf, packNote, scopeNotes, skippedNotes, suppressionNotes } from "./notes.js";
import { page } from "./page.js";

const STYLE = `
fieldset { display: inline-block; border: 1px solid #d8dee4; margin: 0 .5rem .5rem 0; }
label { margin-right: .8rem; white-space: nowrap; }
.finding summary b { color: #b3261e; }
.review summary b { color: #7a5900; }
.links a { margin-right: 1rem; overflow-wrap: anywhere; }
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

/** The filters are check boxes that the style sheet reads, so the page needs no script. */
export function formatScanPage(result: ScanResult): string {
  const entries = byImportance(result);
  const filters = {
    Outcome: unique(entries.map(({ outcome }) => outcome)),
    Zone: ZONES.filter((zone) => entries.some(({ item }) => item.zone === zone)),
    Detector: unique(entries.map(({ item }) => item.detector)),
  };
  const hiding = Object.values(filters)
    .flat()
    .map((name) => `main:has(#${name}:not(:checked)) details.${name} { display: none; }`);
  const [outcomes, scope] = headlineOf(result);
  const items = entries.map(
    (
      { item, outcome },
      at,
    ) => html`<details class="${outcome} ${item.zone} ${item.detector}"${at < 3 && " open"}><summary><b>${outcome}</b> ${labelOf(item)} at ${item.path}:${item.startLine}</summary>
<pre tabindex="0">${diagnostic(item, outcome, picocolors.createColors(false))}</pre><p class="links">${item.precedents
      .slice(0, 4)
      .flatMap(linksOf)
      .map((link) => html`<a href="${link}" rel="noreferrer">${link.replace(/.*id=/, "")}</a> `)}</p></details>`,
  );
  return page(
    `kenscan: ${outcomes}`,
    html`<style>${new Html(STYLE + hiding.join("\n"))}</style>
<main>
<h1>kenscan</h1>
${[...suppressionNotes(result), ...skippedNotes(result)].map((note) => html`<p class="note">${note}</p>`)}
<div class="opening"><p><b>${outcomes}</b> ${scope}</p></div>
<p>${scopeNotes(result).join(" ")}</p>
${entries.length > 0 && Object.entries(filters).map(([legend, names]) => html`<fieldset><legend>${legend}</legend>${names.map((name) => html`<label><input type="checkbox" id="${name}" checked> ${name}</label> `)}</fieldset>`)}
${items}
${folderTable(result.summary)}
</main>
<footer>${packNote(result)}</footer>
`,
  );
}
