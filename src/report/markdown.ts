import picocolors from "picocolors";
import type { ScanResult } from "../scan/result.js";
import { count } from "../system/text.js";
import { unjudgedNotes } from "./abstention.js";
import { BLIND_SPOTS_LEAD, closingNotes, placesOf, sentenceOf, shownGroups } from "./blind-spots.js";
import { componentTable, cveLists } from "./components/markdown.js";
import { formatCveAnswer } from "./cve-answer.js";
import { diagnostic, linksOf } from "./diagnostic.js";
import { COMMENT_ROOM, code, codeBlock, codeList, fitting } from "./markdown-parts.js";
import {
  forReading,
  headlineOf,
  labelOf,
  packNote,
  scopeNotes,
  skippedNotes,
  standingName,
  suppressionNotes,
} from "./notes.js";
import { type Entry, itemsIn } from "./repeats.js";

/** By which a comment is known again. */
export const MARKER = "<!-- kenscan -->";

// Of the room, what the table of libraries may take, and what their CVEs get however many findings there are.
const LIBRARIES_SHARE = 0.25;

const HEADINGS = { finding: "Finding", confirmed: "Confirmed", review: "To review", rejected: "Rejected" };

function section({ item, outcome, repeats }: Entry): string {
  const text = diagnostic(item, outcome, picocolors.createColors(false), repeats);
  const links =
    item.detector === "known-fix"
      ? item.precedents
          .slice(0, 4)
          .flatMap(linksOf)
          .map((link) => `<${link}>`)
      : [];
  const heading = `### ${HEADINGS[standingName(item, outcome)]}: ${code(labelOf(item))} at ${code(`${item.path}:${item.startLine}`)}`;
  return [heading, codeBlock(text), links.join(" ")].filter(Boolean).join("\n\n");
}

function blindSpotList(result: ScanResult): string {
  const spots = shownGroups(result).flat();
  if (!spots.length) return "";
  const lines = spots.map((spot) => `- ${code(sentenceOf(spot))} at ${code(placesOf(spot))}`);
  return ["### Blind spots", BLIND_SPOTS_LEAD, lines.join("\n"), closingNotes(result).join(" ")]
    .filter(Boolean)
    .join("\n\n");
}

/** For the `cve` option: as many of the answer's lines as fit in about `room` characters. */
function answerBlock(result: ScanResult, room: number): string {
  if (!result.cve) return "";
  const lines = formatCveAnswer(result, picocolors.createColors(false)).split("\n");
  const kept = fitting(lines, String, room);
  const left = lines.length - kept.length;
  return codeBlock([...kept, ...(left ? [`and ${count(left, "more line")}`] : [])].join("\n"));
}

export function formatMarkdown(result: ScanResult): string {
  return markdownWithin(result, COMMENT_ROOM);
}

/** `room` is the most characters that it may take. */
export function markdownWithin(result: ScanResult, room: number): string {
  const [outcomes, scope] = headlineOf(result);
  const [incomplete = "", ...skipped] = skippedNotes(result);
  const opening = [
    `${MARKER}\n## kenscan: ${outcomes}${result.complete ? "" : ", incomplete"}`,
    codeList(suppressionNotes(result)),
    code(scope),
    incomplete,
    codeList(skipped),
    answerBlock(result, room * LIBRARIES_SHARE),
    componentTable(result, room * LIBRARIES_SHARE),
  ];
  const closing = [
    blindSpotList(result),
    ...unjudgedNotes(result.summary),
    scopeNotes(result).join(" "),
    code(packNote(result)),
  ];
  const all = forReading(result);
  const free = room - [...opening, ...closing].join("\n\n").length;
  const forFindings = fitting(all.slice(0, result.findings.length), section, free).join("\n\n").length;
  const lists = cveLists(result, Math.max(free - forFindings, Math.min(free, room * LIBRARIES_SHARE)));
  const sections = fitting(all, section, free - lists.length);
  const left = all.slice(sections.length);
  const findingsLeft = left.filter(({ outcome }) => outcome === "finding").length;
  const omitted = left.length
    ? `**No room for ${count(findingsLeft, "more finding")} and ${count(itemsIn(left) - findingsLeft, "review item")}.** The JSON report has them all.`
    : "";
  return `${[...opening, lists, ...sections, omitted, ...closing].filter(Boolean).join("\n\n")}\n`;
}
