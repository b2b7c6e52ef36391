import { sigmoid } from "../../../math/logistic.js";
import { sum } from "../../../math/statistics.js";
import type { Signal } from "./signals.js";
import { type Ranker, shippedRanking } from "./stored.js";

/** What the ranker sees of a flow. The rule's rank holds the trust of its source and the doubts on its way. */
export interface Ranked {
  ruleRank: number;
  signals: readonly Signal[];
}

/** Keeps the logarithm finite for a rank that was rounded to nothing. */
const MIN_RULE_RANK = 0.01;

export function logOfRule({ ruleRank }: Ranked): number {
  return Math.log(Math.max(ruleRank, MIN_RULE_RANK));
}

/** From 0 to 1. */
export function rankFrom(flow: Ranked, { bias, slope, weights }: Ranker = shippedRanking().ranker): number {
  return sigmoid(bias + slope * logOfRule(flow) + sum(flow.signals.map((signal) => weights[signal] ?? 0)));
}

/** Those of the signals that count against a flow, the weightiest first. */
export function signalsAgainst(signals: readonly Signal[]): Signal[] {
  const { weights } = shippedRanking().ranker;
  return signals.filter((signal) => weights[signal] < 0).sort((a, b) => weights[a] - weights[b]);
}
