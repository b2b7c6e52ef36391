import { classifierFlags } from "../../detectors/classifier/flags.js";
import type { Detector } from "../../detectors/confidence.js";
import type { DecidedItem, Flag, Flagged, UnitDetector } from "../../detectors/detector.js";
import { excerptOf } from "../../detectors/excerpt.js";
import { cvesOf } from "../../detectors/identifiers.js";
import type { DetectedItem } from "../../detectors/item.js";
import { referenceTo } from "../../detectors/item.js";
import { knownFixFlags } from "../../detectors/known-fix/flags.js";
import { commitUrl, fixNames, type KnownFix } from "../../detectors/precedent.js";
import { guardFlags } from "../../detectors/removed-guard/flags.js";
import { sha256 } from "../../math/hash.js";
import { rounded } from "../../math/statistics.js";
import type { Pack } from "../../pack/pack.js";
import { unique } from "../../system/collections.js";
import { compareText } from "../../system/text.js";

/** One for each fix, the one with a link first. */
function distinctFixes(precedents: readonly KnownFix[]): KnownFix[] {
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
  const item: DetectedItem = {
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
    ...(detector === "classifier" && unit.byModel && { byModel: unit.byModel }),
  };
  return { outcome: decision.outcome, item, unit };
}

const DETECTORS: UnitDetector[] = [knownFixFlags, guardFlags, classifierFlags];

export function itemsOf(flagged: Flagged, pack: Pack, threshold: number): DecidedItem[] {
  return DETECTORS.flatMap((flagsOf) =>
    flagsOf(flagged, pack, threshold).map((flag, place) => toItem(flagged, flag, place)),
  );
}
