// What a classifier's rates mean where positives are rare.

/** The share of alerts that are right, by Bayes' rule, if `prevalence` of all items are positive. */
export function precisionAt(prevalence: number, recall: number, falsePositiveRate: number): number {
  return (prevalence * recall) / (prevalence * recall + (1 - prevalence) * falsePositiveRate);
}

/**
 * The point of the ROC curve with the most recall whose false-positive rate is at most `limit`, which is under 1.
 * Scores above `threshold` are flagged, so tied scores are flagged or cleared together.
 */
export function recallAtFpr(
  positives: readonly number[],
  negatives: readonly number[],
  limit: number,
): { recall: number; threshold: number } {
  if (!negatives.length) return { recall: NaN, threshold: NaN };
  const descending = Float64Array.from(negatives).sort().reverse();
  const threshold = descending[descending.findIndex((_, at) => (at + 1) / negatives.length > limit)];
  return { recall: positives.filter((score) => score > threshold).length / positives.length, threshold };
}
