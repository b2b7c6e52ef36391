import { unique } from "../../system/collections.js";
import { count } from "../../system/text.js";
import type { UnitAnalysis } from "../analysis.js";
import { circumstancesOf } from "../confidence.js";
import type { Flag, Flagged, Knowledge } from "../detector.js";
import { decide } from "../policy.js";
import { fixNames, type KnownFix } from "../precedent.js";
import { type Match, STRENGTHS } from "./matcher.js";

interface Lack extends Pick<Flag, "strength" | "message" | "decision" | "lines"> {
  precedent: KnownFix;
}

function ofMatch(
  { precedent, strength, lines, cves }: Match,
  flagged: Flagged,
  pack: Knowledge,
  threshold: number,
): Lack {
  // A match that a copy's version bears out has made a CVE `vulnerable`, whatever its zone.
  const circumstances = cves ? [] : circumstancesOf(flagged.surroundings);
  return {
    strength,
    message: STRENGTHS[strength],
    lines,
    precedent: { ...pack.precedents[precedent], ...(cves && { cve: cves[0], otherCves: cves.slice(1) }) },
    decision: decide({ detector: "known-fix", strength, circumstances }, pack.calibration, threshold),
  };
}

function ofHunk({ fix, line, checkedAgainst }: NonNullable<UnitAnalysis["missingHunks"]>[number]): Lack {
  const basis = checkedAgainst
    ? `none of the library's ${count(checkedAgainst, "release")} with the fix has these lines`
    : "the fix changed these lines; it was checked against no release that has it";
  return {
    strength: "hunk",
    message: "has lines that the fix changed, as they were before it",
    lines: [line],
    precedent: fix,
    decision: { outcome: "finding", confidence: null, basis },
  };
}

/** At most one finding, and one review item for the fixes that it does not cover. */
export function knownFixFlags(flagged: Flagged, pack: Knowledge, threshold: number): Flag[] {
  const { unfixed, missingHunks = [] } = flagged.unit;
  const decided = [
    ...unfixed.map((match) => ofMatch(match, flagged, pack, threshold)),
    ...missingHunks.map(ofHunk),
  ].sort((a, b) => (b.decision.confidence ?? -1) - (a.decision.confidence ?? -1));
  const findings = decided.filter(({ decision }) => decision.outcome === "finding");
  const covered = new Set(findings.flatMap(({ precedent }) => fixNames(precedent)));
  const doubts = decided.filter(({ precedent }) => fixNames(precedent).some((name) => !covered.has(name)));

  return [findings, doubts]
    .filter((lacks) => lacks.length)
    .map((lacks) => ({
      detector: "known-fix",
      strength: lacks[0].strength,
      message: lacks[0].message,
      decision: lacks[0].decision,
      lines: unique(lacks.flatMap(({ lines }) => lines)).sort((a, b) => a - b),
      precedents: lacks.map(({ precedent }) => precedent),
    }));
}
