import type { TunedModel } from "../../detectors/classifier/tuned.js";
import { circumstancesOf, type Tally, tallyOutcomes } from "../../detectors/confidence.js";
import { injectionOf } from "../../detectors/injection/classes.js";
import {
  fitInjectionClassifier,
  flowFeatures,
  flowWords,
  type TrainingExample,
} from "../../detectors/injection/classifier.js";
import { type InjectionModel, scoreSlices } from "../../detectors/injection/model.js";
import { rescored } from "../../detectors/injection/tuned.js";
import type { Precedent } from "../../detectors/precedent.js";
import type { FeatureSet } from "../../embedding/encoder.js";
import { Geometry, type GeometryModel } from "../../embedding/geometry/geometry.js";
import { decileEdges } from "../../embedding/geometry/zones.js";
import type { Flow } from "../../languages/slicer/slice/value.js";
import type { Injection } from "../../languages/slicer/web/dialect.js";
import { logitOf } from "../../math/logistic.js";
import { lot } from "../../math/random.js";
import { groupBy } from "../../system/collections.js";
import { KenscanError } from "../../system/errors.js";
import type { Progress } from "../../system/progress.js";
import { describeCounts } from "../../system/text.js";
import { snippetHash } from "../dataset/examples.js";
import type { LockedApplication } from "../dataset/lock.js";
import { type Pair, SIDES } from "../dataset/pairs.js";
import { isWebPair, slicesOfSnippet } from "../dataset/web-pairs.js";
import { type SlicedApplication, sliceApplication } from "./applications.js";
import { CALIBRATION_SHARE } from "./fit.js";

/** A flow from the training data. Of a flaw's flows, at least one is dangerous; of a fix's, none. */
interface Seen {
  features: FeatureSet;
  words: FeatureSet;
  precedent: number;
}

export interface InjectionData {
  pairs: readonly Pair[];
  applications?: { locked: readonly LockedApplication[]; clones: string };
  base?: InjectionModel;
  seed: number;
  progress: Progress;
}

/** A flow counts by the square root of how often it was seen, so that a mould's many fills do not drown out real code. */
function examplesOf(flows: readonly Seen[], dangerous: boolean): TrainingExample[] {
  return [...groupBy(flows, ({ features }) => features.join()).values()].map((same) => ({
    features: same[0].features,
    dangerous,
    weight: Math.sqrt(same.length),
  }));
}

/** Starts from all of each flaw's flows, then keeps the one that looks most dangerous. */
function fitClassifier(
  flaws: readonly Seen[][],
  safe: readonly Seen[],
  earlier: readonly TrainingExample[],
): InjectionModel["classifier"] {
  const fitWith = (dangerous: Seen[]) => {
    const examples = [...earlier, ...examplesOf(dangerous, true), ...examplesOf(safe, false)];
    return { weights: fitInjectionClassifier(examples), examples };
  };
  const { weights } = fitWith(flaws.flat());
  return fitWith(
    flaws.map((flows) =>
      flows.reduce((top, flow) => (logitOf(weights, flow.features) > logitOf(weights, top.features) ? flow : top)),
    ),
  );
}

async function fitSliceGeometry(
  labelled: [flows: Seen[], label: number][],
  heldOut: FeatureSet[],
  base?: GeometryModel,
): Promise<GeometryModel> {
  const all = labelled.flatMap(([flows, label]) => flows.map((flow) => ({ ...flow, label })));
  const references = [...groupBy(all, ({ words }) => words.join()).values()].map(([first]) => first);
  const model: GeometryModel = {
    whitening: null,
    references: [...(base?.references ?? []), ...references.map(({ words }) => words)],
    fitted: base?.fitted ?? references.length,
    labels: Int8Array.from([...(base?.labels ?? []), ...references.map(({ label }) => label)]),
    precedents: Int32Array.from([...(base?.precedents ?? []), ...references.map(({ precedent }) => precedent)]),
    calibration: [...(base?.calibration ?? []), ...heldOut.map((words) => [words])],
    edges: [],
  };
  if (!model.calibration.length)
    throw new KenscanError("too few pairs in web languages to hold some out; add pairs, or use --extend default");
  const placements = await new Geometry(model).place(model.calibration);
  return { ...model, edges: decileEdges(placements.map(({ distance }) => distance)).map(Math.fround) };
}

