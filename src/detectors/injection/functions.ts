import type { FileSummary, FunctionSummary } from "../../flow/summarise/summary.js";
import { CONSTRUCTOR } from "../../languages/common/classes.js";
import { holds } from "../../source/unit.js";

// Fingerprints hold these names, so a change here makes every baseline forget its items.

export function qualifiedName({ name, className }: FunctionSummary): string {
  const isConstructor = name === CONSTRUCTOR || name === "__init__" || (name !== null && name === className);
  return [className, isConstructor ? "constructor" : (name ?? "(anonymous)")].filter(Boolean).join(".");
}

/** The functions that have a body, each before those inside it. */
export function functionsIn({ functions }: FileSummary): FunctionSummary[] {
  return functions.filter(({ isAbstract }) => !isAbstract).sort((a, b) => a.startLine - b.startLine);
}

/** The functions that hold a line, the innermost last. */
export function functionsAround(summary: FileSummary, line: number): FunctionSummary[] {
  return functionsIn({ ...summary, functions: summary.functions.filter((one) => holds(one, line)) });
}
