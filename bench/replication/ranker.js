// The ranker as a classifier of the fitting applications' labelled flows. The final applications are not read.
import { rankFrom } from "../../dist/detectors/injection/ranking/rank.js";
import { toFeatureSet } from "../../dist/embedding/encoder.js";
import { SetSpace } from "../../dist/embedding/geometry/set-space.js";
import { ZONES } from "../../dist/embedding/geometry/zones.js";
import { fitRanker, weightsOf } from "../../dist/lab/ranker/fit.js";
import { hashText } from "../../dist/math/hash.js";
import { sum } from "../../dist/math/statistics.js";
import { labelsOf } from "../ordinary/labels.js";
import { rankerExamples } from "../ranker/examples.js";
import { foldsOf } from "./folds.js";

const logOdds = (chance) => Math.log(chance / (1 - chance));
const signalsOf = ({ signals }) => toFeatureSet(signals.map((signal) => hashText(signal)));

/** As the ranker's fit weighs the flows. */
function shareRight(flows) {
  const weights = weightsOf(flows);
  return sum(weights.filter((_, at) => flows[at].right)) / sum(weights);
}

/** `by` is "signals", for distance from the ranker's own training flows, or "zone", for the zone that a scan showed. */
export async function rankerAnswers(by) {
  const { lists } = rankerExamples();
  const answers = [];
  for (const { seen, unseen } of foldsOf(labelsOf("fitting"), ({ repo }) => repo)) {
    const heldOut = new Set(unseen.map(({ repo }) => repo));
    const ranker = fitRanker({ labelled: seen, lists: lists.filter(({ group }) => !heldOut.has(group)) });
    const prior = logOdds(shareRight(seen));
    const cosines = await new SetSpace(seen.map(signalsOf)).highestCosines(unseen.map(signalsOf));
    for (const [at, flow] of unseen.entries()) {
      const odds = logOdds(rankFrom(flow, ranker));
      // Rounding would otherwise order the many flows that have an exact twin.
      const fromSignals = { distance: Math.abs(Math.round(1e5 * (1 - cosines[at]))) / 1e5 };
      answers.push({
        group: flow.repo,
        isFlaw: flow.right,
        isError: odds > prior !== flow.right,
        margin: Math.abs(odds - prior),
        ...(by === "zone" ? { distance: ZONES.indexOf(flow.zone), zone: flow.zone } : fromSignals),
        raw: { isError: odds > 0 !== flow.right, weight: 1 },
      });
    }
  }
  return answers;
}
