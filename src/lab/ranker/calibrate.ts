import { needingEvidence } from "../../detectors/injection/ranking/confidence.js";
import { type Ranked, rankFrom } from "../../detectors/injection/ranking/rank.js";
import type { Calibration } from "../../detectors/injection/ranking/stored.js";
import { type Choice, fitChoices } from "../../math/conditional-logit.js";
import { bootstrap } from "../../math/inference.js";
import { sigmoid } from "../../math/logistic.js";
import { lot } from "../../math/random.js";
import { rounded } from "../../math/statistics.js";
import { groupBy, range, tally } from "../../system/collections.js";
import { fitRanker, labelAsChoice, type RankerExamples, WEIGHED, weightsOf } from "./fit.js";

const SEED = 18;
const FOLDS = 5;
const STEPS_OF_RANK = 50;
const ROUNDS = 200;
const FLAT = { means: Float64Array.of(0, 1), precisions: Float64Array.of(0.01, 0.01) };

const foldOf = (group: string) => Math.floor(lot(group, SEED) * FOLDS);
const logit = (chance: number) => Math.log(chance / (1 - chance));

/** Ranks a repository's flow by weights that were fitted without that repository. */
export function heldOutRanker(examples: RankerExamples, weighed = WEIGHED): (repo: string, flow: Ranked) => number {
  const rankers = range(FOLDS).map((fold) => {
    const labelled = examples.labelled.filter(({ repo }) => foldOf(repo) !== fold);
    const lists = examples.lists.filter(({ group }) => foldOf(group) !== fold);
    return fitRanker({ labelled, lists }, weighed);
  });
  return (repo, flow) => rankFrom(flow, rankers[foldOf(repo)]);
}

/** Platt's scaling: the chance of being right in the middle of each step of rank. */
function estimates(choices: readonly Choice[]): Record<string, number> {
  const [bias, slope] = fitChoices(choices, FLAT);
  const chances = range(STEPS_OF_RANK).map((step) => sigmoid(bias + slope * logit((step + 0.5) / STEPS_OF_RANK)));
  return Object.fromEntries(chances.entries());
}

/** Only ordinary applications say how often a flow is right. Each is ranked as a new one would be. */
export function calibrate(examples: RankerExamples): Calibration {
  const { labelled } = examples;
  const [rankOf, weights] = [heldOutRanker(examples), weightsOf(labelled)];
  const choices = labelled.map((flow, at) => ({
    repo: flow.repo,
    ...labelAsChoice(Float64Array.of(1, logit(rankOf(flow.repo, flow))), flow.right, weights[at]),
  }));
  const applications = [...groupBy(choices, ({ repo }) => repo).values()];
  const intervals = bootstrap(applications, (drawn) => estimates(drawn.flat()), { seed: SEED, rounds: ROUNDS });
  const counts = [...tally(labelled.flatMap(({ signals }) => needingEvidence(signals)))].sort();
  const bounds = range(STEPS_OF_RANK).map((step) => rounded(intervals[step][0], 2));
  return { labelled: Object.fromEntries(counts), bounds };
}
