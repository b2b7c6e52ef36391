// Fits the confidence of injection items on the labelled flows of the fitting part, and writes learned/confidence.json.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { CONFIDENCE_FILE, cellOf, needingEvidence, TRAITS } from "../../dist/detectors/injection/ranking/confidence.js";
import { bootstrap } from "../../dist/math/inference.js";
import { fitLogistic, logitOf, sigmoid } from "../../dist/math/logistic.js";
import { rounded } from "../../dist/math/statistics.js";
import { groupBy, range, tally } from "../../dist/system/collections.js";
import { labelsOf } from "./labels.js";

const COST = 3;
const CELLS = range(2 ** TRAITS.length);

/** A feature for each side of each trait, so that all rows are of one length. */
const featuresOf = (cell) => Int32Array.from(TRAITS, (_, at) => 2 * at + ((cell >> at) & 1));

/** One regression pools the evidence of all the cells. */
function estimates(flows) {
  const rows = flows.map(({ signals }) => featuresOf(cellOf(signals)));
  const labels = flows.map(({ right }) => right);
  const weights = fitLogistic(
    rows,
    labels,
    2 * TRAITS.length,
    flows.map(() => COST),
  );
  return Object.fromEntries(CELLS.map((cell) => [cell, sigmoid(logitOf(weights, featuresOf(cell)))]));
}

export function fitConfidence(flows) {
  // The flows of one application are right or wrong together, so whole applications are drawn.
  const applications = [...groupBy(flows, ({ repo }) => repo).values()];
  const intervals = bootstrap(applications, (drawn) => estimates(drawn.flat()), { seed: 18, rounds: 400 });
  const labelled = [...tally(flows.flatMap(({ signals }) => needingEvidence(signals)))].sort();
  return {
    version: 1,
    data: `${flows.length} model-labelled flows of ${applications.length} applications, in bench/ordinary/labels-fitting.jsonl`,
    labelled: Object.fromEntries(labelled),
    bounds: CELLS.map((cell) => rounded(intervals[cell][0], 2)),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  writeFileSync(CONFIDENCE_FILE, `${JSON.stringify(fitConfidence(labelsOf("fitting")), null, 2)}\n`);
