import { rounded } from "../../math/statistics.js";
import { unique } from "../../system/collections.js";
import { type FileAnalysis, isWebAnalysis, type UnitAnalysis } from "../analysis.js";
import { circumstancesOf } from "../confidence.js";
import type { Flag, Flagged, Knowledge } from "../detector.js";
import { decide } from "../policy.js";
import { classifierStrength } from "./linear.js";
import { isUnjudged, UNJUDGED } from "./routing.js";

function unjudgedFlag({ startLine, endLine }: UnitAnalysis): Flag {
  return {
    detector: "classifier",
    strength: UNJUDGED,
    message: "may have a security flaw that the fine-tuned model cannot see",
    decision: {
      outcome: "review",
      confidence: null,
      basis: "the model abstained, which leaves it to the second stage",
    },
    lines: unique([startLine, endLine]),
    precedents: [],
  };
}

export function classifierFlags({ unit, surroundings, listed }: Flagged, pack: Knowledge, threshold: number): Flag[] {
  if (listed && isUnjudged(unit)) return [unjudgedFlag(unit)];
  const { opinion } = unit;
  const strength = opinion && classifierStrength(opinion.suspicion);
  if (!listed || !strength) return [];
  const evidence = { detector: "classifier" as const, strength, circumstances: circumstancesOf(surroundings) };
  return [
    {
      ...evidence,
      message: `resembles code that needed a security fix (suspicion ${opinion.suspicion.toFixed(2)})`,
      decision: decide(evidence, pack.calibration, threshold),
      lines: unique([opinion.startLine, opinion.endLine]),
      precedents: [pack.precedents[surroundings.neighbours[0].precedent]],
    },
  ];
}

function suspicionOf(unit: UnitAnalysis): number {
  return unit.opinion?.suspicion ?? 0;
}

function functionsBySuspicion(
  files: readonly FileAnalysis[],
  isWanted: (unit: UnitAnalysis) => boolean,
): UnitAnalysis[] {
  return files
    .filter((file) => !isWebAnalysis(file))
    .flatMap(({ units }) => units.filter((unit) => !unit.untouched && unit.name !== null && !unit.unfixed.length))
    .filter(isWanted)
    .sort((a, b) => rounded(suspicionOf(b)) - rounded(suspicionOf(a)));
}

/** The C and C++ functions that the classifier flags most strongly, in order. */
export function mostSuspicious(files: readonly FileAnalysis[], wanted: number): UnitAnalysis[] {
  const isFlagged = (unit: UnitAnalysis) => !isUnjudged(unit) && classifierStrength(suspicionOf(unit)) !== null;
  return wanted ? functionsBySuspicion(files, isFlagged).slice(0, wanted) : [];
}

/** Of the functions that a fine-tuned model did not judge, those that the linear classifier suspects most. */
export function mostSuspiciousUnjudged(files: readonly FileAnalysis[], wanted: number): UnitAnalysis[] {
  return functionsBySuspicion(files, isUnjudged).slice(0, wanted);
}
