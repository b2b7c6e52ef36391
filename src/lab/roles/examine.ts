import type { Reading } from "../../detectors/injection/roles/calibration.js";
import type { Role, RoleGuess } from "../../detectors/injection/roles/guess.js";
import { bootstrap, type Interval } from "../../math/inference.js";
import { lot } from "../../math/random.js";
import { type Doubted, errorAuroc, riskByCoverage } from "../../math/risk.js";
import { sum } from "../../math/statistics.js";
import { groupBy } from "../../system/collections.js";
import { weightsAt } from "./calibrate.js";
import type { RoleExample } from "./example.js";

const ROUNDS = 200;

/** A third of the families are kept for the exam. No choice of features or settings has seen them. */
export function isExamined({ family }: RoleExample): boolean {
  return lot(`exam ${family}`, 1) < 1 / 3;
}

export interface Answered {
  example: RoleExample;
  reading: Reading;
  guess: RoleGuess;
}

export interface Weighed extends Answered {
  weight: number;
}

export type Figures<Name extends string> = Record<Name, { value: number; interval: Interval }>;

export function weighed(answers: readonly Answered[], baseRate: number): Weighed[] {
  const weights = weightsAt(
    baseRate,
    answers.map(({ example }) => example),
  );
  return answers.map((answer, at) => ({ ...answer, weight: weights[at] }));
}

/** The intervals come from drawing whole families, since a library's calls are right or wrong together. */
function byFamily<Name extends string>(
  answers: readonly Weighed[],
  statistics: (drawn: readonly Weighed[]) => Record<Name, number>,
): Figures<Name> {
  const families = [...groupBy(answers, ({ example }) => example.family).values()];
  const intervals = bootstrap(families, (drawn) => statistics(drawn.flat()), { seed: 1, rounds: ROUNDS });
  const values = Object.entries<number>(statistics(answers));
  const figures = values.map(([name, value]) => [name, { value, interval: intervals[name as Name] }]);
  return Object.fromEntries(figures);
}

const hasRole = ({ example }: Answered) => example.role !== "neither";

/**
 * Precision and recall count a guess only if its class is right too. Of what has a role, `cleared` is the share that
 * was called `neither`, and so is not even a blind spot.
 */
export function ratesOf(answers: readonly Weighed[]): Figures<"precision" | "recall" | "cleared" | "abstained"> {
  return byFamily(answers, (drawn) => {
    const total = (test: (answer: Weighed) => boolean) => sum(drawn.filter(test).map(({ weight }) => weight));
    const right = total((answer) => hasRole(answer) && answer.guess.role === answer.example.role);
    return {
      precision: right / total(({ guess }) => guess.role !== null && guess.role !== "neither"),
      recall: right / total(hasRole),
      cleared: total((answer) => hasRole(answer) && answer.guess.role === "neither") / total(hasRole),
      abstained: total(({ guess }) => guess.role === null) / total(() => true),
    };
  });
}

/** What the scorer would say if it had to. Its errors are those that distance and margin are to rank. */
export function forcedRole({ logit, suspected }: Reading): Role {
  return logit > 0 ? suspected : "neither";
}

export function isError({ example, reading }: Answered): boolean {
  return forcedRole(reading) !== example.role;
}

/**
 * Higher is more in doubt. `neighbours` is how much nearer the nearest reference that disagrees is than the nearest
 * that agrees, and `both` is the calibration's chance that the forced role is wrong.
 */
const DOUBTS = {
  distance: ({ reading }: Answered) => reading.distance,
  neighbours: ({ reading }: Answered) => (reading.logit > 0 ? -reading.lean : reading.lean),
  margin: ({ reading }: Answered) => -Math.abs(reading.logit),
  both: ({ reading, guess }: Answered) => (reading.logit > 0 ? 1 - guess.support : guess.suspicion),
};
type Doubt = keyof typeof DOUBTS;

function byDoubt<T>(answers: readonly Weighed[], measure: (doubted: Doubted[]) => T): Record<Doubt, T> {
  const measures = Object.entries(DOUBTS).map(([name, doubtOf]) => [
    name,
    measure(answers.map((answer) => ({ doubt: doubtOf(answer), isError: isError(answer), weight: answer.weight }))),
  ]);
  return Object.fromEntries(measures);
}

export function errorRankingOf(answers: readonly Weighed[]): Figures<Doubt> {
  return byFamily(answers, (drawn) => byDoubt(drawn, errorAuroc));
}

export function risksOf(answers: readonly Weighed[], coverages: readonly number[]): Record<Doubt, number[]> {
  return byDoubt(answers, (doubted) => riskByCoverage(doubted, coverages));
}
