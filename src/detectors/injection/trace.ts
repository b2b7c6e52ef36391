import type { Step, TracedFlow } from "../../flow/trace/results.js";
import type { LinesOf } from "../../source/sources.js";
import { shortened } from "../excerpt.js";
import type { DetectedItem, TraceStep } from "../item.js";

// docs/formats.md states this.
const MAX_STEPS = 30;
const CONTEXT_LINES = 2;
/** These say more of a line than that the data passed it. */
const TELLING = new Set<Step["role"]>(["checked", "stored", "loaded"]);

/** The source and the sink, and between them each other line once. A flow that is too long keeps both its ends. */
export function shownSteps({ steps }: TracedFlow): Step[] {
  const [source, sink] = [steps[0], steps[steps.length - 1]];
  const placeOf = ({ path, line }: Step) => `${line} ${path}`;
  const between = new Map<string, Step>();
  for (const step of steps.slice(1, -1))
    if (step.line > 0 && (TELLING.has(step.role) || !between.has(placeOf(step)))) between.set(placeOf(step), step);
  for (const end of [source, sink]) between.delete(placeOf(end));

  const shown = [source, ...between.values(), sink];
  return shown.length > MAX_STEPS ? [...shown.slice(0, MAX_STEPS / 2), ...shown.slice(-MAX_STEPS / 2)] : shown;
}

export function traceOf(flow: TracedFlow, linesOf: LinesOf): TraceStep[] {
  return shownSteps(flow).map(({ path, line, role }) => ({
    path,
    line,
    role,
    text: shortened(linesOf(path)[line - 1]?.trim() ?? ""),
  }));
}

function contextOf({ path, line }: TraceStep, linesOf: LinesOf) {
  const startLine = Math.max(1, line - CONTEXT_LINES);
  const all = linesOf(path);
  // A file's last line break starts no line.
  const lastLine = all.at(-1) === "" ? all.length - 1 : all.length;
  const lines = all.slice(startLine - 1, Math.min(line + CONTEXT_LINES, lastLine));
  return { path, startLine, lines: lines.map((text) => shortened(text.trimEnd())) };
}

export function traceInContext(flow: TracedFlow, linesOf: LinesOf): Pick<DetectedItem, "trace" | "traceContext"> {
  const trace = traceOf(flow, linesOf);
  return { trace, traceContext: trace.map((step) => contextOf(step, linesOf)) };
}
