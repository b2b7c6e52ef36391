import { type Classifier, classifierStrength, classify, scoreWindow } from "../../detectors/classifier/linear.js";
import { suspicionOf } from "../../detectors/classifier/suspicion.js";
import { circumstancesOf, type Tally, tallyOutcomes } from "../../detectors/confidence.js";
import type { Surroundings } from "../../embedding/geometry/geometry.js";
import { byZone } from "../../embedding/geometry/zones.js";
import type { ZoneIndex } from "../../embedding/zone-index.js";
import { auroc, mean, rounded } from "../../math/statistics.js";
import type { Unit } from "../../source/unit.js";
import type { Progress } from "../../system/progress.js";
import { SIDES, type Side } from "../dataset/pairs.js";
import type { Digest } from "./digest.js";
import type { ReleaseFlag } from "./releases.js";

/** One side of a held-out pair, judged as a scan would judge it. */
export interface HeldOutSide extends Surroundings {
  digest: Digest;
  side: Side;
  score: number;
  suspicion: number;
}

export async function scoreHeldOut(
  digests: readonly Digest[],
  classifier: Classifier,
  zoneIndex: ZoneIndex,
  progress: Progress,
): Promise<HeldOutSide[]> {
  const sides = digests.flatMap((digest) => SIDES.map((side) => ({ digest, side })));
  const prepared = sides.map(({ digest, side }) => digest[side].encoder.map(({ input }) => input));
  const surroundings = await zoneIndex.surroundingsOf(prepared, progress);
  return sides.map(({ digest, side }, index) => {
    const score = Math.max(...digest[side].classifier.map(({ input }) => scoreWindow(classifier, input)));
    const suspicion = classifier.suspicion ? suspicionOf(classifier.suspicion, digest[side].suspicion) : score;
    return { ...surroundings[index], digest, side, score, suspicion };
  });
}

/** For the card. One that the data cannot give is null. */
function figure(value: number): number | null {
  return Number.isNaN(value) ? null : rounded(value, 3);
}

export function accuracyByZone(sides: readonly Pick<HeldOutSide, "score" | "side" | "zone">[]): object {
  const accuracy = (some: typeof sides) => ({
    functions: some.length,
    accuracy: figure(mean(some.map(({ score, side }) => Number(score > 0.5 === (side === "vulnerable"))))),
  });
  return { all: accuracy(sides), ...byZone((zone) => accuracy(sides.filter((side) => side.zone === zone))) };
}

export function calibrationFigures(sides: readonly HeldOutSide[], newProjects: readonly Digest[]): object {
  const fromNewProject = new Set(newProjects);
  const distances = (wanted: boolean) =>
    sides
      .filter(({ digest }) => digest.pair.project && fromNewProject.has(digest) === wanted)
      .map(({ distance }) => distance);
  return {
    newProjectAuroc: figure(auroc(distances(true), distances(false))),
    classifier: accuracyByZone(sides),
  };
}

export async function knownFixTallies(
  flags: readonly ReleaseFlag[],
  zoneIndex: ZoneIndex,
  progress: Progress,
): Promise<Tally[]> {
  const surroundings = await zoneIndex.surroundingsOf(
    flags.map(({ unit }) => zoneIndex.prepare(unit)),
    progress,
  );
  return tallyOutcomes(
    flags.map(({ strength, right }, index) => ({
      detector: "known-fix",
      strength,
      circumstances: circumstancesOf(surroundings[index]),
      right,
    })),
  );
}

/** None without ordinary code. */
export async function classifierTallies(
  { sides, ordinary }: { sides: readonly HeldOutSide[]; ordinary: readonly Unit[] },
  classifier: Classifier,
  zoneIndex: ZoneIndex,
  progress: Progress,
): Promise<Tally[]> {
  if (!ordinary.length) return [];
  const scored = ordinary.map((unit) => ({ unit, suspicion: classify(classifier, unit).suspicion }));
  const flagged = scored.filter(({ suspicion }) => classifierStrength(suspicion));
  const surroundings = await zoneIndex.surroundingsOf(
    flagged.map(({ unit }) => zoneIndex.prepare(unit)),
    progress,
  );
  return flagTallies([
    ...sides,
    ...flagged.map(({ suspicion }, index) => ({ ...surroundings[index], suspicion, side: null })),
  ]);
}

/** A flag is right on a vulnerable side, and wrong on a patched side or on ordinary code. */
export function flagTallies(scored: readonly (Surroundings & { suspicion: number; side: Side | null })[]): Tally[] {
  return tallyOutcomes(
    scored.flatMap((unit) => {
      const strength = classifierStrength(unit.suspicion);
      if (!strength) return [];
      return {
        detector: "classifier",
        strength,
        circumstances: circumstancesOf(unit),
        right: unit.side === "vulnerable",
      };
    }),
  );
}
