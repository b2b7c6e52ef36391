import { unique } from "../../system/collections.js";
import { circumstancesOf } from "../confidence.js";
import type { Flag, Flagged, Knowledge } from "../detector.js";
import { decide } from "../policy.js";
import { fixNames } from "../precedent.js";
import { STRENGTHS } from "./matcher.js";

/** At most one finding, and one review item for the fixes that it does not cover. */
export function knownFixFlags({ unit, surroundings }: Flagged, pack: Knowledge, threshold: number): Flag[] {
  const circumstances = circumstancesOf(surroundings);
  const decided = unit.unfixed
    .map(({ precedent, strength, lines }) => ({
      strength,
      lines,
      precedent: pack.precedents[precedent],
      decision: decide({ detector: "known-fix", strength, circumstances }, pack.calibration, threshold),
    }))
    .sort((a, b) => (b.decision.confidence ?? -1) - (a.decision.confidence ?? -1));
  const findings = decided.filter(({ decision }) => decision.outcome === "finding");
  const covered = new Set(findings.flatMap(({ precedent }) => fixNames(precedent)));
  const doubts = decided.filter(({ precedent }) => fixNames(precedent).some((name) => !covered.has(name)));

  return [findings, doubts]
    .filter((matches) => matches.length)
    .map((matches) => ({
      detector: "known-fix",
      strength: matches[0].strength,
      message: STRENGTHS[matches[0].strength],
      decision: matches[0].decision,
      lines: unique(matches.flatMap(({ lines }) => lines)).sort((a, b) => a - b),
      precedents: matches.map(({ precedent }) => precedent),
    }));
}
