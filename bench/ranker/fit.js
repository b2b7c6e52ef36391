// Fits the ranker of injections and their confidence on the stored examples, and writes learned/ranker.json.
import { writeFileSync } from "node:fs";
import { RANKER_FILE } from "../../dist/detectors/injection/ranking/stored.js";
import { calibrate } from "../../dist/lab/ranker/calibrate.js";
import { fitRanker } from "../../dist/lab/ranker/fit.js";
import { tally, unique } from "../../dist/system/collections.js";
import { rankerExamples } from "./examples.js";

const examples = rankerExamples();
const { labelled, lists } = examples;
const data = {
  modelLabelledFlows: labelled.length,
  applications: unique(labelled.map(({ repo }) => repo)).length,
  lists: Object.fromEntries(tally(lists.map(({ origin }) => origin))),
};
const file = { version: 1, data, ranker: fitRanker(examples), calibration: calibrate(examples) };
writeFileSync(RANKER_FILE, `${JSON.stringify(file, null, 2)}\n`);
