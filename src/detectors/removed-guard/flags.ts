import { circumstancesOf } from "../confidence.js";
import type { Flag, Flagged, Knowledge } from "../detector.js";
import { decide } from "../policy.js";

/** A match to a known fix says more about the same edit. */
export function guardFlags(
  { unit: { lostGuard, unfixed }, surroundings }: Flagged,
  pack: Knowledge,
  threshold: number,
): Flag[] {
  if (!lostGuard || unfixed.length) return [];
  const evidence = {
    detector: "removed-guard" as const,
    strength: "removed",
    circumstances: circumstancesOf(surroundings),
  };
  return [
    {
      ...evidence,
      message: "has lost or changed a safeguard, but still uses what it guarded",
      decision: decide(evidence, pack.calibration, threshold),
      lines: [lostGuard.line],
      precedents: [pack.precedents[surroundings.neighbours[0].precedent]],
    },
  ];
}
