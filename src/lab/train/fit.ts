import { fitClassifier } from "../../detectors/classifier/linear.js";
import { fitSuspicion, type Specimen } from "../../detectors/classifier/suspicion.js";
import type { Tally } from "../../detectors/confidence.js";
import type { Precedent } from "../../detectors/precedent.js";
import type { Encoder } from "../../embedding/encoder.js";
import { describeEncoder } from "../../embedding/spec.js";
import { ZoneIndex } from "../../embedding/zone-index.js";
import type { LogisticWeights } from "../../math/logistic.js";
import { lot } from "../../math/random.js";
import type { Pack } from "../../pack/pack.js";
import { openPack } from "../../pack/store.js";
import { groupBy } from "../../system/collections.js";
import { KenscanError } from "../../system/errors.js";
import { type Progress, silent } from "../../system/progress.js";
import { count } from "../../system/text.js";
import { holdOut } from "../dataset/holdout.js";
import type { Lock } from "../dataset/lock.js";
import type { Pair, Side } from "../dataset/pairs.js";
import { calibrationFigures, classifierTallies, knownFixTallies, scoreHeldOut } from "./calibrate.js";
import { type Digest, digestPairs } from "./digest.js";
import { fitGeometry } from "./fit-geometry.js";
import { OrdinarySample } from "./ordinary.js";
import { describePrecedents, precedentOf, withoutRepeats } from "./precedents.js";
import { tryOnReleases } from "./releases.js";

export interface FitOptions {
  name: string;
  date: string;
  encoder: Encoder;
  seed: number;
  /** Learned parts use pairs of these classes only. Signatures use all. */
  cwes?: readonly string[];
  /** Trees of ordinary code. */
  ordinary?: readonly string[];
  /** Releases on which known fixes are calibrated, and the folder of their clones. */
  releases?: { lock: Lock; clones: string };
  progress?: Progress;
}

export const CALIBRATION_SHARE = 0.15;
const MIN_PAIRS = 10;

/** The head that tells a flaw from its fix, fitted on the windows that the fixes changed. */
export function fitPairHead(digests: readonly Digest[]): LogisticWeights {
  const changedWindows = (side: Side) =>
    digests.flatMap((digest) => digest[side].classifier.filter(({ changed }) => changed).map(({ input }) => input));
  return fitClassifier(changedWindows("vulnerable"), changedWindows("patched"));
}

/** A fix counts once, however many functions it changed. */
function fixedFunctions(digests: readonly Digest[]): Specimen[] {
  const atFault = digests.filter(({ pair, brushed }) => !pair.doubted && !brushed);
  return [...groupBy(atFault, ({ pair }) => pair.cve ?? pair.commit ?? pair.id).values()].flatMap((fix) =>
    fix.map(({ pair, vulnerable }) => ({
      features: vulnerable.suspicion,
      project: pair.project,
      weight: 1 / fix.length,
    })),
  );
}

/** The matcher has no fitted parts, so its record on the default pack's releases holds for other pairs too. */
async function carriedOverTallies(): Promise<Tally[]> {
  const { calibration } = await openPack("default");
  return calibration.filter(({ detector, circumstance }) => detector === "known-fix" && circumstance === null);
}

export async function fitPack(pairs: readonly Pair[], options: FitOptions): Promise<Pack> {
  const { encoder, seed, cwes, releases, progress = silent } = options;
  const read = await digestPairs(pairs, encoder, progress);
  const digests = withoutRepeats(read.digests);
  const dropped = { ...read.dropped, repeated: read.digests.length - digests.length || undefined };
  const learnable = digests.filter(({ pair }) => !cwes || pair.cwe.some((cwe) => cwes.includes(cwe)));
  const { train, newProjects, newFixes } = holdOut(learnable, CALIBRATION_SHARE, seed);
  const heldOut = [...newProjects, ...newFixes];
  if (learnable.length < MIN_PAIRS || !heldOut.length || !train.length) {
    throw new KenscanError(
      `${count(learnable.length, "usable pair")}: a pack needs ${MIN_PAIRS} or more, from enough fixes to hold some out`,
    );
  }

  const roles = new Map<Digest, Precedent["role"]>();
  for (const digest of train) roles.set(digest, "train");
  for (const digest of heldOut) roles.set(digest, "calibration");
  const precedents = digests.map((digest) => precedentOf(digest, roles.get(digest) ?? "none", releases?.lock));
  const signatures = digests.map(({ signature }) => signature);

  const sample = new OrdinarySample(signatures, seed);
  for (const directory of options.ordinary ?? []) await sample.addTree(directory);
  const trial =
    releases &&
    (await tryOnReleases(
      { precedents, signatures },
      releases,
      (units, project) => sample.add(units, project),
      progress,
    ));
  for (const [index, outlived] of trial?.outlived ?? []) precedents[index].outlived = outlived;
  const ordinary = sample.forCalibration();

  const indices = new Map(digests.map((digest, index) => [digest, index]));
  const indexOf = (digest: Digest) => indices.get(digest) as number;
  const geometry = await fitGeometry({ train, calibration: heldOut, indexOf }, encoder, progress);
  progress("Fitting the classifier", 0);
  const classifier = {
    weights: fitPairHead(train),
    suspicion: fitSuspicion(fixedFunctions(train), sample.forTraining()),
  };

  progress("Calibrating confidence", 0);
  const zoneIndex = new ZoneIndex(encoder, geometry);
  const sides = await scoreHeldOut(heldOut, classifier, zoneIndex, progress);
  // Flaws must be as rare among the samples as they are among all the functions, or precision is overstated.
  const thinning = (sample.calibrationShare() * learnable.length) / heldOut.length;
  const rareSides = sides.filter(
    ({ digest: { pair } }) => sample.covers(pair.project) && lot(pair.id, seed) < thinning,
  );
  const calibration = [
    ...(trial?.flags.length ? await knownFixTallies(trial.flags, zoneIndex, progress) : await carriedOverTallies()),
    ...(await classifierTallies({ sides: rareSides, ordinary }, classifier, zoneIndex, progress)),
  ];

  const card = {
    name: options.name,
    date: options.date,
    encoder: describeEncoder(encoder.spec),
    seed,
    data: {
      ...describePrecedents(precedents),
      dropped,
      cwes: cwes ?? "all",
      train: train.length,
      calibration: { newProjects: newProjects.length, newFixes: newFixes.length, ordinaryFunctions: ordinary.length },
      knownFixCalibration: trial?.flags.length ? "releases of the lock file" : "carried over from the default pack",
    },
    figures: calibrationFigures(sides, newProjects),
  };
  return { card, encoder: encoder.spec, precedents, signatures, geometry, classifier, calibration };
}
