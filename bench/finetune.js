// The paper's and the article's fine-tuning runs, at a size that two cores can do. Name runs to do only those.
// KENSCAN_MODEL and KENSCAN_DECODER choose the models; --whole uses all pairs and each recipe's defaults.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseCweList } from "../dist/detectors/cwe.js";
import { audit, finetune, renderMoulds, splitDataset } from "../dist/index.js";
import { fixKeys } from "../dist/lab/dataset/families.js";
import { describeGroups } from "../dist/lab/dataset/split/card.js";
import { byGroup } from "../dist/lab/dataset/split/groups.js";
import { openSplit, saveSplit } from "../dist/lab/dataset/split/store.js";
import { groupWarnings } from "../dist/lab/dataset/split/warnings.js";
import { kept } from "./packs.js";
import { publicPairs } from "./support.js";

const isWhole = process.argv.includes("--whole");
const encoder = process.env.KENSCAN_MODEL ?? "sentence-transformers/all-MiniLM-L6-v2";
const decoder = process.env.KENSCAN_DECODER ?? "HuggingFaceTB/SmolLM2-360M-Instruct";
const named = (name) => `${isWhole ? "whole" : "small"}-${name}`;

async function part(name, source, isWanted) {
  return kept(named(name), async (out) => {
    const { card, groups: all } = await openSplit(source);
    const groups = byGroup((group) => all[group].filter((pair) => isWanted(pair, group, all)));
    const trained = new Set(groups.train.map(({ cluster }) => cluster));
    groups["seen-pattern"] = groups["seen-pattern"].filter(({ cluster }) => trained.has(cluster));
    const warnings = groupWarnings(groups, card, { without: [] });
    await saveSplit({ card: { ...card, groups: describeGroups(groups), warnings }, groups }, out);
  });
}

/** Short pairs are taken whole, since cutting a long one can cut off its fix. */
async function pairsBy(groupBy, characters) {
  const options = { cwe: parseCweList("memory"), cutoffYear: 2023, groupBy };
  const source = await kept(`split-${groupBy}`, (out) => splitDataset([publicPairs], { ...options, out }));
  const isShort = ({ vulnerable, patched }) => isWhole || Math.max(vulnerable.length, patched.length) <= characters;
  return part(`${groupBy}-${characters}`, source, isShort);
}

/** The exam always has all four shapes. */
async function moulds(shapes) {
  const source = await kept("moulds", (out) => renderMoulds(undefined, { out }));
  return part(`moulds-${shapes}`, source, ({ mould: { fill, frame } }, group) => {
    const isShown = shapes === "four" || frame === "fragment";
    if (group === "train") return isShown;
    if (group === "calibration") return isShown && (isWhole || shapes !== "four" || frame === "method");
    return isWhole || group === "random-id" || fill === 0;
  });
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

function modelOf(name, split) {
  const { recipe, model, rankWeight, ...size } = RUNS[name][1];
  return kept(named(`model-${name}`), (out) =>
    finetune(split, { recipe, model, rankWeight, ...(!isWhole && size), out }),
  );
}

const shown = ({ intervals, ...metrics }, name) =>
  `${metrics[name].toFixed(3)} [${intervals[name].map((end) => end.toFixed(3)).join(", ")}]`;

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
  const model = await modelOf(name, split);
  const predictions = join(model, "predictions.csv");
  const inGrid = name === "ce" || name === "ce-scl" ? [model] : name === "qlora" ? [encoder] : [];
  const file = await kept(named(`audit-${name}.json`), async (path) =>
    writeFileSync(path, JSON.stringify(await audit(split, { predictions, encoder: inGrid }))),
  );
  const results = JSON.parse(readFileSync(file, "utf8"));
  const [{ injection }] = Object.values(results.detectors);
  console.log(`\n# ${name}: ${JSON.stringify(results.data.pairs)}`);
  if (injection) console.log(JSON.stringify({ ...injection, confusion: undefined }));
  else printPairs(name, results);

  if (results.data.split.groupBy !== "pair") continue;
  const unseen = await part(`unseen-${name}`, split, (pair, group, { train }) => {
    const isKnown = (key) => train.some((other) => fixKeys(other).includes(key));
    return group === "train" || group === "calibration" || !fixKeys(pair).some(isKnown);
  });
  const apart = await audit(unseen, { predictions });
  console.log(
    `On the ${apart.data.asked} pairs whose CVE is not in training: ${shown(Object.values(apart.detectors)[0], "accuracy")}`,
  );
}
