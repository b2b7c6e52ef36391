// What is measured of each detector, from its answers on held-out data. An answer has:
//   group       its library, repository or family of moulds. Intervals draw whole groups
//   isFlaw      the truth: a flaw or a role, and not safe code or `neither`
//   isError     whether the detector is wrong, when it answers for classes of equal weight
//   margin      in log odds, how far it is from the other answer: its own confidence
//   distance    from its training data
//   weight      within its class; 1 if not given
//   zone        from the deciles of these distances, if not given
//   raw         `{ isError, weight }` when the detector answers for the classes' own rates, if those are unequal
import { decileEdges, ZONES, zoneOf } from "../../dist/embedding/geometry/zones.js";
import { labelAsChoice } from "../../dist/lab/ranker/fit.js";
import { clusteredIntervals } from "../../dist/math/clustered.js";
import { fitChoices } from "../../dist/math/conditional-logit.js";
import { errorAuroc } from "../../dist/math/risk.js";
import { mean, sum } from "../../dist/math/statistics.js";
import { groupBy } from "../../dist/system/collections.js";
import { foldsOf, SEED } from "./folds.js";

const ROUNDS = 500;
const FLAT = { means: new Float64Array(3), precisions: Float64Array.of(0.01, 0.01, 0.01) };

const weightOf = (answers) => sum(answers.map(({ weight }) => weight));
const accuracyOf = (answers) => weightOf(answers.filter(({ isError }) => !isError)) / weightOf(answers);
const byClass = (answers) => [true, false].map((wanted) => answers.filter(({ isFlaw }) => isFlaw === wanted));
const inZone = (answers, wanted) => answers.filter(({ zone }) => zone === wanted);

/** A detector that always gives one answer has 0.5, whatever the mix of classes. */
const balancedAccuracyOf = (answers) => mean(byClass(answers).map(accuracyOf));

/** An answer's weight when both classes weigh the same. */
function balancer(answers) {
  const [flaws, others] = byClass(answers).map(weightOf);
  return ({ isFlaw, weight }) => weight / (isFlaw ? flaws : others);
}

function rankingBy(doubtOf, answers, weigh = ({ weight }) => weight) {
  return errorAuroc(answers.map((one) => ({ doubt: doubtOf(one), isError: one.isError, weight: weigh(one) })));
}

/** Adds `joined`: a logistic regression of error on margin and distance, fitted on the other folds' groups. */
function withJoinedDoubt(answers) {
  return foldsOf(answers, ({ group }) => group).flatMap(({ seen, unseen }) => {
    const weigh = balancer(seen);
    const choices = seen.map((one) =>
      labelAsChoice(Float64Array.of(1, one.margin, one.distance), one.isError, (weigh(one) * seen.length) / 2),
    );
    const [bias, forMargin, forDistance] = fitChoices(choices, FLAT);
    return unseen.map((one) => ({ ...one, joined: bias + forMargin * one.margin + forDistance * one.distance }));
  });
}

function balancedFigures(answers) {
  const weigh = balancer(answers);
  const confidence = rankingBy(({ margin }) => -margin, answers, weigh);
  const both = rankingBy(({ joined }) => joined, answers, weigh);
  const zones = Object.fromEntries(ZONES.map((zone) => [zone, balancedAccuracyOf(inZone(answers, zone))]));
  return {
    accuracy: balancedAccuracyOf(answers),
    distance: rankingBy(({ distance }) => distance, answers, weigh),
    confidence,
    both,
    gain: both - confidence,
    ...zones,
    drop: zones.familiar - zones.unfamiliar,
  };
}

/** Distance can seem to rank errors only because one class lies farther out. Within a class it cannot. */
function figuresByClass(answers) {
  const [amongFlaws, amongOthers] = byClass(answers).map((some) => rankingBy(({ distance }) => distance, some));
  return { amongFlaws, amongOthers };
}

function rawFigures(answers) {
  const unbalanced = answers.map(({ distance, zone, raw }) => ({ distance, zone, ...raw }));
  return {
    rawDistance: rankingBy(({ distance }) => distance, unbalanced),
    rawFamiliar: accuracyOf(inZone(unbalanced, "familiar")),
    rawUnfamiliar: accuracyOf(inZone(unbalanced, "unfamiliar")),
  };
}

function allFigures(answers) {
  return { ...balancedFigures(answers), ...figuresByClass(answers), ...(answers[0].raw && rawFigures(answers)) };
}

/** `values` and their 95% `intervals`, by name. */
export function figuresOf(given) {
  const edges = decileEdges(given.map(({ distance }) => distance));
  const answers = withJoinedDoubt(given.map((one) => ({ weight: 1, zone: zoneOf(one.distance, edges), ...one })));
  const groups = [...groupBy(answers, ({ group }) => group).values()];
  return {
    answers: answers.length,
    groups: groups.length,
    values: allFigures(answers),
    intervals: clusteredIntervals(groups, allFigures, { seed: SEED, rounds: ROUNDS }),
  };
}
