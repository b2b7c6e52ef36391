// How well a measure of doubt tells a model's wrong answers from its right ones.

import { groupBy } from "../system/collections.js";
import { sum } from "./statistics.js";

export interface Doubted {
  doubt: number;
  isError: boolean;
  weight: number;
}

/** The weight of the answers of each degree of doubt, and of the errors among them. The least doubted come first. */
function levelsOf(answers: readonly Doubted[]): { weight: number; errors: number }[] {
  const weightOf = (some: readonly Doubted[]) => sum(some.map(({ weight }) => weight));
  return [...groupBy(answers, ({ doubt }) => doubt)]
    .sort(([a], [b]) => a - b)
    .map(([, tied]) => ({ weight: weightOf(tied), errors: weightOf(tied.filter(({ isError }) => isError)) }));
}

/** The chance that an error is more doubted than a right answer, each drawn by weight, ties counting half. */
export function errorAuroc(answers: readonly Doubted[]): number {
  let [pairs, right, wrong] = [0, 0, 0];
  for (const { weight, errors } of levelsOf(answers)) {
    pairs += errors * (right + (weight - errors) / 2);
    right += weight - errors;
    wrong += errors;
  }
  return pairs / (right * wrong);
}

/**
 * Coverage is the share of the answers that is kept, the least doubted first, and risk is the share of those that are
 * wrong. Answers of equal doubt are kept in equal parts.
 */
export function riskByCoverage(answers: readonly Doubted[], coverages: readonly number[]): number[] {
  const levels = levelsOf(answers);
  const total = sum(levels.map(({ weight }) => weight));
  return coverages.map((coverage) => {
    let [kept, errors] = [0, 0];
    for (const level of levels) {
      const part = Math.min(level.weight, coverage * total - kept);
      kept += part;
      errors += (level.errors * part) / level.weight;
    }
    return errors / kept;
  });
}
