import type { Skipped } from "../../source/discover.js";
import { holds, type Span } from "../../source/unit.js";
import type { WebAnalysis } from "../analysis.js";
import { functionsAround, qualifiedName } from "./functions.js";

/** A part of a file that was not judged. Without `spans`, it may be any part. */
export interface Gap extends Skipped {
  spans?: Span[];
}

const MAX_NAMED = 5;

function describeSpan({ summary }: WebAnalysis, { startLine, endLine }: Span): string {
  const lines = startLine === endLine ? `line ${startLine}` : `lines ${startLine}-${endLine}`;
  const holder = functionsAround(summary, startLine).findLast((fn) => fn.name && holds(fn, endLine));
  return holder ? `${lines} in ${qualifiedName(holder)}` : lines;
}

function describeLost(file: WebAnalysis): string {
  const named = file.lost.slice(0, MAX_NAMED).map((span) => describeSpan(file, span));
  return `a syntax error hides ${named.join(", ")}${file.lost.length > MAX_NAMED ? " and more" : ""}`;
}

/** At most one for each file. */
export function gapsIn(files: readonly WebAnalysis[], unfinished: readonly string[]): Gap[] {
  const spent = new Set(unfinished);
  const budget = "the budget ran out before all the flows to its sinks were followed";
  return files.flatMap((file): Gap[] => {
    const { path, lost } = file;
    if (spent.has(path)) return [{ path, reason: lost.length ? `${describeLost(file)}, and ${budget}` : budget }];
    return lost.length ? [{ path, reason: `${describeLost(file)}; the rest of the file was judged`, spans: lost }] : [];
  });
}
