// The paper's experiments on the public pairs, as means over three seeds, and the published verdicts of LLMs.
// Name grid or llm to run only that. The grid embeds every pair at all layers on its first run.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { parseCweList } from "../dist/detectors/cwe.js";
import { audit, readPairs, splitDataset } from "../dist/index.js";
import { mean } from "../dist/math/statistics.js";
import { jsonLines } from "../dist/system/json.js";
import { kept } from "./packs.js";
import { model, partsToRun, publicData, publicPairs, scratch } from "./support.js";

async function auditOf(groupBy, seed) {
  const options = { cwe: parseCweList("memory"), cutoffYear: 2023, groupBy, seed };
  const split = await kept(`split-${groupBy}-${seed}`, (out) => splitDataset([publicPairs], { ...options, out }));
  const file = await kept(`grid-${groupBy}-${seed}.json`, async (path) =>
    writeFileSync(path, JSON.stringify(await audit(split, { encoder: [model] }))),
  );
  return JSON.parse(readFileSync(file, "utf8"));
}

function figuresOf({ geometry: { grid, views, chosen }, detectors: { kenscan }, baselines }) {
  const best = (wanted) =>
    grid
      .filter((cell) => Object.entries({ encoder: model, ...wanted }).every(([key, value]) => cell[key] === value))
      .filter(({ k }) => k !== null || wanted.k === null)
      .reduce((a, b) => (b.calibration.mean > a.calibration.mean ? b : a)).test;
  const atLayer = (layer, k = 1) => best({ layer: String(layer), whitened: true, k });
  const { errorRanking, bins, nearBin, falseAlarms } = kenscan.views[chosen];
  const each = (keys, name, figure) => Object.fromEntries(keys.map((key) => [`${name} ${key}`, figure(key)]));
  return {
    ...each(["mean", "new-pattern", "project", "temporal"], "layer 3, whitened,", (group) => atLayer(3)[group]),
    "layer 3, raw": best({ layer: "3", whitened: false, k: 1 }).mean,
    ...each([10, 100], "layer 3, k =", (k) => atLayer(3, k).mean),
    ...each([0, 1, 6, 9, 12], "layer", (layer) => atLayer(layer).mean),
    "best whitened": best({ whitened: true }).mean,
    "best raw": best({ whitened: false }).mean,
    "best Mahalanobis": best({ k: null }).mean,
    "lexical, k = 1": best({ encoder: "lexical", whitened: true, k: 1 }).mean,
    joined: views.joined.test.mean,
    "chosen view": views[chosen].test.mean,
    accuracy: kenscan.accuracy,
    ...each(Object.keys(baselines), "accuracy of", (name) => baselines[name].accuracy),
    ...each(Object.keys(errorRanking), "error ranking by", (name) => errorRanking[name].auroc),
    "nearest tenth": bins[0].accuracy,
    "farthest tenth": bins.at(-1).accuracy,
    "nearest tenth: share with its fix in training": nearBin.sameFix.samples / nearBin.all.samples,
    "nearest tenth: accuracy on unrelated code": nearBin.unrelated.accuracy,
    ...each(Object.keys(kenscan.byGroup), "pair-exact,", (group) => kenscan.byGroup[group].pairExact),
    "class margin AUROC": falseAlarms.classMargin.auroc,
    ...each(Object.keys(kenscan.byGroup), "centroid margin,", (group) => views[model].byGroup[group].centroidMargin),
    ...each(["reformatted", "renamed"], "flips when", (change) => kenscan.stability[change].rate),
  };
}

async function grid() {
  const rows = {};
  for (const groupBy of ["pair", "cve"]) {
    const runs = [];
    for (const seed of [0, 1, 2]) runs.push(figuresOf(await auditOf(groupBy, seed)));
    for (const name of Object.keys(runs[0]))
      rows[name] = { ...rows[name], [`by ${groupBy}`]: Number(mean(runs.map((run) => run[name])).toFixed(4)) };
  }
  console.table(rows);
}

async function llm() {
  const predictions = join(publicData, "c/llm-verdicts.csv");
  const asked = new Set(parse(readFileSync(predictions), { columns: true }).map(({ id }) => id));
  const exam = join(scratch("llm"), "exam.jsonl");
  writeFileSync(exam, [...jsonLines((await readPairs([publicPairs])).filter(({ id }) => asked.has(id)))].join(""));
  const { detectors, notes } = await audit(exam, { predictions, reference: publicPairs, dropOverlap: true });
  const rows = Object.entries(detectors).map(([name, one]) => {
    const { accuracy, patchFpr, pairExact, pairEdge } = one;
    const { errorRanking, falseAlarms } = one.views.lexical;
    const figures = { accuracy, patchFpr, pairExact, pairEdge };
    Object.assign(figures, { errorRanking: errorRanking.distance.auroc, classMargin: falseAlarms.classMargin.auroc });
    return {
      name,
      ...Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, Number(value.toFixed(3))])),
      "edge above 0": one.intervals.pairEdge[0] > 0,
      "beats shortcuts": Object.values(one.overShortcuts).every(({ interval }) => interval[0] > 0),
    };
  });
  console.table(rows);
  console.log(notes.join("\n"));
}

const parts = { grid, llm };
for (const part of partsToRun(parts)) await part();
