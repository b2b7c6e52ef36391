import { toFeatureSet } from "../../../embedding/encoder.js";
import { hashText } from "../../../math/hash.js";
import { fitLogistic, logitOf, sigmoid } from "../../../math/logistic.js";
import { quantiles } from "../../../math/statistics.js";
import { type Sample, textOf } from "../cases.js";
import { type Detector, verdictOf } from "./detector.js";

const DIMENSIONS = 2 ** 17;

function tokensOf(sample: Sample): string[] {
  return textOf(sample).match(/\w+|[^\w\s]/g) ?? [];
}

/** Fixes mostly add code, so "shorter than the median" beats a coin without reading anything. It uses no labels. */
export function lengthShortcut(population: readonly Sample[]): Detector {
  const [median] = quantiles(
    population.map((sample) => textOf(sample).length),
    [0.5],
  );
  const answer = async (samples: readonly Sample[]) =>
    samples.map((sample) => ({ vulnerable: textOf(sample).length < median }));
  return { name: "shortcut/length", role: "shortcut", runnable: false, answer };
}

/** Logistic regression on which tokens occur, in no order. */
export function bagOfTokensShortcut(train: readonly Sample[]): Detector {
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
