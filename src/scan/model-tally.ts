import { type FileAnalysis, isInC } from "../detectors/analysis.js";
import type { Task } from "../detectors/classifier/record.js";
import { isUnjudged, type Routing } from "../detectors/classifier/routing.js";
import type { DecidedItem } from "../detectors/detector.js";
import { unique } from "../system/collections.js";
import { compareText } from "../system/text.js";
import type { ModelTallies, ModelTally } from "./result.js";

interface Routed {
  path: string;
  byModel?: Routing;
}

function tallyOf(routed: readonly Routed[]): ModelTally {
  const unjudged = routed.filter(isUnjudged);
  return {
    hasZones: routed.some(({ byModel }) => byModel?.zone),
    judged: routed.length - unjudged.length,
    notJudged: unjudged.length,
    notJudgedIn: unique(unjudged.map(({ path }) => path)).sort(compareText),
  };
}

/** What each fine-tuned model judged: units in C and C++, and elsewhere the items of flows. Undefined if none was asked. */
export function modelTallies(
  files: readonly FileAnalysis[],
  decided: readonly DecidedItem[],
): ModelTallies | undefined {
  const asked: Record<Task, Routed[]> = {
    pairs: files
      .filter(isInC)
      .flatMap(({ path, units }) => units.filter(({ byModel }) => byModel).map(({ byModel }) => ({ path, byModel }))),
    injection: decided.map(({ item }) => item).filter(({ detector }) => detector === "injection"),
  };
  const tallies = Object.entries(asked).flatMap(([task, all]) => {
    const routed = all.filter(({ byModel }) => byModel);
    return routed.length ? [[task, tallyOf(routed)]] : [];
  });
  return tallies.length ? Object.fromEntries(tallies) : undefined;
}

/** Tallies that were added up from shards, as one scan would give them. */
export function inOrder({ pairs, injection }: ModelTallies): ModelTallies {
  const sorted = (tally: ModelTally) => ({ ...tally, notJudgedIn: unique(tally.notJudgedIn).sort(compareText) });
  return { ...(pairs && { pairs: sorted(pairs) }), ...(injection && { injection: sorted(injection) }) };
}
