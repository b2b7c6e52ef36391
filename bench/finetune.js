// The paper's and the article's fine-tuning runs, at a size that two cores can do. Name runs to do only those.
// KENSCAN_MODEL and KENSCAN_DECODER choose the models. `replication.js paper` has the paper's at full size.
import { join } from "node:path";
import { renderMoulds } from "../dist/index.js";
import { kept } from "./packs.js";
import { newFixesOf, papersSplit, partOf, shortOnes } from "./replication/splits.js";
import { audited, tuned } from "./replication/steps.js";
import { withInterval } from "./replication/table.js";

const encoder = process.env.KENSCAN_MODEL ?? "sentence-transformers/all-MiniLM-L6-v2";
const decoder = process.env.KENSCAN_DECODER ?? "HuggingFaceTB/SmolLM2-360M-Instruct";

async function pairsBy(groupBy, characters) {
  return partOf(`small-${groupBy}-${characters}`, await papersSplit(groupBy), (pairs) => shortOnes(pairs, characters));
}

/** The exam always has all four shapes. */
async function moulds(shapes) {
  const source = await kept("moulds", (out) => renderMoulds(undefined, { out }));
  const isWanted = ({ fill, frame }, group) => {
    const isShown = shapes === "four" || frame === "fragment";
    if (group === "train") return isShown;
    if (group === "calibration") return isShown && (shapes !== "four" || frame === "method");
    return group === "random-id" || fill === 0;
  };
  return partOf(`small-moulds-${shapes}`, source, (pairs, group) =>
    pairs.filter(({ mould }) => isWanted(mould, group)),
  );
}

const small = { model: encoder, epochs: 2, maxTokens: 320 };
const article = { maxTokens: 320, maxSteps: 500, checkEvery: 250 };
const RUNS = {
  ce: [() => pairsBy("pair", 700), { recipe: "ce", ...small }],
  "ce-scl": [() => pairsBy("pair", 700), { recipe: "ce-scl", ...small }],
  "ce-rank": [() => pairsBy("cve", 700), { recipe: "ce", rankWeight: 1, ...small }],
  qlora: [
    () => pairsBy("pair", 300),
    { recipe: "qlora", model: decoder, maxSteps: 16, checkEvery: 16, maxTokens: 192 },
  ],
  "pretrained-four": [() => moulds("four"), { recipe: "ce", model: encoder, learningRate: 3e-4, ...article }],
  "pretrained-fragments": [() => moulds("fragments"), { recipe: "ce", model: encoder, learningRate: 3e-4, ...article }],
  "scratch-four": [() => moulds("four"), { recipe: "scratch", ...article, maxSteps: 2_000, checkEvery: 500 }],
  "scratch-fragments": [() => moulds("fragments"), { recipe: "scratch", ...article, maxSteps: 2_000, checkEvery: 500 }],
};

const shown = (metrics, name) => withInterval(metrics[name], metrics.intervals[name]);

function printPairs(name, { detectors, baselines, geometry }) {
  for (const [who, result] of Object.entries({ [name]: Object.values(detectors)[0], ...baselines })) {
    const groups = Object.entries(result.byGroup).map(([group, metrics]) => `${group} ${shown(metrics, "pairEdge")}`);
    console.log(`${who}: accuracy ${shown(result, "accuracy")}; pair-exact minus pair-reversed: ${groups.join("; ")}`);
  }
  for (const [view, { description, test }] of Object.entries(geometry.views)) {
    const { errorRanking, falseAlarms } = Object.values(detectors)[0].views[view];
    const figures = {
      OOD: test.mean,
      "error ranking": errorRanking.distance.auroc,
      "class margin": falseAlarms?.classMargin.auroc,
    };
    console.log(`${description}: AUROC ${JSON.stringify(figures)}`);
  }
}

const wanted = process.argv.slice(2).filter((name) => name in RUNS);
for (const name of wanted.length ? wanted : Object.keys(RUNS)) {
  const split = await RUNS[name][0]();
  const model = await tuned(split, RUNS[name][1]);
  const predictions = join(model, "predictions.csv");
  const inGrid = name === "ce" || name === "ce-scl" ? [model] : name === "qlora" ? [encoder] : [];
  const results = await audited(split, { predictions, encoder: inGrid });
  const [{ injection }] = Object.values(results.detectors);
  console.log(`\n# ${name}: ${JSON.stringify(results.data.pairs)}`);
  if (injection) console.log(JSON.stringify({ ...injection, confusion: undefined }));
  else printPairs(name, results);

  if (results.data.split.groupBy !== "pair") continue;
  const apart = await audited(await newFixesOf(split), { predictions });
  console.log(
    `On the ${apart.data.asked} pairs whose CVE is not in training: ${shown(Object.values(apart.detectors)[0], "accuracy")}`,
  );
}
