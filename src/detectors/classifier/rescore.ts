import { sum } from "../../math/statistics.js";
import type { Sources } from "../../source/sources.js";
import { chunks } from "../../system/collections.js";
import type { Progress } from "../../system/progress.js";
import { type FileAnalysis, isWebAnalysis } from "../analysis.js";
import { reread } from "../reread.js";
import { routedOpinions, type TunedModel } from "./tuned.js";

const UNITS_AT_ONCE = 16;

/** Gives each C and C++ unit a fine-tuned model's opinion, in place of the linear classifier's. A far unit keeps that. */
export async function classifyWith(
  model: TunedModel,
  files: readonly FileAnalysis[],
  { progress, ...sources }: Sources & { progress: Progress },
): Promise<void> {
  const wanted = (file: FileAnalysis) =>
    isWebAnalysis(file) ? [] : [...file.units.entries()].filter(([, unit]) => !unit.untouched);
  const sizeOf = (some: ReturnType<typeof wanted>) => sum(some.map(([, { tokens }]) => tokens));
  const total = sizeOf(files.flatMap(wanted));
  let done = 0;
  for (const file of files.filter((one) => wanted(one).length)) {
    const { units } = await reread(file, sources);
    for (const some of chunks(wanted(file), UNITS_AT_ONCE)) {
      const routed = await routedOpinions(
        model,
        some.map(([index]) => units[index]),
      );
      for (const [at, [, unit]] of some.entries()) Object.assign(unit, routed[at]);
      done += sizeOf(some);
      progress("Classifying", done, total);
    }
  }
}
