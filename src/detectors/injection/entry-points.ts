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

type Place = TracedFlow["entry"];

function byPlace(a: Place, b: Place): number {
  return compareText(a.path, b.path) || a.line - b.line;
}

/** Those that are as sure as the first. */
export function listedFlows(flows: readonly TracedFlow[]): TracedFlow[] {
  const [top] = flows;
  return flows.filter(({ isSure, trust }) => (top.isSure ? isSure : trust === top.trust));
}

/** Each place at which a route leads to a listed flow, in their order. */
export function routesOf(flows: readonly TracedFlow[]): (Place & { flow: TracedFlow })[] {
  return listedFlows(flows)
    .flatMap((flow) => flow.routes.map((route) => ({ ...route, flow })))
    .sort(byPlace);
}

/** One for each function that holds some of the places. Edits inside it leave its fingerprint alone. */
export function entryPointsAt(
  places: readonly Place[],
  summaryOf: (path: string) => FileSummary,
  linesOf: LinesOf,
): EntryPoint[] {
  const entries = places
    .toSorted(byPlace)
    .map(({ path, line }) => ({ path, line, fn: functionsAround(summaryOf(path), line).at(-1) }));
  const fingerprintOf = fingerprinter();
  return [...groupBy(entries, ({ path, fn }) => `${fn?.value} ${path}`).values()].map(([{ path, line, fn }]) => ({
    path,
    line,
    fingerprint: fingerprintOf([path, handlerName(fn, linesOf(path))]),
  }));
}
