// The paper's whole experiment: split, frozen encoder's grid, fine-tuning, audits, and tables beside its figures.
import { basename, join } from "node:path";
import { RECIPES } from "../../dist/detectors/classifier/recipes.js";
import { mean } from "../../dist/math/statistics.js";
import { range, unique } from "../../dist/system/collections.js";
import { option } from "../support.js";
import { detectorFigures, gridFigures } from "./audit-figures.js";
import { PUBLISHED } from "./published.js";
import { papersSplit, partOf, shortOnes, withoutTrainedFixes } from "./splits.js";
import { audited, tuned } from "./steps.js";
import { decimal, printTable } from "./table.js";

/** CodeBERT has safetensors only at this revision. */
const CODEBERT = `${RECIPES.ce.model}@refs/pr/3`;
const GROUPINGS = { pair: "By pair", cve: "By CVE" };
const SMOKE = { characters: 400, train: 48, others: 12, size: { maxSteps: 4, checkEvery: 4, maxTokens: 128 } };

function settingsOf(argv) {
  const seeds = Number(option("seeds") ?? 1);
  if (!Number.isInteger(seeds) || seeds < 1) throw new Error("--seeds takes a whole number above 0");
  const groupBy = option("group-by");
  if (groupBy !== undefined && !Object.hasOwn(GROUPINGS, groupBy)) throw new Error("--group-by takes pair or cve");
  const [isFrozen, decoder] = [argv.includes("--frozen"), option("decoder")];
  if (isFrozen && decoder) throw new Error("--frozen trains nothing; leave it out, or --decoder");
  const model = option("model") ?? CODEBERT;
  return {
    model,
    recipes: isFrozen ? {} : { ce: model, "ce-scl": model, ...(decoder && { qlora: decoder }) },
    seeds: range(seeds),
    groupings: groupBy ? [groupBy] : Object.keys(GROUPINGS),
    isSmoke: argv.includes("--smoke"),
  };
}

async function splitFor(groupBy, seed, isSmoke) {
  const whole = await papersSplit(groupBy, seed);
  const few = (pairs, group) =>
    shortOnes(pairs, SMOKE.characters).slice(0, group === "train" ? SMOKE.train : SMOKE.others);
  return isSmoke ? partOf(`smoke-${groupBy}-${seed}`, whole, few) : whole;
}

/** Figures by table, then by row. */
async function runOnce(groupBy, seed, { model, recipes, isSmoke }) {
  const split = await splitFor(groupBy, seed, isSmoke);
  const frozen = await audited(split, { encoder: [model] });
  const tables = { frozen: gridFigures(frozen), linear: detectorFigures(frozen, frozen.geometry.chosen) };
  for (const [recipe, base] of Object.entries(recipes)) {
    const folder = await tuned(split, { recipe, model: base, seed, ...(isSmoke && SMOKE.size) });
    const predictions = join(folder, "predictions.csv");
    // The paper ranks an encoder's errors by its own distance, and the decoder's by the frozen encoder's.
    const results = await audited(split, { predictions, encoder: [recipe === "qlora" ? model : folder] });
    const newFixes = await partOf(`new-fixes-${basename(split)}`, split, withoutTrainedFixes);
    const apart = groupBy === "pair" ? await audited(newFixes, { predictions }) : results;
    tables[recipe] = {
      ...detectorFigures(results),
      "Accuracy on fixes that are not in training": Object.values(apart.detectors)[0].accuracy,
    };
  }
  return tables;
}

export async function paper() {
  const settings = settingsOf(process.argv);
  const { model, recipes, groupings, seeds, isSmoke } = settings;
  const columns = [];
  for (const groupBy of groupings) {
    const runs = [];
    for (const seed of seeds) runs.push(await runOnce(groupBy, seed, settings));
    columns.push(runs);
  }

  if (isSmoke) console.log("A smoke run, on a few pairs and steps: its figures mean nothing.\n");
  const titles = {
    frozen: `Frozen ${model}`,
    linear: "kenscan's linear classifier",
    ...Object.fromEntries(Object.entries(recipes).map(([recipe, base]) => [recipe, `${recipe} of ${base}`])),
  };
  for (const [table, title] of Object.entries(titles)) {
    const names = unique(columns.flat().flatMap((run) => Object.keys(run[table])));
    // results.json has null for a figure that could not be measured, and a mean must not take that for 0.
    const meanOf = (runs, name) => mean(runs.map((run) => run[table][name] ?? NaN));
    printTable(
      [title, "Paper", ...groupings.map((groupBy) => GROUPINGS[groupBy])],
      names.map((name) => [
        name,
        decimal(PUBLISHED[table]?.[name], 3),
        ...columns.map((runs) => decimal(meanOf(runs, name), 3)),
      ]),
    );
  }
}
