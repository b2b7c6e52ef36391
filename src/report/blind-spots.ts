import type { Colors } from "picocolors/types.js";
import type { BlindSpot } from "../detectors/injection/blind-spot.js";
import { byLibrary } from "../detectors/injection/blind-spots/gather.js";
import type { ScanResult } from "../scan/result.js";
import { unique } from "../system/collections.js";
import { count } from "../system/text.js";
import { type Html, html } from "./html.js";
import { code } from "./markdown-parts.js";
import { plain } from "./plain.js";
import { wrapped } from "./wrap.js";

/** By which a file of stubs is known again. */
export const STUBS_LEAD = "# Models for the blind spots of a scan by kenscan.";

const LIBRARIES_SHOWN = 5;
const SHOWN_OF_A_LIBRARY = 3;
const LEAD = "A flaw in these places would not be found.";
const HEADINGS = { call: "Calls", "entry-points": "Handlers", syntax: "Syntax errors", limit: "Limits of work" };

/** The results of earlier releases lack them. */
export function blindSpotsOf({ blindSpots = [] }: ScanResult): BlindSpot[] {
  return blindSpots;
}

function headingOf([{ library, kind }]: readonly BlindSpot[]): string {
  return library ?? HEADINGS[kind];
}

function placesOf({ path, line, count: places }: BlindSpot): string {
  return `${path}:${line}${places > 1 ? ` and ${count(places - 1, "more place")}` : ""}`;
}

/** A syntax error and a limit have no name worth telling. */
export function sentenceOf({ kind, name, message }: BlindSpot): string {
  return kind === "syntax" || kind === "limit" ? message : `${name}: ${message}`;
}

export function blindSpotLine(spot: BlindSpot): string {
  return `${sentenceOf(spot)} (${placesOf(spot)})`;
}

/** The first few of the first few libraries. */
export function shownGroups(result: ScanResult): BlindSpot[][] {
  return byLibrary(blindSpotsOf(result))
    .slice(0, LIBRARIES_SHOWN)
    .map((group) => group.slice(0, SHOWN_OF_A_LIBRARY));
}

/** How to see the rest, and how to close them. They hold none of users' text. */
function closingNotes(result: ScanResult): string[] {
  const all = blindSpotsOf(result);
  const left = all.length - shownGroups(result).flat().length;
  return [
    ...(left ? [`${count(left, "more blind spot")}; --format json lists them all.`] : []),
    ...(all.some(({ stub }) => stub) ? ["To write models that you can fill in, add --output stubs=FILE."] : []),
  ];
}

export function blindSpotBlock(result: ScanResult, colors: Colors, columns?: number): string {
  const groups = shownGroups(result);
  if (!groups.length) return "";
  const lines = groups.flatMap((group) => [
    `  ${colors.bold(plain(headingOf(group)))}`,
    ...group.flatMap((spot) => [
      wrapped(`    ${plain(sentenceOf(spot))}`, columns, 6),
      `      ${colors.cyan(plain(placesOf(spot)))}`,
    ]),
  ]);
  return [`${colors.bold(colors.yellow("Blind spots."))} ${LEAD}`, ...lines, ...closingNotes(result)].join("\n");
}

export function blindSpotList(result: ScanResult): string {
  const spots = shownGroups(result).flat();
  if (!spots.length) return "";
  const lines = spots.map((spot) => `- ${code(sentenceOf(spot))} at ${code(placesOf(spot))}`);
  return ["### Blind spots", LEAD, lines.join("\n"), closingNotes(result).join(" ")].filter(Boolean).join("\n\n");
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
  return groups.length > 0 && html`<h2 id="blind-spots">Blind spots</h2>\n<p>${LEAD}</p>\n${sections}\n`;
}

/** One file of models, with a document for each blind spot. It is valid as it stands, and says nothing. */
export function formatStubs(result: ScanResult): string {
  const spots = blindSpotsOf(result).filter(({ stub }) => stub);
  const first = (stub: string | null) => spots.find((spot) => spot.stub === stub) as BlindSpot;
  const documents = unique(spots.map(({ stub }) => stub)).map(
    (stub) => `---\n# ${plain(placesOf(first(stub)))}\n${stub}`,
  );
  const advice = documents.length
    ? 'Uncomment what is true, and list this file under "models" in kenscan.json.'
    : "The scan had none that a model would close.";
  return `${STUBS_LEAD}\n# ${advice}\n${documents.join("")}`;
}
