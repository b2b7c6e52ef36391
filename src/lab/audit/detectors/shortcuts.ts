import { toFeatureSet } from "../../../embedding/encoder.js";
import { hashText } from "../../../math/hash.js";
import { fitLogistic, logitOf, sigmoid } from "../../../math/logistic.js";
import { quantiles } from "../../../math/statistics.js";
import { tally } from "../../../system/collections.js";
import { lineBreaksIn } from "../../../system/text.js";
import { SIDES } from "../../dataset/pairs.js";
import { type Sample, textOf } from "../cases.js";
import type { Stage } from "../grid.js";
import { type Detector, verdictOf } from "./detector.js";
import { twinShortcut } from "./twins.js";

const DIMENSIONS = 2 ** 17;

function tokensOf(sample: Sample): string[] {
  return textOf(sample).match(/\w+|[^\w\s]/g) ?? [];
}

/** Fixes mostly add code, so "shorter than the median" beats a coin without reading anything. It uses no labels. */
function lengthShortcut(population: readonly Sample[]): Detector {
  const [median] = quantiles(
    population.map((sample) => textOf(sample).length),
    [0.5],
  );
  const answer = async (samples: readonly Sample[]) =>
    samples.map((sample) => ({ vulnerable: textOf(sample).length < median }));
  return { name: "shortcut/length", role: "shortcut", runnable: false, answer };
}

/**
 * The side that more training samples with as many lines had. The cut of hunks gives a label away: where a fix only adds
 * lines, the vulnerable hunk is the context alone, which always has the same height.
 */
function linesShortcut(train: readonly Sample[]): Detector {
  const heightOf = (sample: Sample) => lineBreaksIn(textOf(sample));
  const [flaws, fixes] = SIDES.map((wanted) => tally(train.filter(({ side }) => side === wanted).map(heightOf)));
  const answer = async (samples: readonly Sample[]) =>
    samples.map(heightOf).map((height) => ({ vulnerable: (flaws.get(height) ?? 0) > (fixes.get(height) ?? 0) }));
  return { name: "shortcut/lines", role: "shortcut", runnable: false, answer };
}

/** Logistic regression on which tokens occur, in no order. */
function bagOfTokensShortcut(train: readonly Sample[]): Detector {
  const featuresOf = (sample: Sample) => toFeatureSet(tokensOf(sample).map((token) => hashText(token) >>> 15));
  const weights = fitLogistic(
    train.map(featuresOf),
    train.map(({ side }) => side === "vulnerable"),
    DIMENSIONS,
  );
  const answer = async (samples: readonly Sample[]) =>
    samples.map((sample) => verdictOf(sigmoid(logitOf(weights, featuresOf(sample)))));
  return { name: "shortcut/bag-of-tokens", role: "shortcut", runnable: false, answer };
}

/** The ways to score without understanding a flaw. Two of them need training pairs. */
export function shortcutsFor({ train, queries }: Stage, seed: number): Detector[] {
  return train.length
    ? [lengthShortcut(train), linesShortcut(train), bagOfTokensShortcut(train), twinShortcut(seed)]
    : [lengthShortcut(queries), twinShortcut(seed)];
}
