import picocolors from "picocolors";
import { ZONES } from "../../embedding/geometry/zones.js";
import { sum } from "../../math/statistics.js";
import type { ScanResult, Summary } from "../../scan/result.js";
import { grouped } from "../../system/text.js";
import { unjudgedNotes } from "../abstention.js";
import { blindSpotsNote } from "../blind-spots.js";
import { componentSection } from "../components/page.js";
import { formatCveAnswer } from "../cve-answer.js";
import { acceptingNote, FIRST_STEPS_TITLE, firstSteps } from "../first-steps.js";
import { type Content, html, table } from "../html.js";
import {
  headlineOf,
  judgedNote,
  otherNotes,
  packNote,
  skippedCountNotes,
  suppressionNotes,
  unreadNotes,
} from "../notes.js";
import { page } from "../page.js";
import { anchorOf, type ItemRow, itemSection, rowsOf } from "./items.js";
import { STYLE } from "./style.js";
import { abstentionSection, blindSpotSection, skippedSection } from "./unseen.js";

function opening(result: ScanResult, rows: readonly ItemRow[]): Content {
  const steps = firstSteps(result).map(
    ({ text, target }) =>
      html`<li><a href="#${typeof target === "string" ? target : anchorOf(target, rows)}">${text}</a></li>`,
  );
  const accepting = acceptingNote(result);
  return [
    steps.length > 0 && html`<h2>${FIRST_STEPS_TITLE}</h2>\n<ol class="first">${steps}</ol>\n`,
    accepting && html`<p class="hint">${accepting}</p>\n`,
  ];
}

function scopeSection(result: ScanResult): Content {
  const notes = [
    judgedNote(result),
    ...skippedCountNotes(result),
    ...unjudgedNotes(result.summary),
    ...unreadNotes(result),
    ...blindSpotsNote(result),
    ...otherNotes(result),
  ];
  return html`<h2>What was judged</h2>\n<ul class="scope">${notes.map((note) => html`<li>${note}</li>`)}</ul>\n`;
}

/** For `--all`. */
function folderTable({ zonesByFolder }: Summary): Content {
  const rows = Object.entries(zonesByFolder).filter(([, zones]) => sum(Object.values(zones)));
  const bar = (zones: Summary["zones"]) =>
    html`<div class="bar">${ZONES.map((zone) => html`<span class="${zone}" style="flex: ${zones[zone]}"></span>`)}</div>`;
  return (
    rows.length > 0 && [
      html`<h2>Zones by folder</h2>`,
      table(
        ["Folder", ...ZONES, "Share"],
        rows.map(([folder, zones]) => [folder, ...ZONES.map((zone) => grouped(zones[zone])), bar(zones)]),
      ),
    ]
  );
}

export function formatScanPage(result: ScanResult): string {
  const rows = rowsOf(result);
  const answer = formatCveAnswer(result, picocolors.createColors(false));
  const sections = [
    suppressionNotes(result).map((note) => html`<p class="note">${note}</p>\n`),
    answer && html`<pre tabindex="0">${answer}</pre>\n`,
    opening(result, rows),
    scopeSection(result),
    componentSection(result),
    itemSection(rows),
    skippedSection(result),
    blindSpotSection(result),
    abstentionSection(result.summary),
    result.units.length > 0 && folderTable(result.summary),
  ];
  return page(
    `kenscan: ${headlineOf(result)}`,
    html`<style>${STYLE}</style>
<main>
<h1>kenscan</h1>
<p class="headline">${headlineOf(result)}</p>
${sections}</main>
<footer>${packNote(result)}</footer>
`,
  );
}
