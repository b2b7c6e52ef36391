import type { ScannerAudit } from "../../lab/cves/results.js";
import { unique } from "../../system/collections.js";
import { version } from "../../system/package.js";
import { count } from "../../system/text.js";
import { type Html, html } from "../html.js";
import { page } from "../page.js";
import { openingOf } from "./sentences.js";
import { afterFixTable, comparisonsTable, cvesTable, groupsTable, overallTable } from "./tables.js";

function listOf(title: string, entries: readonly Html[]): Html | false {
  const items = entries.map((entry) => html`<li>${entry}</li>`);
  return (
    entries.length > 0 && html`<details><summary>${title} (${entries.length})</summary><ul>${items}</ul></details>`
  );
}

function failuresOf({ cves }: ScannerAudit): Html[] {
  return cves.flatMap(({ cve, scans }) =>
    Object.entries(scans).flatMap(([name, { before, after }]) => [
      ...(before.failed ? [html`${name} on ${cve}: ${before.failed}`] : []),
      ...(after?.failed ? [html`${name} after the fix of ${cve}: ${after.failed}`] : []),
    ]),
  );
}

function afterFixSection(results: ScannerAudit): Html | false {
  const { afterFix } = results.settings;
  if (afterFix === "none") return false;
  return html`<h2>After the fix</h2>
<p>A scanner that flags every line flags every CVE, but tells none from its fix. One that guesses flags as many only after the fix as only before it.
${afterFix === "flagged" && "A fixed tree was scanned only where its CVE was flagged, so the second figure is missing."}</p>
${afterFixTable(results)}`;
}

function comparisonsSection({ comparisons }: ScannerAudit): Html | false {
  if (!comparisons.length) return false;
  return html`<h2>One against another</h2>
<p>Each row has the CVEs that both were given. The test swaps the two scanners within whole repositories, and is not adjusted for the number of rows.</p>
${comparisonsTable(comparisons)}`;
}

function methodSection(results: ScannerAudit): Html {
  const { list, settings, scanners } = results;
  const commands = Object.entries(scanners).map(
    ([name, { command, tools }]) =>
      html`<p><b>${name}</b> ${tools.length > 0 && `(${tools.join(", ")})`}</p><pre>${command ?? "kenscan scan --format sarif"}</pre>`,
  );
  const sources = list.sources.map(
    ({ name, labelledBy, licence }) => html`${name}: ${labelledBy}. Licence: ${licence}.`,
  );
  return html`<h2>What was run</h2>
<p>Each scan had a fresh folder without history, and ${count(settings.timeout, "second")}. A stored scan keeps the time that it took when it ran.</p>
${commands}
${listOf("Who labelled the CVEs", sources)}`;
}

/** One file, with no script and nothing to fetch. */
export function formatScannerAuditPage(results: ScannerAudit): string {
  const { list, cves, notes, leftOut, settings } = results;
  const title = `Scanners on ${list.name}${list.part === "all" ? "" : `, ${list.part} part`}`;
  const repositories = count(unique(cves.map(({ repo }) => repo.toLowerCase())).length, "repository", "repositories");
  const unexamined = leftOut.map(({ cve, reason }) => html`${cve}: ${reason}`);
  return page(
    title,
    html`<main>
<h1>${title}</h1>
<div class="opening">${openingOf(results).map((paragraph) => html`<p>${paragraph}</p>`)}</div>
${notes.map((note) => html`<p class="note">${note}</p>`)}
<h2>Overall</h2>
<p>The exam has ${count(cves.length, "CVE")} in ${repositories}. A CVE is <b>flagged</b> when an alert of its class, or a step of that alert's path, lies in the code that the fix concerns.
It is <b>shown</b> when that alert is among the first ten, and <b>blocking</b> when its level is error. A failed scan is a miss.
Under each share is its 95% interval, which allows for CVEs of one repository. The exam does not tell how many of the other alerts are true.</p>
${overallTable(results)}
${afterFixSection(results)}
${comparisonsSection(results)}
<h2>By language</h2>
${groupsTable(results, "Language", "byLanguage")}
<h2>By class</h2>
${groupsTable(results, "Class", "byCwe")}
${methodSection(results)}
${listOf("Scans that failed", failuresOf(results))}
${listOf("CVEs that could not be examined", unexamined)}
<details><summary>Each CVE (${cves.length})</summary>${cvesTable(results)}</details>
</main>
<footer>kenscan ${version}, seed ${settings.seed}. results.json, beside this file, holds every number.</footer>
`,
  );
}