/** A flag is right where the lock lists a flaw, and wrong anywhere else. */
export async function tallyApplications(
  trials: readonly SlicedApplication[],
  model: Omit<InjectionModel, "calibration">,
  tuned?: TunedModel,
): Promise<Tally[]> {
  const flags = [];
  for (const { application, slices, linesOf } of trials) {
    const linear = scoreSlices(model.classifier.weights, slices);
    for (const { slice, opinion } of tuned ? await rescored(linear, tuned, linesOf) : linear) {
      const { path, line } = slice.sink.step;
      const right = application.flaws[path]?.includes(line) ?? false;
      if (opinion?.strength) flags.push({ strength: opinion.strength, words: flowWords(opinion.flow), right });
    }
  }
  const surroundings = await new Geometry(model.geometry).surroundingsOf(flags.map(({ words }) => [words]));
  return tallyOutcomes(
    flags.map(({ strength, right }, at) => ({
      detector: "injection",
      strength,
      right,
      circumstances: circumstancesOf(surroundings[at]),
    })),
  );
}

export async function fitInjection({
  pairs,
  applications,
  base,
  seed,
  progress,
}: InjectionData): Promise<{ model: InjectionModel; facts: { pairs: number } }> {
  const precedents: Precedent[] = [...(base?.precedents ?? [])];
  const seen = (injection: Injection, flow: Flow): Seen => ({
    features: flowFeatures(injection, flow),
    words: flowWords(flow),
    precedent: precedents.length,
  });
  const [flaws, safe, heldOut]: [Seen[][], Seen[], FeatureSet[]] = [[], [], []];
  const dropped: Record<string, number> = {};

  for (const [done, pair] of pairs.entries()) {
    progress("Slicing pairs", done, pairs.length);
    const injection = injectionOf(pair);
    const flowsOf = async (code: string) =>
      ((isWebPair(pair) && (await slicesOfSnippet(code, pair.language))) || []).flatMap(({ sink, flows }) =>
        sink.injection === injection ? flows.map((flow) => seen(injection, flow)) : [],
      );
    const [before, after] = [await flowsOf(pair.vulnerable), await flowsOf(pair.patched)];
    // A flow that the fix left as it was says nothing either way.
    const changed = (flows: Seen[], others: Seen[]) =>
      flows.filter(({ features }) => !others.some((other) => other.features.join() === features.join()));
    const suspects = changed(before, after);
    const reason = !injection
      ? "another CWE"
      : !before.length
        ? "no slice"
        : !suspects.length
          ? "the same slices on both sides"
          : null;
    if (reason) dropped[reason] = (dropped[reason] ?? 0) + 1;
    else if (!applications && !base && lot(pair.project ?? pair.cluster ?? pair.id, seed) < CALIBRATION_SHARE)
      heldOut.push(suspects[0].words);
    else {
      flaws.push(suspects);
      safe.push(...changed(after, before));
      const { id, cve, cwe, repository, commit } = pair;
      const hashes = SIDES.map((side) => snippetHash(pair[side])) as [string, string];
      precedents.push({
        id,
        cve,
        cwe,
        project: pair.mould ? `the mould ${pair.cluster}` : pair.project,
        repository,
        commit,
        function: null,
        hashes,
        role: "train",
      });
    }
  }
  if (!flaws.length)
    throw new KenscanError(
      `no pair in a web language is usable (${describeCounts(dropped)}); each needs one of the five CWEs and a sink that its fix changes`,
    );

  const trials = [];
  for (const [done, application] of applications?.locked.entries() ?? []) {
    progress("Slicing applications", done, applications?.locked.length);
    const sliced = await sliceApplication(application, applications?.clones as string);
    const { slices } = sliced;
    if (application.role === "calibration") {
      trials.push(sliced);
      heldOut.push(...slices.flatMap(({ flows }) => (flows.length ? [flowWords(flows[0])] : [])));
      continue;
    }
    // Even a well-kept application may have a flaw, so a request that goes straight to a sink is not called safe.
    const isHarmless = ({ origin, marks }: Flow) =>
      origin.kind !== "input" || marks.some((mark) => mark.startsWith("through "));
    safe.push(
      ...slices.flatMap(({ sink, flows }) =>
        flows
          .filter(isHarmless)
          .slice(0, 2)
          .map((flow) => seen(sink.injection, flow)),
      ),
    );
    const { project, url, commit } = application;
    precedents.push({
      id: project,
      cve: null,
      cwe: [],
      project,
      repository: url,
      commit,
      function: null,
      hashes: ["", ""],
      role: "train",
    });
  }

  progress("Fitting the injection classifier", 0);
  const model = {
    classifier: fitClassifier(flaws, safe, base?.classifier.examples ?? []),
    precedents,
    geometry: await fitSliceGeometry(
      [
        [flaws.flat(), 1],
        [safe, -1],
      ],
      heldOut,
      base?.geometry,
    ),
  };
  const calibration = trials.length ? await tallyApplications(trials, model) : (base?.calibration ?? []);
  const calibratedOn = trials.length
    ? trials.map(({ application }) => application.project)
    : base
      ? "carried over"
      : "nothing";
  const facts = { pairs: flaws.length, dropped, lessons: model.classifier.examples.length, calibratedOn };
  return { model: { ...model, calibration }, facts };
}
