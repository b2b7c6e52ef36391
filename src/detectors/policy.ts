import { KenscanError } from "../system/errors.js";
import { confidenceOf, type Evidence, type Tally, tallyFor } from "./confidence.js";

export const DEFAULT_THRESHOLD = 0.8;
/** Below this, injections with no doubt were right less often than review items are. docs/results.md has the counts. */
export const DEFAULT_INJECTION_THRESHOLD = 0.1;
export const FAIL_ON = ["finding", "confirmed", "review", "never"] as const;

export interface Decision {
  outcome: "finding" | "review";
  confidence: number | null;
  /** The measurement behind the confidence, and for a review item the reason for doubt. */
  basis: string;
}

export function assertThresholds(thresholds: readonly number[]): void {
  if (!thresholds.every((one) => one >= 0 && one <= 1))
    throw new KenscanError("the threshold must lie between 0 and 1");
}

/** A flag in C or C++ is a finding when its measured confidence reaches the threshold. */
export function decide(evidence: Evidence, tallies: readonly Tally[], threshold: number): Decision {
  const tally = tallyFor(evidence, tallies);
  const confidence = confidenceOf(tally);
  if (!tally) return { outcome: "review", confidence, basis: "flags of this kind are not calibrated" };
  const where = tally.circumstance ? ` (${tally.circumstance})` : "";
  const record = `flags of this kind${where} were right ${tally.right} of ${tally.total} times in calibration`;
  if (confidence === null) return { outcome: "review", confidence, basis: `${record}, too few to rely on` };
  if (confidence >= threshold) return { outcome: "finding", confidence, basis: record };
  return { outcome: "review", confidence, basis: `${record}, which is not enough for the threshold of ${threshold}` };
}
