import type { FileSummary, FunctionSummary } from "../../flow/summarise/summary.js";
import type { TracedFlow } from "../../flow/trace/results.js";
import type { LinesOf } from "../../source/sources.js";
import { groupBy } from "../../system/collections.js";
import { compareText } from "../../system/text.js";
import type { EntryPoint } from "../item.js";
import { fingerprinter, squeezed } from "./fingerprints.js";
import { functionsAround, qualifiedName } from "./functions.js";

const MAX_HEAD = 200;

/** A function without a name goes by the start of its line, such as `app.get("/orders", `. */
function handlerName(fn: FunctionSummary | undefined, lines: readonly string[]): string {
  if (!fn) return "(top level)";
  if (fn.name) return qualifiedName(fn);
  const line = lines[fn.startLine - 1]?.slice(0, MAX_HEAD) ?? "";
  const [head] = line.split(/(?:async\s*)?(?:\([^()]*\)|\w+)\s*[=-]>|(?:async\s+)?\bfunction\b|\blambda\b/);
  return `${qualifiedName(fn)} ${squeezed(head)}`;
}

/** Those that are as sure as the first, in the order of the places where their data enters. */
export function listedFlows(flows: readonly TracedFlow[]): TracedFlow[] {
  const [top] = flows;
  return flows
    .filter(({ isSure, trust }) => (top.isSure ? isSure : trust === top.trust))
    .sort((a, b) => compareText(a.entry.path, b.entry.path) || a.entry.line - b.entry.line);
}

/** One for each function in which data enters. Edits inside it leave its fingerprint alone. */
export function entryPointsOf(
  flows: readonly TracedFlow[],
  summaryOf: (path: string) => FileSummary,
  linesOf: LinesOf,
): EntryPoint[] {
  const entries = listedFlows(flows).map(({ entry }) => ({
    ...entry,
    fn: functionsAround(summaryOf(entry.path), entry.line).at(-1),
  }));
  const fingerprintOf = fingerprinter();
  return [...groupBy(entries, ({ path, fn }) => `${fn?.value} ${path}`).values()].map(([{ path, line, fn }]) => ({
    path,
    line,
    fingerprint: fingerprintOf([path, handlerName(fn, linesOf(path))]),
  }));
}
