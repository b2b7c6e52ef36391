import { functionsIn, qualifiedName } from "../../../detectors/injection/functions.js";
import { holdersIn } from "../../../detectors/injection/holders.js";
import { type FileSummary, type FunctionSummary, Op } from "../../../flow/summarise/summary.js";
import { linesWithoutComments } from "../../../languages/comments.js";
import { readWebSource } from "../../../languages/web-source.js";
import { isCopy } from "../../../source/borrowed.js";
import { type Span, Unjudgeable } from "../../../source/unit.js";
import { range } from "../../../system/collections.js";
import { decodeText, splitLines } from "../../../system/text.js";
import type { Version } from "./versions.js";

// A longer function that holds others is a module's wrapper, and those inside it are the units.
const LONGEST_HOLDER = 150;
// In these, what lies outside functions is a page. Elsewhere it is imports and settings.
const WITH_PAGES = ["php", "template"];

function rowsOf({ startLine, endLine }: Span): number[] {
  return range(endLine - startLine + 1).map((step) => startLine - 1 + step);
}

function unitsIn(summary: FileSummary): FunctionSummary[] {
  const functions = functionsIn(summary);
  const units: FunctionSummary[] = [];
  for (const [at, fn] of functions.entries()) {
    const isInside = fn.isNested && fn.endLine <= (units.at(-1)?.endLine ?? 0);
    const isWrapper = fn.endLine - fn.startLine > LONGEST_HOLDER && functions[at + 1]?.startLine < fn.endLine;
    // A function without a name, on one line, is an expression of the code around it.
    const isExpression = !fn.name && fn.startLine === fn.endLine;
    if (!isInside && !isExpression && !(isWrapper && !fn.name)) units.push(fn);
  }
  return units;
}

/** The rows outside functions, unless they only declare things, as around a class. */
function topLevelRows({ table, classes }: FileSummary, units: readonly Span[], lastLine: number): number[] {
  const inside = new Set(units.flatMap(rowsOf));
  const calls = table.ops.filter((op, value) => op === Op.Call && !inside.has(table.lines[value] - 1));
  // A file of classes may still begin by refusing to be run alone, which takes two calls.
  return calls.length > (classes.length ? 2 : 0) ? range(lastLine).filter((row) => !inside.has(row)) : [];
}

/** None for what is not the project's own written code, or is past a limit. */
export async function versionsInWeb(path: string, bytes: Buffer | null): Promise<Version[]> {
  if (!bytes) return [];
  const file = await readWebSource(path, bytes).catch((error) => {
    if (!(error instanceof Unjudgeable)) throw error;
  });
  if (typeof file !== "object" || isCopy(path, file.isReleased)) return [];
  const { language, summary, lastLine } = file;
  const lines = splitLines(decodeText(bytes));
  const code = await linesWithoutComments(path, lines);
  const versionOf = (name: string, rows: readonly number[]): Version => ({
    path,
    language,
    name: `${path} ${name}`,
    normalised: rows.map((row) => code[row]?.replace(/\s+/g, "")).join(""),
    source: async () => rows.map((row) => lines[row]).join("\n"),
  });
  const nameOf = (fn: FunctionSummary) => (fn.name ? qualifiedName(fn) : holdersIn(summary).at(fn.startLine).name);

  const units = language === "template" ? [] : unitsIn(summary);
  const page = WITH_PAGES.includes(language) ? topLevelRows(summary, units, lastLine) : [];
  return [...units.map((fn) => versionOf(nameOf(fn), rowsOf(fn))), ...(page.length ? [versionOf("", page)] : [])];
}
