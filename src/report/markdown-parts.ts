import { plain } from "./plain.js";

// Users' text goes only in code, where GitHub makes no link, mention or markup of it.

/** A comment holds 65,536 characters. */
export const COMMENT_ROOM = 64_000;
const MAX_NOTES = 30;
const MAX_NOTE_LENGTH = 400;

function fenceFor(text: string, least: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((longest, { length }) => Math.max(longest, length + 1), least));
}

export function code(text: string): string {
  const shown = plain(text).slice(0, MAX_NOTE_LENGTH);
  return `${fenceFor(shown, 1)} ${shown} ${fenceFor(shown, 1)}`;
}

/** In a table, a bar ends the cell even inside code, and renderers differ on what escapes it. */
export function cell(text: string): string {
  return code(text.replaceAll("|", "\\u007c"));
}

/** Its lines must be plain already. */
export function codeBlock(text: string): string {
  return `${fenceFor(text, 3)}text\n${text}\n${fenceFor(text, 3)}`;
}

export function codeList(notes: readonly string[]): string {
  const more = notes.length > MAX_NOTES ? [`- and ${notes.length - MAX_NOTES} more`] : [];
  return [...notes.slice(0, MAX_NOTES).map((note) => `- ${code(note)}`), ...more].join("\n");
}

/** The sections of the first entries, as many as fit in `room` characters. */
export function fitting<T>(entries: readonly T[], sectionOf: (entry: T) => string, room: number): string[] {
  const sections: string[] = [];
  let used = 0;
  for (const entry of entries) {
    const section = sectionOf(entry);
    used += section.length + 2;
    if (used > room) break;
    sections.push(section);
  }
  return sections;
}
