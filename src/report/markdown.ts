import picocolors from "picocolors";
import type { ScanResult } from "../scan/result.js";
import { count } from "../system/text.js";
import { unjudgedNotes } from "./abstention.js";
import { BLIND_SPOTS_LEAD, closingNotes, placesOf, sentenceOf, shownSpots } from "./blind-spots.js";
import { componentTable, cveLists } from "./components/markdown.js";
import { formatCveAnswer } from "./cve-answer.js";
import { acceptingNote, FIRST_STEPS_TITLE, firstSteps } from "./first-steps.js";
import { listingLines } from "./item/diagnostic.js";
import { type Entry, forReading, itemsIn } from "./item/entries.js";
import { labelOf, placeOf, standingName, statementOf, titleOf } from "./item/names.js";
import { type Note, notesOf } from "./item/notes.js";
import { COMMENT_ROOM, code, codeBlock, codeList, fitting } from "./markdown-parts.js";
import { headlineOf, judgedNote, packNote, scopeNotes, skippedNotes, suppressionNotes } from "./notes.js";
import { plain } from "./plain.js";
import { wrapped } from "./wrap.js";

/** By which a comment is known again. */
export const MARKER = "<!-- kenscan -->";

// Of the room, what the table of libraries may take, and what their CVEs get however many findings there are.
const LIBRARIES_SHARE = 0.25;
/** About what a comment shows of a block of code without scrolling. */
const COLUMNS = 110;
/** The review items after these are folded away. */
const REVIEW_IN_VIEW = 3;
/** For the fold, and the sentence on what did not fit. */
const SPARE_ROOM = 250;

const HEADINGS = { finding: "Finding", confirmed: "Confirmed", review: "To review", rejected: "Rejected" };
const NO_COLORS = picocolors.createColors(false);

function bullet({ label, text, isOwn, places = [], links = [] }: Note): string {
  const more = [...places.map(code), ...links.map((link) => `<${link}>`)].map((line) => `\n  - ${line}`);
  return `- **${label[0].toUpperCase()}${label.slice(1)}:** ${isOwn ? text : code(text)}${more.join("")}`;
}

function section(entry: Entry): string {
  const { item, outcome, severity } = entry;
  const lines = [
    wrapped(plain(statementOf(item)), COLUMNS, 0),
    ...listingLines(item, { colors: NO_COLORS, columns: COLUMNS, inFull: true }),
  ];
  return [
    `### ${HEADINGS[standingName(item, outcome)]}: ${titleOf(item)}, severity ${severity}`,
    `${code(labelOf(item))} at ${code(placeOf(item))}`,
    codeBlock(lines.join("\n")),
    notesOf(entry).map(bullet).join("\n"),
  ].join("\n\n");
}

/** The sections of as many entries as fit in `room` characters, and a count of the rest. */
function itemSections(entries: readonly Entry[], room: number): string[] {
  const sections = fitting(entries, section, room - SPARE_ROOM);
  const inView = entries.filter(({ outcome }) => outcome === "finding").length + REVIEW_IN_VIEW;
  const folded = itemsIn(entries.slice(inView, sections.length)).length;
  if (folded) {
    sections.splice(inView, 0, `<details><summary>${count(folded, "more item")} to review</summary>`);
    sections.push("</details>");
  }
  const left = entries.slice(sections.length - (folded ? 2 : 0));
  const amountOf = (outcome: Entry["outcome"]) => itemsIn(left.filter((entry) => entry.outcome === outcome)).length;
  const omitted = `${count(amountOf("finding"), "more finding")} and ${count(amountOf("review"), "review item")}`;
  return left.length ? [...sections, `**No room for ${omitted}.** The JSON report has them all.`] : sections;
}

function stepList(result: ScanResult): string {
  const steps = firstSteps(result, code).map(({ text }, at) => `${at + 1}. ${text}`);
  if (!steps.length) return "";
  return [`**${FIRST_STEPS_TITLE}**`, steps.join("\n"), acceptingNote(result)].filter(Boolean).join("\n\n");
}

function blindSpotList(result: ScanResult): string {
  const lines = shownSpots(result).map((spot) => `- ${code(sentenceOf(spot))} at ${code(placesOf(spot))}`);
  if (!lines.length) return "";
  const closing = closingNotes(result).join(" ");
  return ["### Blind spots", BLIND_SPOTS_LEAD, lines.join("\n"), closing].filter(Boolean).join("\n\n");
}

function scopeList(result: ScanResult): string {
  const notes = [judgedNote(result, code), ...unjudgedNotes(result.summary), ...scopeNotes(result)];
  return `**What was judged**\n\n${notes.map((note) => `- ${note}`).join("\n")}`;
}

/** For the `cve` option: as many of the answer's lines as fit in about `room` characters. */
function answerBlock(result: ScanResult, room: number): string {
  if (!result.cve) return "";
  const lines = formatCveAnswer(result, NO_COLORS).split("\n");
  const kept = fitting(lines, String, room);
  const left = lines.length - kept.length;
  return codeBlock([...kept, ...(left ? [`and ${count(left, "more line")}`] : [])].join("\n"));
}

export function formatMarkdown(result: ScanResult): string {
  return markdownWithin(result, COMMENT_ROOM);
}

/** `room` is the most characters that it may take. */
export function markdownWithin(result: ScanResult, room: number): string {
  const [incomplete = "", ...skipped] = skippedNotes(result);
  const opening = [
    `${MARKER}\n## kenscan: ${headlineOf(result)}`,
    codeList(suppressionNotes(result)),
    stepList(result),
    incomplete,
    codeList(skipped),
    answerBlock(result, room * LIBRARIES_SHARE),
    componentTable(result, room * LIBRARIES_SHARE),
  ];
  const closing = [blindSpotList(result), scopeList(result), code(packNote(result))];
  const entries = forReading(result);
  const findings = entries.filter(({ outcome }) => outcome === "finding");
  const free = room - [...opening, ...closing].join("\n\n").length;
  const forFindings = fitting(findings, section, free).join("\n\n").length + SPARE_ROOM;
  const lists = cveLists(result, Math.max(free - forFindings, Math.min(free, room * LIBRARIES_SHARE)));
  const sections = itemSections(entries, free - lists.length);
  return `${[...opening, lists, ...sections, ...closing].filter(Boolean).join("\n\n")}\n`;
}
