// The paper's whole experiment: split, frozen encoder's grid, fine-tuning, audits, and tables beside its figures.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { RECIPES } from "../../dist/detectors/classifier/recipes.js";
import { mean } from "../../dist/math/statistics.js";
import { range, unique } from "../../dist/system/collections.js";
import { KenscanError } from "../../dist/system/errors.js";
import { detectorFigures, gridFigures } from "./audit-figures.js";
import { PUBLISHED } from "./published.js";
import { newFixesOf, papersSplit, partOf, shortOnes } from "./splits.js";
import { audited, tuned } from "./steps.js";
import { decimal, printTable } from "./table.js";

/** kenscan opens only safetensors, which CodeBERT's main branch lacks. */
const PAPERS_MODELS = { model: `${RECIPES.ce.model}@refs/pr/3`, decoder: RECIPES.qlora.model };
const SMALL_MODELS = {
  model: "sentence-transformers/all-MiniLM-L6-v2",
  decoder: "HuggingFaceTB/SmolLM2-135M-Instruct",
};
const GROUPINGS = { pair: "By pair", cve: "By CVE" };
const SMOKE = { characters: 300, train: 32, others: 6, size: { maxSteps: 2, checkEvery: 2, maxTokens: 64 } };
const OPTIONS = {
  smoke: { type: "boolean" },
  frozen: { type: "boolean" },
  model: { type: "string" },
  decoder: { type: "string" },
  seeds: { type: "string", default: "1" },
  "group-by": { type: "string" },
};

function settingsOf(args) {
  const { values } = parseArgs({ args, options: OPTIONS });
  const { smoke, frozen, seeds, "group-by": groupBy } = values;
  if (!/^[1-9]\d*$/.test(seeds)) throw new KenscanError("--seeds takes a whole number above 0");
  if (groupBy !== undefined && !Object.hasOwn(GROUPINGS, groupBy))
    throw new KenscanError("--group-by takes pair or cve");
  if (frozen && values.decoder) throw new KenscanError("--frozen trains nothing; leave it out, or --decoder");
  const { model, decoder } = { ...(smoke ? SMALL_MODELS : PAPERS_MODELS), ...values };
  return {
    model,
    recipes: frozen ? {} : { ce: model, "ce-scl": model, ...(decoder !== "none" && { qlora: decoder }) },
    seeds: range(Number(seeds)),
    groupings: groupBy ? [groupBy] : Object.keys(GROUPINGS),
    isSmoke: smoke,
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
    const apart = groupBy === "pair" ? await audited(await newFixesOf(split), { predictions }) : results;
    tables[recipe] = {
      ...detectorFigures(results),
      "Accuracy on fixes that are not in training": Object.values(apart.detectors)[0].accuracy,
    };
  }
  return tables;
}

export async function paper(args) {
  const settings = settingsOf(args);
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
