import type { AuditResults } from "../../lab/audit/results.js";
import { version } from "../../system/package.js";
import { count, grouped } from "../../system/text.js";
import { html } from "../html.js";
import { page } from "../page.js";
import { comparisonSection } from "./comparison-section.js";
import { detectorSection } from "./detector-section.js";
import { geometrySection } from "./geometry-section.js";
import { metricsTable } from "./metrics-table.js";
import { prevalenceSection } from "./prevalence-section.js";
import { LEAK_EXPLAINED, openingOf } from "./sentences.js";

/** One file, with no script and nothing to fetch. */
export function formatAuditPage(results: AuditResults): string {
  const { data, notes, warnings, detectors, baselines, leaks, geometry, seed } = results;
  const all = [detectors, baselines, leaks].flatMap((some) => Object.entries(some));
  const { exam, train, calibration } = data.pairs;
  return page(
    `Audit on ${data.name}`,
    html`<main>
<h1>Audit on ${data.name}</h1>
<div class="opening">${openingOf(results).map((paragraph) => html`<p>${paragraph}</p>`)}</div>
${warnings.map((warning) => html`<p class="note"><b>Warning:</b> ${warning}</p>`)}
${notes.map((note) => html`<p class="note">${note}</p>`)}
<h2>Overall</h2>
<p>The exam has ${count(exam, "pair")} of a vulnerable function and its patch${train > 0 && `, beside ${count(train, "pair")} for training and ${count(calibration, "pair")} for calibration`}.
Rates are over the answers given. Under each is its 95% interval, from resampling whole fixes (pairs that share a CVE or commit), of which there are ${grouped(data.fixes)}.
A coin scores 0.25 pair-exact, but 0 for exact minus reversed.</p>
${metricsTable("Detector", all)}
<p>${LEAK_EXPLAINED}</p>
${comparisonSection(results)}
${prevalenceSection(all)}
<h2>Each detector</h2>
${all.map(([name, result], at) => detectorSection(name, result, geometry, at === 0 && Object.keys(detectors).length === 1))}
${geometry && geometrySection(geometry)}
</main>
<footer>kenscan ${version}, seed ${seed}. results.json, beside this file, holds every number.</footer>
`,
  );
}
