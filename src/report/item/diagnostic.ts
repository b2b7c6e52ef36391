// One item as text, laid out as a compiler would.
import type { Colors } from "picocolors/types.js";
import type { Item } from "../../scan/result.js";
import { plain } from "../plain.js";
import { broken, clipped, wrapped } from "../wrap.js";
import type { Entry } from "./entries.js";
import { type CodeRow, listingOf, type Row } from "./listing.js";
import { labelOf, placeOf, standingName, statementOf, titleOf } from "./names.js";
import { type Note, notesOf } from "./notes.js";

const MARGIN = "  ";
const HANGING = "    ";

export interface Layout {
  colors: Colors;
  /** Without it, no line is broken. */
  columns?: number;
  /** Whether to show every step of a long path, and what played no part in the outcome. */
  inFull?: boolean;
}

function isCode(row: Row): row is CodeRow {
  return "line" in row;
}

/** The item's code. `paint` colours the marks of the lines that it is about. */
export function listingLines(item: Item, { colors, columns, inFull = false }: Layout, paint = colors.red): string[] {
  const rows = listingOf(item, inFull);
  const numberWidth = Math.max(...rows.filter(isCode).map(({ line }) => String(line).length), 0);
  const roleWidth = Math.max(...rows.filter(isCode).map(({ role }) => (role ? role.length + 2 : 0)), 0);
  const room = columns && columns - `${MARGIN} | `.length - numberWidth - roleWidth;
  const gutter = (line: number | string, bar: string) =>
    `${MARGIN}${colors.dim(String(line).padStart(numberWidth))} ${bar} `;

  const codeLines = ({ line, role = "", text, marked, isContext }: CodeRow) => {
    const isEnd = marked || role === "source";
    // Only a line that cannot show the flaw is cut short.
    const [first, ...rest] = isContext || role === "passed" ? [clipped(text, room)] : broken(text, room);
    const paintRole = isEnd ? (name: string) => colors.bold(paint(name)) : colors.dim;
    const lead = gutter(line, marked ? paint(">") : colors.dim("|")) + paintRole(role.padEnd(roleWidth));
    const following = gutter("", colors.dim("|")) + " ".repeat(roleWidth);
    return [lead + (isContext ? colors.dim(first) : first), ...rest.map((piece) => following + piece)];
  };
  const lines = rows.flatMap((row) => {
    if (isCode(row)) return codeLines(row);
    if ("file" in row) return `${MARGIN}${colors.cyan(row.file)}`;
    return `${MARGIN}${" ".repeat(numberWidth)} ${colors.dim(`: ${row.gap}`.trimEnd())}`;
  });
  const spacer = gutter("", colors.dim("|")).trimEnd();
  return lines.length ? [spacer, ...lines, spacer] : [];
}

function noteLines({ label, text, places = [], links = [] }: Note, { colors, columns }: Layout): string[] {
  const lead = `${MARGIN}= ${label}:`;
  const rest = wrapped(`${lead} ${plain(text)}`, columns, HANGING.length).slice(lead.length);
  return [
    `${MARGIN}${colors.dim("=")} ${colors.bold(`${label}:`)}${rest}`,
    ...[...places, ...links].map((line) => colors.cyan(wrapped(HANGING + plain(line), columns, HANGING.length + 2))),
  ];
}

export function diagnostic(entry: Entry, layout: Layout): string {
  const { item, outcome, severity } = entry;
  const { colors, columns } = layout;
  const paint = outcome === "finding" ? colors.red : colors.yellow;
  const label = `${standingName(item, outcome)}[${plain(labelOf(item))}]`;
  const title = `${label}: ${plain(titleOf(item))}${severity ? `, severity ${severity}` : ""}`;
  const heading = wrapped(title, columns, MARGIN.length).replace(/^[^\]]*\]/, paint);
  return [
    colors.bold(heading),
    `${MARGIN}${colors.dim("-->")} ${colors.cyan(plain(placeOf(item)))}`,
    wrapped(MARGIN + plain(statementOf(item)), columns, MARGIN.length),
    ...listingLines(item, layout, paint),
    ...notesOf(entry, layout.inFull).flatMap((note) => noteLines(note, layout)),
  ].join("\n");
}
