import type { Colors } from "picocolors/types.js";
import type { ExcerptLine, PrecedentReference } from "../detectors/item.js";
import type { Item } from "../scan/result.js";
import { routingNote } from "./abstention.js";
import { recordUrl } from "./components/notes.js";
import { confidenceNote, labelOf, severityNote, standingName } from "./notes.js";
import { plain } from "./plain.js";
import { repeatNotes } from "./repeats.js";
import { opinionNotes } from "./second-stage.js";

const MAX_PRECEDENTS = 4;

export function describeFix({ cve, project, commit }: PrecedentReference): string {
  if (!cve.length && !commit && project) return plain(project);
  const name = cve.join(", ") || (commit ? `fix ${commit.slice(0, 12)}` : "a recorded fix");
  return plain(project ? `${name} in ${project}` : name);
}

export function linksOf({ cve, url }: PrecedentReference): string[] {
  const records = cve.flatMap((id) => recordUrl(id) ?? []);
  return url ? [...records, url] : records;
}

/** The fix in the user's language has a line of its own, or a narrow page would hide it. */
function adviceRows(advice = "", margin: string): string {
  return advice.replace(/\. (?=In [\w# ]{1,12}: )/, `.\n${margin}   `);
}

function excerptRows(excerpt: readonly ExcerptLine[], width: number, paint: Colors["red"], colors: Colors): string[] {
  const texts = excerpt.map(({ text }) => plain(text.replaceAll("\t", "    ")));
  const indent = Math.min(...texts.map((text) => text.length - text.trimStart().length));
  return excerpt.flatMap(({ line, marked }, index) => {
    const gap = index > 0 && line > excerpt[index - 1].line + 2 ? [colors.dim(`${" ".repeat(width)} :`)] : [];
    const [number, text] = [colors.dim(String(line).padStart(width)), texts[index].slice(indent)];
    return [...gap, marked ? `${number} ${paint(">")} ${text}` : `${number} ${colors.dim(`| ${text}`)}`];
  });
}

function traceRows(trace: NonNullable<Item["trace"]>, indent: string, colors: Colors): string[] {
  return trace.flatMap(({ path, line, role, text }, at) => [
    ...(path === trace[at - 1]?.path ? [] : [`${indent}${colors.cyan(plain(path))}`]),
    `${indent}${colors.dim(`${String(line).padStart(5)}  ${role.padEnd(8)}`)}  ${plain(text.replaceAll("\t", " "))}`,
  ]);
}

/** An injection's outcome rests on its path as well as on its confidence. */
function groundsOf(item: Item, outcome: "finding" | "review"): string[] {
  const basis = plain(item.basis);
  if (!item.severity) return [`confidence ${item.confidence?.toFixed(2) ?? "unknown"}: ${basis}`];
  const standing = outcome === "finding" ? "a finding" : "to review";
  return [`severity ${severityNote(item)}`, `${standing} because ${basis}`, confidenceNote(item)];
}

/** One item, laid out as a compiler would. */
export function diagnostic(item: Item, outcome: "finding" | "review", colors: Colors, repeats: Item[] = []): string {
  const paint = outcome === "finding" ? colors.red : colors.yellow;
  const width = String(item.excerpt.at(-1)?.line ?? 0).length;
  const margin = " ".repeat(width);
  const note = (text: string) => `${margin} ${colors.dim("=")} ${text}`;
  const label = `${standingName(item, outcome)}[${plain(labelOf(item))}]`;
  const role = item.detector === "known-fix" ? "precedent" : "nearest precedent";
  const hidden = item.precedents.length - MAX_PRECEDENTS;
  return [
    colors.bold(`${paint(label)}: ${plain(item.message)}`),
    `${margin}${colors.dim("-->")} ${plain(item.path)}:${item.startLine}`,
    ...excerptRows(item.excerpt, width, paint, colors),
    ...(item.removed ?? []).map(({ line, text }) =>
      note(`removed from line ${line}: ${colors.red(plain(text.replaceAll("\t", " ")))}`),
    ),
    ...(item.trace
      ? [
          note("path:"),
          ...traceRows(item.trace, `${margin}   `, colors),
          note(`fix: ${adviceRows(item.advice, margin)}`),
        ]
      : []),
    ...repeatNotes(repeats).map((text, at) => (at ? `${margin}   ${colors.cyan(plain(text))}` : note(text))),
    ...opinionNotes(item.secondOpinion).map((text) => note(plain(text))),
    ...groundsOf(item, outcome).map(note),
    note(`zone ${item.zone}, at distance ${item.distance.toFixed(2)}`),
    ...(item.byModel ? [note(routingNote(item.byModel))] : []),
    ...item.precedents.slice(0, MAX_PRECEDENTS).flatMap((precedent) => {
      const classes = precedent.cwe.length ? ` (${plain(precedent.cwe.join(", "))})` : "";
      const links = linksOf(precedent).map((link) => `${margin}   ${colors.cyan(link)}`);
      return [note(`${role}: ${describeFix(precedent)}${classes}`), ...links];
    }),
    ...(hidden > 0 ? [note(`and ${hidden} more; --format json lists them`)] : []),
  ].join("\n");
}
