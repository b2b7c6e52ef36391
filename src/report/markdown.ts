import picocolors from "picocolors";
import type { Item, ScanResult } from "../scan/result.js";
import { count } from "../system/text.js";
import { diagnostic, linksOf } from "./diagnostic.js";
import { byImportance, headlineOf, labelOf, packNote, scopeNotes, skippedNotes, suppressionNotes } from "./notes.js";
import { plain } from "./plain.js";

/** By which a comment is known again. */
export const MARKER = "<!-- kenscan -->";
// A comment holds 65,536 characters.
const ROOM = 64_000;
const MAX_NOTES = 30;
const MAX_NOTE_LENGTH = 400;

function fenceFor(text: string, least: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((longest, { length }) => Math.max(longest, length + 1), least));
}

/** Users' text goes only in code, where GitHub makes no link, mention or markup of it. */
function code(text: string): string {
  const shown = plain(text).slice(0, MAX_NOTE_LENGTH);
  return `${fenceFor(shown, 1)} ${shown} ${fenceFor(shown, 1)}`;
}

function list(notes: readonly string[]): string {
  const more = notes.length > MAX_NOTES ? [`- and ${notes.length - MAX_NOTES} more`] : [];
  return [...notes.slice(0, MAX_NOTES).map((note) => `- ${code(note)}`), ...more].join("\n");
}

function section({ item, outcome }: { item: Item; outcome: "finding" | "review" }): string {
  const text = diagnostic(item, outcome, picocolors.createColors(false));
  const links =
    item.detector === "known-fix"
      ? item.precedents
          .slice(0, 4)
          .flatMap(linksOf)
          .map((link) => `<${link}>`)
      : [];
  const heading = `### ${outcome === "finding" ? "Finding" : "To review"}: ${code(labelOf(item))} at ${code(`${item.path}:${item.startLine}`)}`;
  return [heading, `${fenceFor(text, 3)}text\n${text}\n${fenceFor(text, 3)}`, links.join(" ")]
    .filter(Boolean)
    .join("\n\n");
}

export function formatMarkdown(result: ScanResult): string {
  const [outcomes, scope] = headlineOf(result);
  const [incomplete = "", ...skipped] = skippedNotes(result);
  const opening = [
    `${MARKER}\n## kenscan: ${outcomes}${result.complete ? "" : ", incomplete"}`,
    list(suppressionNotes(result)),
    code(scope),
    incomplete,
    list(skipped),
  ];
  const closing = [scopeNotes(result).join(" "), code(packNote(result))];
  const all = byImportance(result);
  const sections: string[] = [];
  let used = [...opening, ...closing].join("\n\n").length;
  for (const entry of all) {
    const text = section(entry);
    used += text.length + 2;
    if (used > ROOM) break;
    sections.push(text);
  }
  const left = all.slice(sections.length);
  const findingsLeft = left.filter(({ outcome }) => outcome === "finding").length;
  const omitted = left.length
    ? `**No room for ${count(findingsLeft, "more finding")} and ${count(left.length - findingsLeft, "review item")}.** The JSON report has them all.`
    : "";
  return `${[...opening, ...sections, omitted, ...closing].filter(Boolean).join("\n\n")}\n`;
}
