// What every report for people says under an item's code.
import { isUnjudged } from "../../detectors/classifier/routing.js";
import type { PrecedentReference } from "../../detectors/item.js";
import type { Item } from "../../scan/result.js";
import { groupBy, unique } from "../../system/collections.js";
import { compareText, count } from "../../system/text.js";
import { routingNote } from "../abstention.js";
import { adviceOn, recordUrl } from "../components/notes.js";
import { plain } from "../plain.js";
import { opinionNotes } from "../second-stage.js";
import { describeConfidence } from "./confidence.js";
import type { Entry } from "./entries.js";
import { fixOf } from "./fix.js";
import { labelOf } from "./names.js";

const MAX_PRECEDENTS = 4;
const MAX_ENTRY_FILES = 3;
const MAX_FILES = 8;
const MAX_LINES = 12;

export interface Note {
  label: string;
  text: string;
  /** Whether `text` is kenscan's own, with code between backticks. If not, each format must make it safe. */
  isOwn?: boolean;
  /** A line each, after the text. */
  places?: string[];
  links?: string[];
}

export function describeFix({ cve, project, commit }: PrecedentReference): string {
  if (!cve.length && !commit && project) return plain(project);
  const name = cve.join(", ") || (commit ? `fix ${commit.slice(0, 12)}` : "a recorded fix");
  return plain(project ? `${name} in ${project}` : name);
}

export function linksOf({ cve, url }: PrecedentReference): string[] {
  const records = cve.flatMap((id) => recordUrl(id) ?? []);
  return url ? [...records, url] : records;
}

/** The first few, and a count of the rest. */
function someOf(texts: readonly number[], most: number): string {
  return texts.slice(0, most).join(", ") + (texts.length > most ? ` and ${texts.length - most} more` : "");
}

function removalNotes({ removed = [] }: Item): Note[] {
  return removed.map(({ line, text }) => ({ label: `removed from line ${line}`, text: text.replaceAll("\t", " ") }));
}

/** "a.py:3, 8", for each file. */
function placesByFile(places: readonly { path: string; line: number }[], mostLines: number): string[] {
  const files = [...groupBy(places, ({ path }) => path)].sort(([a], [b]) => compareText(a, b));
  return files.map(([path, inFile]) => {
    const lines = unique(inFile.map(({ line }) => line)).sort((a, b) => a - b);
    return `${path}:${someOf(lines, mostLines)}`;
  });
}

function firstFiles(files: readonly string[], most: number): string[] {
  return files.length > most
    ? [...files.slice(0, most), `and in ${count(files.length - most, "more file")}`]
    : [...files];
}

/** The path shows one of them. */
function entryPointNotes({ entryPoints = [] }: Item): Note[] {
  if (entryPoints.length < 2) return [];
  const files = firstFiles(placesByFile(entryPoints, MAX_LINES), MAX_ENTRY_FILES);
  return [{ label: count(entryPoints.length, "entry point"), text: files.join("; ") }];
}

function repeatNotes({ outcome, repeats = [] }: Entry): Note[] {
  if (!repeats.length) return [];
  const starts = repeats.map(({ path, startLine }) => ({ path, line: startLine }));
  const text = `at ${count(repeats.length, "more place")}`;
  // Every finding blocks, so each is named.
  if (outcome === "finding")
    return [{ label: "the same fix", text, isOwn: true, places: placesByFile(starts, Infinity) }];
  return [
    { label: "the same cause", text, isOwn: true, places: firstFiles(placesByFile(starts, MAX_LINES), MAX_FILES) },
  ];
}

function trustNotes({ item, outcome }: Entry): Note[] {
  const isInjection = item.detector === "injection";
  // In C and C++ the basis is that of the confidence.
  const isDoubted = isInjection && (outcome === "review" || item.secondOpinion);
  return [
    { label: "confidence", text: describeConfidence(item), isOwn: isInjection },
    ...(isDoubted ? [{ label: "doubt", text: item.basis }] : []),
    ...opinionNotes(item.secondOpinion).map((text) => ({ label: "second stage", text })),
    ...(item.byModel && isUnjudged(item) ? [{ label: "note", text: routingNote(item.byModel) }] : []),
  ];
}

function fixNotes({ item, advisory }: Entry): Note[] {
  if (advisory) return [{ label: "fix", text: adviceOn(advisory.cve, advisory.component) }];
  const { advice, example } = fixOf(item);
  return [
    { label: "fix", text: advice, isOwn: true },
    ...(example ? [{ label: "how", text: example, isOwn: true }] : []),
  ];
}

function precedentNotes({ precedents, detector }: Item): Note[] {
  const label = detector === "known-fix" ? "precedent" : "nearest precedent";
  const notes = precedents.slice(0, MAX_PRECEDENTS).map((precedent) => {
    const classes = precedent.cwe.length ? ` (${precedent.cwe.join(", ")})` : "";
    return { label, text: describeFix(precedent) + classes, links: linksOf(precedent) };
  });
  const left = precedents.length - notes.length;
  return left ? [...notes, { label, text: `${left} more; --format json lists them` }] : notes;
}

/** With `inFull`, also what played no part in the outcome: the zone, and the nearest precedent of an injection. */
export function notesOf(entry: Entry, inFull = false): Note[] {
  const { item } = entry;
  const restsOnPrecedents = item.detector === "known-fix" || item.detector === "classifier";
  return [
    ...removalNotes(item),
    ...trustNotes(entry),
    ...entryPointNotes(item),
    ...repeatNotes(entry),
    ...fixNotes(entry),
    ...(inFull ? [{ label: "zone", text: `${item.zone}, at distance ${item.distance.toFixed(2)}` }] : []),
    ...(inFull || restsOnPrecedents ? precedentNotes(item) : []),
  ];
}

function sentence({ label, text }: Note): string {
  return `${label[0].toUpperCase()}${label.slice(1)}: ${text.replace(/\.$/, "")}.`;
}

/** For formats that show only a message. */
export function messageOf(entry: Entry): string {
  const { item, severity = "unrated" } = entry;
  const notes = [
    { label: "severity", text: severity },
    ...trustNotes(entry),
    ...removalNotes(item),
    ...entryPointNotes(item),
    ...fixNotes(entry),
  ];
  return [`${labelOf(item)}: ${item.message}.`, ...notes.map(sentence)].join(" ");
}
