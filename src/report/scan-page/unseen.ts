// What a scan could not see, or did not judge.
import type { BlindSpot } from "../../detectors/injection/blind-spot.js";
import { byLibrary } from "../../detectors/injection/blind-spots/gather.js";
import type { ScanResult, Summary } from "../../scan/result.js";
import { count } from "../../system/text.js";
import { abstentionsOf } from "../abstention.js";
import { BLIND_SPOTS_LEAD, blindSpotLine, blindSpotsOf, headingOf, LIBRARIES_SHOWN } from "../blind-spots.js";
import { type Html, html } from "../html.js";
import { skippedNotes } from "../notes.js";

export function skippedSection(result: ScanResult): Html | false {
  const [, ...paths] = skippedNotes(result);
  return (
    paths.length > 0 &&
    html`<h2 id="not-judged">Not judged</h2>\n<ul>${paths.map((path) => html`<li>${path}</li>`)}</ul>\n`
  );
}

/** All of them, since a page can fold them away. */
export function blindSpotSection(result: ScanResult): Html | false {
  const groups = byLibrary(blindSpotsOf(result));
  const entry = (spot: BlindSpot) =>
    html`<li>${blindSpotLine(spot)}${spot.stub && html`<details class="stub"><summary>A model to fill in</summary><pre tabindex="0">${spot.stub}</pre></details>`}</li>`;
  const sections = groups.map(
    (group, at) =>
      html`<details${at < LIBRARIES_SHOWN && " open"}><summary>${headingOf(group)}: ${count(group.length, "blind spot")}</summary><ul>${group.map(entry)}</ul></details>`,
  );
  return groups.length > 0 && html`<h2 id="blind-spots">Blind spots</h2>\n<p>${BLIND_SPOTS_LEAD}</p>\n${sections}\n`;
}

/** The files in which a model left something unjudged, folded away. */
export function abstentionSection(summary: Summary): Html | false {
  const sections = abstentionsOf(summary).map(
    ({ note, notJudgedIn }) =>
      html`<p>${note}</p><details><summary>In ${count(notJudgedIn.length, "file")}</summary><ul>${notJudgedIn.map((path) => html`<li>${path}</li>`)}</ul></details>`,
  );
  return sections.length > 0 && html`<h2 id="not-judged-by-model">Not judged by the model</h2>\n${sections}\n`;
}
