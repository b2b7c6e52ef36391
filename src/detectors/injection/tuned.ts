import type { Flow } from "../../languages/slicer/slice/value.js";
import { INJECTIONS } from "../../languages/slicer/web/dialect.js";
import { softmax } from "../../math/statistics.js";
import { unique } from "../../system/collections.js";
import type { TunedModel } from "../classifier/tuned.js";
import { strengthOf } from "./classifier.js";
import type { ScoredSlice } from "./model.js";

type LinesOf = (path: string) => readonly string[];

/** The lines on the way to the sink. When they are too many, the source and the sink stay. */
function sliceText({ steps }: Flow, linesOf: LinesOf, model: TunedModel): string {
  const lines = unique(steps.map(({ path, line }) => linesOf(path)[line - 1]?.trim() ?? ""));
  while (lines.length > 2 && !model.fits(lines.join("\n"))) lines.splice(lines.length >> 1, 1);
  return lines.join("\n");
}

/** Has a fine-tuned model judge each slice's most suspicious flow, in place of the linear classifier. */
export async function rescored(scored: ScoredSlice[], model: TunedModel, linesOf: LinesOf): Promise<ScoredSlice[]> {
  const fed = scored.flatMap(({ slice, opinion }) => (opinion ? { slice, flow: opinion.flow } : []));
  const logits = await model.logits(fed.map(({ flow }) => sliceText(flow, linesOf, model)));
  const opinions = fed.map(({ slice, flow }, at) => {
    const score = softmax(logits[at])[model.record.classes.indexOf(INJECTIONS[slice.sink.injection])];
    return { slice, opinion: { flow, score, strength: score > 0.5 ? strengthOf(flow) : null } };
  });
  return [...opinions, ...scored.filter(({ opinion }) => !opinion)];
}
