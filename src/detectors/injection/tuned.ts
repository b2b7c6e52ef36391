import type { TracedFlow, TracedSink } from "../../flow/trace/results.js";
import { softmax } from "../../math/statistics.js";
import type { LinesOf } from "../../source/sources.js";
import { unique } from "../../system/collections.js";
import type { TunedModel } from "../classifier/tuned.js";
import { cweOf } from "./classes.js";
import { shownSteps } from "./trace.js";

/** The lines on the way to the sink. When they are too many, the source and the sink stay. */
function textOf(flow: TracedFlow, linesOf: LinesOf, model: TunedModel): string {
  const lines = unique(shownSteps(flow).map(({ path, line }) => linesOf(path)[line - 1]?.trim() ?? ""));
  while (lines.length > 2 && !model.fits(lines.join("\n"))) lines.splice(lines.length >> 1, 1);
  return lines.join("\n");
}

/** For each sink that is reached: how much its first flow looks, to a fine-tuned model, like a flaw of its class. */
export async function tunedScores(
  sinks: readonly TracedSink[],
  model: TunedModel,
  linesOf: LinesOf,
): Promise<number[]> {
  const logits = await model.logits(sinks.map(({ flows }) => textOf(flows[0], linesOf, model)));
  return sinks.map(({ flawClass, formerly = flawClass }, at) => {
    const labels = [flawClass, formerly].map((one) => model.record.classes.indexOf(cweOf(one)));
    const label = labels.find((index) => index >= 0);
    // A model has nothing to say of a class that it was not taught.
    return label === undefined ? 1 : softmax(logits[at])[label];
  });
}
