import picocolors from "picocolors";
import type { Colors } from "picocolors/types.js";
import { isUnjudged } from "../detectors/classifier/routing.js";
import type { Item, ScanResult, UnitResult } from "../scan/result.js";
import { groupBy } from "../system/collections.js";
import { compareText, count } from "../system/text.js";
import { BLIND_SPOTS_LEAD, closingNotes, headingOf, placesOf, sentenceOf, shownGroups } from "./blind-spots.js";
import { componentBlocks } from "./components/text.js";
import { formatCveAnswer } from "./cve-answer.js";
import { diagnostic } from "./diagnostic.js";
import { countFindings, suppressionNotes } from "./notes.js";
import { plain } from "./plain.js";
import { byCause, itemsIn } from "./repeats.js";
import { requestBlocks } from "./second-stage.js";
import { tally } from "./tally.js";
import { wrapped } from "./wrap.js";

export interface TextOptions {
  color?: boolean;
  /** How many review items to show, each with the others of its cause. The rest are counted. */
  reviewShown?: number;
  /** The width of the terminal. The lines on copied libraries and blind spots are broken to fit it. */
  columns?: number;
}

function unitRow(unit: UnitResult): string {
  const { path, startLine, function: name, score, zone, distance, byModel } = unit;
  // A low score would read as the model's word that the unit is clean.
  const verdict = isUnjudged(unit) ? "not judged" : `score ${score.toFixed(2)}`;
  // The model's zone decides that, and it may differ from the pack's.
  const toModel = byModel?.zone ? `to the model ${byModel.zone.padEnd(10)}  ` : "";
  const measures = `${zone.padEnd(10)}  distance ${distance.toFixed(2)}  ${toModel}${verdict}`;
  return `${measures}  ${plain(`${path}:${startLine}  ${name ?? "(top level)"}`)}`;
}

/** By copied library, and within it by CVE. */
function findingBlocks(findings: readonly Item[], colors: Colors): string[] {
  const groups = groupBy(findings, ({ library }) => library && `${library.name} in ${library.directory}`);
  return [...groups].flatMap(([library, items]) => [
    library || groups.size > 1
      ? colors.bold(colors.underline(`${plain(library ?? "In no known library")}: ${countFindings(items)}`))
      : "",
    ...items
      .toSorted((a, b) => compareText(a.cve[0] ?? "~", b.cve[0] ?? "~"))
      .map((item) => diagnostic(item, "finding", colors)),
  ]);
}

function blindSpotBlock(result: ScanResult, colors: Colors, columns?: number): string {
  const groups = shownGroups(result);
  if (!groups.length) return "";
  const lines = groups.flatMap((group) => [
    `  ${colors.bold(plain(headingOf(group)))}`,
    ...group.flatMap((spot) => [
      wrapped(`    ${plain(sentenceOf(spot))}`, columns, 6),
      `      ${colors.cyan(plain(placesOf(spot)))}`,
    ]),
  ]);
  return [`${colors.bold(colors.yellow("Blind spots."))} ${BLIND_SPOTS_LEAD}`, ...lines, ...closingNotes(result)].join(
    "\n",
  );
}

export function formatText(result: ScanResult, { color = false, reviewShown = 10, columns }: TextOptions = {}): string {
  const colors = picocolors.createColors(color);
  const { findings, units } = result;

  // What the second stage has spoken on stays in view.
  const shown = byCause(result).filter(({ item }, at) => at < reviewShown || item.secondOpinion);
  const hidden = result.review.length - itemsIn(shown);
  const blocks = [
    suppressionNotes(result)
      .map((note) => colors.yellow(plain(note)))
      .join("\n"),
    ...componentBlocks(result, colors, columns),
    units.map(unitRow).join("\n"),
    ...findingBlocks(findings, colors),
    ...shown.map(({ item, repeats }) => diagnostic(item, "review", colors, repeats)),
    hidden > 0 ? `${count(hidden, "more review item")}; --format json lists them all.` : "",
    blindSpotBlock(result, colors, columns),
    ...requestBlocks(result.confirm),
    formatCveAnswer(result, colors, columns),
    tally(result, colors),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
