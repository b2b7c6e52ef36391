import picocolors from "picocolors";
import { isUnjudged } from "../detectors/classifier/routing.js";
import type { ScanResult, UnitResult } from "../scan/result.js";
import { tally as countEach, groupBy } from "../system/collections.js";
import { count, describeCounts, lineBreaksIn } from "../system/text.js";
import { BLIND_SPOTS_LEAD, closingNotes, placesOf, sentenceOf, shownSpots } from "./blind-spots.js";
import { componentBlocks } from "./components/text.js";
import { formatCveAnswer } from "./cve-answer.js";
import { acceptingNote, FIRST_STEPS_TITLE, firstSteps, type Step } from "./first-steps.js";
import { diagnostic, type Layout } from "./item/diagnostic.js";
import { type Entry, forReading, inReadingOrder, itemsIn } from "./item/entries.js";
import { lowerTitleOf } from "./item/names.js";
import { countFindings, suppressionNotes } from "./notes.js";
import { plain } from "./plain.js";
import { requestBlocks } from "./second-stage.js";
import { tally, zoneTable } from "./tally.js";
import { wrapped } from "./wrap.js";

/** The opening of a longer report has left the screen by its end. */
const SCREEN_LINES = 40;

export interface TextOptions {
  color?: boolean;
  /** How many review items to show, each with the others of its cause. The rest are counted. */
  reviewShown?: number;
  /** The width of the terminal, which lines are broken to fit. Without it they stay whole. */
  columns?: number;
}

function heading(text: string, { colors, columns }: Layout): string {
  return colors.bold(colors.underline(wrapped(plain(text), columns, 0)));
}

function opening(result: ScanResult, steps: readonly Step[], layout: Layout): string {
  if (!steps.length) return "";
  const { colors, columns } = layout;
  const lines = steps.map(({ text }, at) => wrapped(`${String(at + 1).padStart(3)}. ${plain(text)}`, columns, 5));
  const accepting = acceptingNote(result);
  if (accepting) lines.push(colors.dim(wrapped(`  ${accepting}`, columns, 2)));
  return [heading(FIRST_STEPS_TITLE, layout), ...lines].join("\n");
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

/** By copied library, the worst first. */
function findingBlocks(findings: readonly Entry[], layout: Layout): string[] {
  const groups = groupBy(findings, ({ item: { library } }) => library && `${library.name} in ${library.directory}`);
  return [...groups].flatMap(([library, entries]) => {
    const amount = countFindings(itemsIn(entries));
    const title = library || groups.size > 1 ? `${library ?? "In no known library"}: ${amount}` : amount;
    return [heading(title, layout), ...entries.map((entry) => diagnostic(entry, layout))];
  });
}

function reviewBlocks(review: readonly Entry[], most: number, layout: Layout): string[] {
  if (!review.length) return [];
  // What the second stage has spoken on stays in view.
  const isShown = ({ item }: Entry, at: number) => at < most || item.secondOpinion;
  const hidden = itemsIn(review.filter((entry, at) => !isShown(entry, at)));
  const classes = describeCounts(Object.fromEntries(countEach(hidden.map(lowerTitleOf))));
  const rest = `${count(hidden.length, "more review item")}: ${plain(classes)}. To read them all, add --output html=FILE.`;
  return [
    heading(`${count(itemsIn(review).length, "item")} to review`, layout),
    ...review.filter(isShown).map((entry) => diagnostic(entry, layout)),
    hidden.length ? wrapped(rest, layout.columns, 0) : "",
  ];
}

function blindSpotBlock(result: ScanResult, layout: Layout): string {
  const { colors, columns } = layout;
  const lines = shownSpots(result).flatMap((spot) => [
    `  ${colors.cyan(plain(placesOf(spot)))}`,
    wrapped(`    ${plain(sentenceOf(spot))}`, columns, 4),
  ]);
  if (!lines.length) return "";
  const closing = closingNotes(result).map((note) => wrapped(note, columns, 0));
  return [heading("Blind spots", layout), BLIND_SPOTS_LEAD, ...lines, ...closing].join("\n");
}

export function formatText(result: ScanResult, { color = false, reviewShown = 10, columns }: TextOptions = {}): string {
  const colors = picocolors.createColors(color);
  const layout = { colors, columns };
  // Only `--all` lists units.
  const isAll = result.units.length > 0;
  const steps = firstSteps(result);
  const entries = forReading(result);
  const findings = (isAll ? inReadingOrder(result) : entries).filter(({ outcome }) => outcome === "finding");
  const review = entries.filter(({ outcome }) => outcome === "review");
  const body = [
    suppressionNotes(result)
      .map((note) => colors.yellow(wrapped(plain(note), columns, 2)))
      .join("\n"),
    opening(result, steps, layout),
    ...componentBlocks(result, colors, columns),
    ...(isAll ? [result.units.map(unitRow).join("\n"), zoneTable(result)] : []),
    ...findingBlocks(findings, layout),
    ...reviewBlocks(review, reviewShown, layout),
    blindSpotBlock(result, layout),
    ...requestBlocks(result.confirm),
    formatCveAnswer(result, colors, columns),
  ]
    .filter(Boolean)
    .join("\n\n");
  const hasScrolled = columns && steps.length > 0 && lineBreaksIn(body) > SCREEN_LINES;
  const reminder = hasScrolled && colors.bold(wrapped(`Start here: ${plain(steps[0].text)}`, columns, 2));
  return `${[body, reminder, tally(result, layout)].filter(Boolean).join("\n\n")}\n`;
}
