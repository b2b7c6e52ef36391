import { type FeatureSet, toFeatureSet } from "../../embedding/encoder.js";
import { CHARACTER_WINDOWS, windowsOf } from "../../embedding/windows.js";
import { mix } from "../../math/hash.js";
import { fitLogistic, type LogisticWeights, logitOf, sigmoid } from "../../math/logistic.js";
import type { Statement, Unit } from "../../source/unit.js";

import { suspicionFeatures, suspicionOf } from "./suspicion.js";

const DIMENSIONS = 2 ** 18;
// A fix changes few of a window's features, and a stronger penalty would smooth them away.
const COST = 10;

/** A linear head on frozen features of a window: its tokens, and its runs of two and three tokens. */
export interface Classifier {
  weights: LogisticWeights;
  /** The head of suspicion.ts. Null for a pack that was given no ordinary code. */
  suspicion: LogisticWeights | null;
}

export interface Opinion {
  /** The head's output for the unit's most suspicious window. Above one half it says "vulnerable". */
  score: number;
  /** What `--review` ranks by: the second head's output, or else the score. Above one half the unit is flagged. */
  suspicion: number;
  startLine: number;
  endLine: number;
}

export function classifierFeatures(window: readonly Statement[]): FeatureSet {
  const features: number[] = [];
  let [previous, previousTwo] = [0, 0];
  for (const statement of window) {
    for (const { hash } of statement) {
      const two = mix(previous, hash);
      features.push(mix(1, hash) & (DIMENSIONS - 1), two & (DIMENSIONS - 1), mix(previousTwo, hash) & (DIMENSIONS - 1));
      [previous, previousTwo] = [hash, two];
    }
  }
  return toFeatureSet(features);
}

/** Each class weighs the same, however many windows it has. */
export function fitClassifier(vulnerable: readonly FeatureSet[], patched: readonly FeatureSet[]): LogisticWeights {
  const rows = [...vulnerable, ...patched];
  const labels = rows.map((_, row) => row < vulnerable.length);
  const costs = labels.map((label) => (COST * rows.length) / 2 / (label ? vulnerable : patched).length);
  return fitLogistic(rows, labels, DIMENSIONS, costs);
}

export function scoreWindow({ weights }: Classifier, features: FeatureSet): number {
  return sigmoid(logitOf(weights, features));
}

export function classify(classifier: Classifier, unit: Unit): Opinion {
  const opinions = windowsOf(unit.statements, CHARACTER_WINDOWS).map((window) => ({
    score: scoreWindow(classifier, classifierFeatures(window)),
    startLine: window[0][0].line,
    endLine: window.at(-1)?.at(-1)?.line ?? unit.endLine,
  }));
  const top = opinions.reduce((best, opinion) => (opinion.score > best.score ? opinion : best));
  if (!classifier.suspicion) return { ...top, suspicion: top.score };
  return {
    score: top.score,
    suspicion: suspicionOf(classifier.suspicion, suspicionFeatures(unit.statements)),
    startLine: unit.startLine,
    endLine: unit.endLine,
  };
}

/** Null for a suspicion that is no flag. */
export function classifierStrength(suspicion: number): "strong" | "weak" | null {
  return suspicion > 0.65 ? "strong" : suspicion > 0.5 ? "weak" : null;
}
