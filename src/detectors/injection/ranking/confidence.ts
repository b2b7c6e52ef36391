import type { Signal } from "./signals.js";
import { type Calibration, shippedRanking } from "./stored.js";

/** Each signal of these kinds must have been seen in enough labelled flows. */
const NEEDS_EVIDENCE = /^(?:class|trust|sink|doubt) /;
const MIN_LABELS = 10;

export function needingEvidence(signals: readonly Signal[]): Signal[] {
  return signals.filter((signal) => NEEDS_EVIDENCE.test(signal));
}

/** How often, at the least, such a flow is a real flaw in an ordinary application. Null where the evidence is too thin. */
export function confidenceFrom(
  rank: number,
  signals: readonly Signal[],
  { labelled, bounds }: Calibration = shippedRanking().calibration,
): number | null {
  const isThin = needingEvidence(signals).some((signal) => (labelled[signal] ?? 0) < MIN_LABELS);
  return isThin ? null : bounds[Math.min(Math.floor(rank * bounds.length), bounds.length - 1)];
}
