import type { Reading } from "../../detectors/injection/roles/calibration.js";
import type { Role, RoleGuess } from "../../detectors/injection/roles/guess.js";
import { bootstrap, type Interval } from "../../math/inference.js";
import { sigmoid } from "../../math/logistic.js";
import { lot } from "../../math/random.js";
import { type Doubted, errorAuroc, riskByCoverage } from "../../math/risk.js";
import { sum } from "../../math/statistics.js";
import { groupBy } from "../../system/collections.js";
import type { RoleExample } from "./example.js";
import { TRAINING_RATE } from "./fit-scorer.js";
import { weightsAt } from "./weights.js";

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
  /** What the scorer would say if it had to. Its errors are those that distance and margin are to rank. */
  forced: Role;
  /** In log odds, how far the scorer is from the other answer. */
  margin: number;
  /** The calibration's chance that the forced answer is wrong. */
  calibratedDoubt: number;
}

export type Figures<Name extends string> = Record<Name, { value: number; interval: Interval }>;

function logOdds(chance: number): number {
  return Math.log(chance / (1 - chance));
}

/** As if `rate` of the questions had a role. That also moves the score from which a role is the likelier answer. */
export function weighed(answers: readonly Answered[], baseRate: number, rate = baseRate): Weighed[] {
  const weights = weightsAt(
    rate,
    answers.map(({ example }) => example),
  );
  return answers.map((answer, at) => {
    const odds = answer.reading.logit + logOdds(rate) - logOdds(TRAINING_RATE);
    const forced = odds > 0 ? answer.reading.suspected : "neither";
    const { suspicion, support } = answer.guess;
    const suspicionAtRate = sigmoid(logOdds(suspicion) + logOdds(rate) - logOdds(baseRate));
    const calibratedDoubt = odds > 0 ? 1 - (suspicionAtRate * support) / suspicion : suspicionAtRate;
    return { ...answer, weight: weights[at], forced, margin: Math.abs(odds), calibratedDoubt };
  });
}

/** Intervals come from drawing whole families, since a library's calls are right or wrong together. */
function byFamily(answers: readonly Weighed[]): Weighed[][] {
  return [...groupBy(answers, ({ example }) => example.family).values()];
}

function withIntervals<T, Name extends string>(
  units: readonly T[],
  statistics: (drawn: readonly T[]) => Record<Name, number>,
): Figures<Name> {
  const intervals = bootstrap(units, statistics, { seed: 1, rounds: ROUNDS });
  const values = Object.entries<number>(statistics(units));
  return Object.fromEntries(
    values.map(([name, value]) => [name, { value, interval: intervals[name as Name] }]),
  ) as Figures<Name>;
}

function totalsOf(answers: readonly Weighed[]) {
  const total = (some: readonly Weighed[]) => sum(some.map(({ weight }) => weight));
  const withRole = answers.filter(({ example }) => example.role !== "neither");
  return {
    all: total(answers),
    withRole: total(withRole),
    guessed: total(answers.filter(({ guess }) => guess.role !== null && guess.role !== "neither")),
    right: total(withRole.filter(({ guess, example }) => guess.role === example.role)),
    cleared: total(withRole.filter(({ guess }) => guess.role === "neither")),
    abstained: total(answers.filter(({ guess }) => guess.role === null)),
  };
}

/**
 * Precision and recall count a guess only if its class is right too. Of what has a role, `cleared` is the share that
 * was called `neither`, and so is not even a blind spot.
 */
export function ratesOf(answers: readonly Weighed[]): Figures<"precision" | "recall" | "cleared" | "abstained"> {
  return withIntervals(byFamily(answers).map(totalsOf), (drawn) => {
    const total = (name: keyof (typeof drawn)[number]) => sum(drawn.map((totals) => totals[name]));
    return {
      precision: total("right") / total("guessed"),
      recall: total("right") / total("withRole"),
      cleared: total("cleared") / total("withRole"),
      abstained: total("abstained") / total("all"),
    };
  });
}

function isError({ example, forced }: Weighed): boolean {
  return forced !== example.role;
}

/**
 * Higher is more in doubt. `neighbours` is how much nearer the nearest reference that disagrees is than the nearest
 * that agrees.
 */
const DOUBTS = {
  distance: ({ reading }: Weighed) => reading.distance,
  neighbours: ({ reading, forced }: Weighed) => (forced === "neither" ? reading.lean : -reading.lean),
  margin: ({ margin }: Weighed) => -margin,
  both: ({ calibratedDoubt }: Weighed) => calibratedDoubt,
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
  return withIntervals(byFamily(answers), (drawn) => byDoubt(drawn.flat(), errorAuroc));
}

export function risksOf(answers: readonly Weighed[], coverages: readonly number[]): Record<Doubt, number[]> {
  return byDoubt(answers, (doubted) => riskByCoverage(doubted, coverages));
}
