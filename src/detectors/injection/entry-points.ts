import type { FileSummary, FunctionSummary } from "../../flow/summarise/summary.js";
import type { TracedFlow } from "../../flow/trace/results.js";
import type { LinesOf } from "../../source/sources.js";
import { groupBy } from "../../system/collections.js";
import { compareText } from "../../system/text.js";
import type { EntryPoint } from "../item.js";
import { fingerprinter, squeezed } from "./fingerprints.js";
import { functionsAround, qualifiedName } from "./functions.js";

/** An entry point, with what a scan of a change knows it by once it has been moved or renamed. */
export interface Entrance extends EntryPoint {
  handler: string;
  text?: string;
}

const MAX_HEAD = 200;

/** A function without a name goes by the start of its line, such as `app.get("/orders", `. */
export function handlerName(fn: FunctionSummary | undefined, lines: readonly string[]): string {
  if (!fn) return "(top level)";
  if (fn.name) return qualifiedName(fn);
  const line = lines[fn.startLine - 1]?.slice(0, MAX_HEAD) ?? "";
  const [head] = line.split(/(?:async\s*)?(?:\([^()]*\)|\w+)\s*[=-]>|(?:async\s+)?\bfunction\b|\blambda\b/);
  return `${qualifiedName(fn)} ${squeezed(head)}`;
}

/** One for each function in which data enters, as surely as in the first flow. Edits inside it leave its fingerprint alone. */
export function entrancesOf(
  flows: readonly TracedFlow[],
  summaryOf: (path: string) => FileSummary,
  linesOf: LinesOf,
): Entrance[] {
  const [top] = flows;
  const entries = flows
    .filter(({ isSure, trust }) => (top.isSure ? isSure : trust === top.trust))
    .map(({ entry }) => ({ ...entry, fn: functionsAround(summaryOf(entry.path), entry.line).at(-1) }))
    .sort((a, b) => compareText(a.path, b.path) || a.line - b.line);
  const fingerprintOf = fingerprinter();
  return [...groupBy(entries, ({ path, fn }) => `${fn?.value} ${path}`).values()].map(([{ path, line, fn }]) => {
    const handler = handlerName(fn, linesOf(path));
    const text = squeezed(linesOf(path)[line - 1]);
    return { path, line, fingerprint: fingerprintOf([path, handler]), handler, text };
  });
}
