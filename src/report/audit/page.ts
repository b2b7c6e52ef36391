import type { AuditResults } from "../../audit/results.js";
import { version } from "../../system/package.js";
import { count } from "../../system/text.js";
import { Html, html } from "../html.js";
import { detectorSection } from "./detector-section.js";
import { geometrySection } from "./geometry-section.js";
import { metricsTable } from "./metrics-table.js";
import { openingOf } from "./sentences.js";

const STYLE = new Html(`
body { font: 16px/1.5 system-ui, sans-serif; color: #1c2128; background: #fff; max-width: 68rem; margin: 2rem auto; padding: 0 1rem; }
h1, p, summary { overflow-wrap: anywhere; }
h2 { margin-top: 2.5rem; }
.opening { font-size: 1.1rem; border-left: 4px solid #0072b2; padding-left: 1rem; }
.note { background: #fff4d6; padding: .5rem 1rem; }
.scroll { overflow-x: auto; margin: 1rem 0; }
table { border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .8rem; border-bottom: 1px solid #d8dee4; text-align: right; vertical-align: top; }
td { white-space: nowrap; }
th:first-child { text-align: left; padding-left: 0; }
tbody th { font-weight: normal; }
small { display: block; }
small, figcaption, footer { color: #57606a; font-size: .8rem; }
details { border-top: 1px solid #d8dee4; padding: .5rem 0; }
summary { cursor: pointer; font-weight: 600; }
.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr)); gap: 1.5rem; }
figure { margin: 1rem 0; }
svg { width: 100%; height: auto; }
pre { background: #f6f8fa; padding: .6rem; font-size: .78rem; overflow-x: auto; }
footer { margin-top: 3rem; }
`);

/** One file, with no script and nothing to fetch. */
export function formatAuditPage(results: AuditResults): string {
  const { data, notes, detectors, baselines, geometry, seed } = results;
  const all = [...Object.entries(detectors), ...Object.entries(baselines)];
  const { exam, train, calibration } = data.pairs;
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Audit on ${data.name}</title>
<style>${STYLE}</style>
<main>
<h1>Audit on ${data.name}</h1>
<div class="opening">${openingOf(results).map((paragraph) => html`<p>${paragraph}</p>`)}</div>
${notes.map((note) => html`<p class="note">${note}</p>`)}
<h2>Overall</h2>
<p>The exam has ${count(exam, "pair")} of a vulnerable function and its patch${train > 0 && `, beside ${count(train, "pair")} for training and ${count(calibration, "pair")} for calibration`}.
Rates are over the answers given. Under each is its 95% interval, from resampling whole pairs.
A coin scores 0.25 pair-exact, but 0 for exact minus reversed.</p>
${metricsTable("Detector", all)}
<h2>Each detector</h2>
${all.map(([name, result], at) => detectorSection(name, result, geometry, at === 0 && Object.keys(detectors).length === 1))}
${geometry && geometrySection(geometry)}
</main>
<footer>kenscan ${version}, seed ${seed}. results.json, beside this file, holds every number.</footer>
</html>
`.markup;
}
