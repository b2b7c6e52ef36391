import { cvesOf } from "../dataset/pairs.js";
import { classifierStrength } from "../detect/classifier.js";
import { circumstancesOf, type Detector } from "../detect/confidence.js";
import { STRENGTHS } from "../detect/known-fix/matcher.js";
import { type Decision, decide } from "../detect/policy.js";
import { commitUrl, fixNames, type Precedent } from "../detect/precedent.js";
import { sha256 } from "../math/hash.js";
import { rounded } from "../math/statistics.js";
import type { Pack } from "../pack/pack.js";
import { unique } from "../system/collections.js";
import { compareText } from "../system/text.js";
import { excerptOf } from "./excerpt.js";
import type { JudgedUnit } from "./judge.js";
import type { Item, Library, PrecedentReference } from "./result.js";
import type { Surveyed } from "./survey.js";

/** A flagged unit, with all that its items are made from. */
export interface Flagged extends Surveyed {
  /** Whether the classifier's flag is among those asked for. */
  listed: boolean;
  library: Library | null;
}

export interface DecidedItem {
  outcome: Decision["outcome"];
  item: Item;
  unit: JudgedUnit;
}

interface Flag {
  detector: Detector;
  strength: string;
  message: string;
  decision: Decision;
  lines: number[];
  precedents: Precedent[];
}

export function referenceTo(precedent: Precedent): PrecedentReference {
  const { cwe, project, commit } = precedent;
  return { cve: cvesOf(precedent), cwe, project, function: precedent.function, commit, url: commitUrl(precedent) };
}

/** One for each fix, the one with a link first. */
function distinctFixes(precedents: readonly Precedent[]): Precedent[] {
  const linkedFirst = precedents.toSorted((a, b) => Number(!commitUrl(a)) - Number(!commitUrl(b)));
  const named = new Set<string>();
  const distinct = linkedFirst.filter((precedent) => {
    const names = fixNames(precedent).filter((name) => !named.has(name));
    for (const name of names) named.add(name);
    return names.length;
  });
  return distinct.sort((a, b) => compareText(fixNames(a)[0], fixNames(b)[0]));
}

/** Holds no line number and nothing from the pack, so that it outlasts edits above it and upgrades. */
function fingerprintOf({ file, unit }: Flagged, detector: Detector, place: number): string {
  const ordinal = file.units.filter(({ name }) => name === unit.name).indexOf(unit);
  return sha256(JSON.stringify([file.path, unit.name, ordinal, detector, place])).slice(0, 16);
}

function toItem(
  flagged: Flagged,
  { detector, strength, message, decision, lines, precedents }: Flag,
  place: number,
): DecidedItem {
  const { file, unit, surroundings } = flagged;
  const isMatch = detector === "known-fix";
  const item: Item = {
    path: file.path,
    startLine: lines[0],
    endLine: lines[lines.length - 1],
    function: unit.name,
    language: file.language,
    detector,
    strength,
    // A neighbour's CVE is no claim about this code.
    cwe: isMatch ? unique(precedents.flatMap(({ cwe }) => cwe)).sort() : [],
    cve: isMatch ? unique(precedents.flatMap(cvesOf)).sort() : [],
    message: `${unit.name ?? "Top-level code"} ${message}`,
    confidence: decision.confidence === null ? null : rounded(decision.confidence),
    basis: decision.basis,
    zone: surroundings.zone,
    distance: rounded(surroundings.distance),
    fingerprint: fingerprintOf(flagged, detector, place),
    library: isMatch ? flagged.library : null,
    precedents: distinctFixes(precedents).map(referenceTo),
    excerpt: excerptOf(flagged.lines, lines),
    ...(detector === "removed-guard" && { removed: unit.lostGuard?.removed }),
    ...(detector === "classifier" && { suspicion: rounded(unit.opinion?.suspicion as number) }),
  };
  return { outcome: decision.outcome, item, unit };
}

/** At most one finding, and one review item for the fixes that it does not cover. */
function knownFixFlags({ unit, surroundings }: Flagged, pack: Pack, threshold: number): Flag[] {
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

/** A match to a known fix says more about the same edit. */
function guardFlags({ unit: { lostGuard, unfixed }, surroundings }: Flagged, pack: Pack, threshold: number): Flag[] {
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

function classifierFlags({ unit: { opinion }, surroundings, listed }: Flagged, pack: Pack, threshold: number): Flag[] {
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

export function itemsOf(flagged: Flagged, pack: Pack, threshold: number): DecidedItem[] {
  return [knownFixFlags, guardFlags, classifierFlags].flatMap((flagsOf) =>
    flagsOf(flagged, pack, threshold).map((flag, place) => toItem(flagged, flag, place)),
  );
}
