import picocolors from "picocolors";
import { ZONES } from "../../embedding/geometry/zones.js";
import { count } from "../../system/text.js";
import { type Triaged, type TriageResult, VERDICTS } from "../../triage/result.js";
import { type Facet, filtered } from "../filters.js";
import { html } from "../html.js";
import { COMMENT_ROOM, code, codeBlock, codeList, fitting } from "../markdown-parts.js";
import { page } from "../page.js";
import { plain, plainJson } from "../plain.js";
import { requestBlocks } from "../second-stage.js";
import type { TextOptions } from "../text.js";
import type { TriageFormat } from "./format-names.js";
import { detailsOf, placeOf, standing, triageHeadline, triageNotes } from "./notes.js";

function text(result: TriageResult, { color = false }: TextOptions): string {
  const { red, yellow, green, dim, bold } = picocolors.createColors(color);
  const paints: Record<string, typeof red> = { confirmed: red, likely: red, unsure: yellow, unlikely: green };
  const blocks = result.results.map((one) => {
    const label = (paints[standing(one)] ?? dim)(`${standing(one)}[${plain(one.rule)}]`);
    return [
      bold(`${one.rank}. ${label} ${plain(placeOf(one))}`),
      ...detailsOf(one).map((line) => `  ${dim("=")} ${plain(line)}`),
    ].join("\n");
  });
  const closing = [bold(triageHeadline(result)), ...triageNotes(result).map(plain)].join("\n");
  return `${[...blocks, ...requestBlocks(result.confirm), closing].join("\n\n")}\n`;
}

/** `room` is the most characters that it may take. */
export function triageMarkdown(result: TriageResult, room = COMMENT_ROOM): string {
  const [opening, closing] = [`## kenscan triage of ${triageHeadline(result)}`, codeList(triageNotes(result))];
  // With little room, a likely result matters more than the place that an unjudged one kept.
  const isUrgent = (one: TriageResult["results"][number]) => Number(/^(?:confirmed|likely)$/.test(standing(one)));
  const sections = fitting(
    result.results.toSorted((a, b) => isUrgent(b) - isUrgent(a)),
    (one) =>
      `### ${one.rank}\\. ${standing(one)}: ${code(one.rule)} at ${code(placeOf(one))}\n\n${codeBlock(detailsOf(one).map(plain).join("\n"))}`,
    room - opening.length - closing.length,
  );
  const left = result.results.length - sections.length;
  const omitted = left
    ? [`**No room for ${count(left, "more result")}.** The JSON and SARIF reports have them all.`]
    : [];
  return `${[opening, ...sections, ...omitted, closing].join("\n\n")}\n`;
}

function triagePage(result: TriageResult): string {
  const { results } = result;
  const facets: Facet<Triaged>[] = [
    { name: "Verdict", pick: standing, order: ["confirmed", ...VERDICTS, "rejected"] },
    { name: "Zone", pick: ({ zone }) => zone ?? "none", order: [...ZONES, "none"] },
  ];
  const row = (one: Triaged, classes: string, at: number) =>
    html`<details class="${standing(one)} ${classes}"${at < 3 && " open"}><summary>${one.rank}. <b>${standing(one)}</b> ${one.rule} at ${placeOf(one)}</summary>
<ul>${detailsOf(one).map((line) => html`<li>${line}</li>`)}</ul></details>`;
  return page(
    "kenscan triage",
    html`<style>:root { color-scheme: light dark; }</style>
<main>
<h1>kenscan triage</h1>
<div class="opening"><p><b>${triageHeadline(result)}</b></p>${triageNotes(result).map((note) => html`<p>${note}</p>`)}</div>
${filtered(results, facets, row)}
</main>
`,
  );
}

const FORMATTERS: Record<TriageFormat, (result: TriageResult, options: TextOptions) => string> = {
  text,
  json: ({ sarif, ...result }: TriageResult) => plainJson(result),
  sarif: ({ sarif }: TriageResult) => plainJson(sarif),
  markdown: (result: TriageResult) => triageMarkdown(result),
  html: triagePage,
};

export function formatTriage(result: TriageResult, format: TriageFormat, options: TextOptions = {}): string {
  return FORMATTERS[format](result, options);
}
