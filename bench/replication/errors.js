// Whether distance predicts the errors of detectors that work. docs/replication.md has the protocol.
import { parseArgs } from "node:util";
import { note } from "../../dist/cli/progress.js";
import { KenscanError } from "../../dist/system/errors.js";
import { figuresOf } from "./figures.js";
import {
  mouldsOnRealFixes,
  newAndTrainedFamilies,
  newFamilies,
  realFixesByPair,
  realFixesByProject,
} from "./injection.js";
import { rankerAnswers } from "./ranker.js";
import { roleAnswers } from "./roles.js";
import { printTable, withInterval } from "./table.js";

/** The least that the interval of a detector's balanced accuracy may start at, if it is to test the claim. */
const WORKS_FROM = 0.55;

export const DETECTORS = {
  "Roles: sinks": () => roleAnswers("sink"),
  "Roles: sources": () => roleAnswers("source"),
  "Roles: markers": () => roleAnswers("marker"),
  "Ranker, by signals": () => rankerAnswers("signals"),
  "Ranker, by the pack's zone": () => rankerAnswers("zone"),
  "Moulds, new families": newFamilies,
  "Moulds, new and trained families": newAndTrainedFamilies,
  "Moulds, on real fixes": mouldsOnRealFixes,
  "Real fixes, by project": realFixesByProject,
  "Real fixes, by pair": realFixesByPair,
};

function verdictOn({ accuracy, distance }) {
  if (accuracy[0] < WORKS_FROM) return "no test";
  if (distance[0] > 0.5) return "holds";
  return distance[1] < 0.5 ? "reversed" : "not shown";
}

function cellsOf({ values, intervals }, names) {
  return names.map((name) => withInterval(values[name], intervals[name]));
}

export async function errors(args) {
  const { only = "" } = parseArgs({ args, options: { only: { type: "string" } } }).values;
  const chosen = Object.keys(DETECTORS).filter((name) => name.toLowerCase().includes(only.toLowerCase()));
  if (!chosen.length) throw new KenscanError(`--only matches none of: ${Object.keys(DETECTORS).join("; ")}`);

  const results = [];
  for (const name of chosen) {
    note(`Measuring ${name}`);
    results.push({ name, ...figuresOf(await DETECTORS[name]()) });
  }

  const print = (heading, rowOf) =>
    printTable(
      heading,
      results.map((result) => [result.name, ...rowOf(result)]),
    );
  print(["Balanced accuracy", "Answers", "Groups", "All", "Familiar", "Boundary", "Unfamiliar", "Drop"], (result) => [
    result.answers,
    result.groups,
    ...cellsOf(result, ["accuracy", "familiar", "boundary", "unfamiliar", "drop"]),
  ]);
  print(["Error-ranking AUROC", "Distance", "Confidence", "Both", "Gain", "The claim"], (result) => [
    ...cellsOf(result, ["distance", "confidence", "both", "gain"]),
    verdictOn(result.intervals),
  ]);
  print(
    ["Distance", "AUROC among flaws", "Among the rest", "Unbalanced", "Raw, familiar", "Raw, unfamiliar"],
    (result) => cellsOf(result, ["amongFlaws", "amongOthers", "rawDistance", "rawFamiliar", "rawUnfamiliar"]),
  );
}
