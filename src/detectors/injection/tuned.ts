import { wordsOfText } from "../../embedding/lexical.js";
import type { TracedFlow, TracedSink } from "../../flow/trace/results.js";
import { linesWithoutComments } from "../../languages/comments.js";
import { softmax } from "../../math/statistics.js";
import type { LinesOf } from "../../source/sources.js";
import { remembered, unique } from "../../system/collections.js";
import type { Routing } from "../classifier/routing.js";
import type { TunedModel } from "../classifier/tuned.js";
import { cweOf } from "./classes.js";
import { shownSteps } from "./trace.js";

export interface FlowVerdict {
  /** How much the flow looks like a flaw of its class. 1 if it was not judged, so that it keeps its rank. */
  score: number;
  byModel: Routing;
}

/** The lines on the way to the sink. */
export function linesOfFlow(flow: TracedFlow, linesOf: (path: string) => readonly string[]): string[] {
  return unique(shownSteps(flow).map(({ path, line }) => linesOf(path)[line - 1]?.trim() ?? ""));
}

/** When the lines are too many, the source and the sink stay. */
function textThatFits(all: readonly string[], model: TunedModel): string {
  const lines = [...all];
  while (lines.length > 2 && !model.fits(lines.join("\n"))) lines.splice(lines.length >> 1, 1);
  return lines.join("\n");
}

/** A model was trained without comments, and a comment must not move a flow into another zone. */
async function codeOfFlows(flows: readonly TracedFlow[], linesOf: LinesOf): Promise<string[][]> {
  const codeOf = remembered((path: string) => linesWithoutComments(path, linesOf(path)));
  const code = new Map<string, string[]>();
  for (const { path } of flows.flatMap(shownSteps)) code.set(path, await codeOf(path));
  return flows.map((flow) => linesOfFlow(flow, (path) => code.get(path) as string[]));
}

/** The model's number for the sink's class. It has nothing to say of a class that it was not taught. */
function labelOf({ flawClass, formerly = flawClass }: TracedSink, { record }: TunedModel): number | undefined {
  const taught = record.zones?.taught ?? record.classes;
  const name = [flawClass, formerly].map(cweOf).find((one) => taught.includes(one));
  return name === undefined ? undefined : record.classes.indexOf(name);
}

/** What a fine-tuned model makes of the first flow to each sink. It reads only those near its training data. */
export async function tunedVerdicts(
  sinks: readonly TracedSink[],
  model: TunedModel,
  linesOf: LinesOf,
): Promise<FlowVerdict[]> {
  const code = await codeOfFlows(
    sinks.map(({ flows }) => flows[0]),
    linesOf,
  );
  const routings = await model.route(code.map((lines) => [wordsOfText(lines.join("\n"))]));
  const verdicts = routings.map((routing) => ({ score: 1, byModel: { ...routing, judged: false } }));
  const asked = sinks.flatMap((sink, at) => {
    const label = labelOf(sink, model);
    return label !== undefined && routings[at].judged ? { at, label } : [];
  });
  const logits = await model.logits(asked.map(({ at }) => textThatFits(code[at], model)));
  for (const [turn, { at, label }] of asked.entries())
    verdicts[at] = { score: softmax(logits[turn])[label], byModel: routings[at] };
  return verdicts;
}
