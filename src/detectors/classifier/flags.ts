import { rounded } from "../../math/statistics.js";
import { unique } from "../../system/collections.js";
import { type FileAnalysis, isWebAnalysis, type UnitAnalysis } from "../analysis.js";
import { circumstancesOf } from "../confidence.js";
import type { Flag, Flagged, Knowledge } from "../detector.js";
import { decide } from "../policy.js";
import { classifierStrength } from "./linear.js";

export function classifierFlags(
  { unit: { opinion }, surroundings, listed }: Flagged,
  pack: Knowledge,
  threshold: number,
): Flag[] {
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

/** The C and C++ functions that the classifier flags most strongly, in order. */
export function mostSuspicious(files: readonly FileAnalysis[], wanted: number): UnitAnalysis[] {
  const scoreOf = (unit: UnitAnalysis) => unit.opinion?.suspicion ?? 0;
  return files
    .filter((file) => !isWebAnalysis(file))
    .flatMap(({ units }) => units.filter((unit) => !unit.untouched && unit.name !== null && !unit.unfixed.length))
    .filter((unit) => classifierStrength(scoreOf(unit)))
    .sort((a, b) => rounded(scoreOf(b)) - rounded(scoreOf(a)))
    .slice(0, wanted);
}
