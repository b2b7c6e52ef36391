import { cweOf } from "../../detectors/injection/classes.js";
import type { InjectionModel } from "../../detectors/injection/model.js";
import { wordsOfFlow } from "../../detectors/injection/words.js";
import type { Precedent } from "../../detectors/precedent.js";
import type { FeatureSet } from "../../embedding/encoder.js";
import { Geometry, type GeometryModel } from "../../embedding/geometry/geometry.js";
import { decileEdges } from "../../embedding/geometry/zones.js";
import type { TracedFlow } from "../../flow/trace/results.js";
import { lot } from "../../math/random.js";
import { groupBy } from "../../system/collections.js";
import { KenscanError } from "../../system/errors.js";
import type { Progress } from "../../system/progress.js";
import { describeCounts } from "../../system/text.js";
import type { LockedApplication } from "../dataset/lock.js";
import { readMoulds } from "../dataset/moulds/read.js";
import { renderFamily } from "../dataset/moulds/render.js";
import type { Pair } from "../dataset/pairs.js";
import { traceApplication } from "./applications.js";
import { CALIBRATION_SHARE } from "./fit.js";
import { hashesOf, unknownTo, withoutRewritten } from "./known-flows.js";
import { learnSanitisers } from "./learn-sanitisers.js";
import { changedFlows, type TracedPair, tracePairs } from "./traced-pairs.js";

/** A flow from the training data. The label is 1 for a flaw, and -1 for a fix or a well-kept application. */
interface Reference {
  words: FeatureSet;
  label: number;
  precedent: number;
}

export interface InjectionData {
  pairs: readonly Pair[];
  applications?: { locked: readonly LockedApplication[]; clones: string };
  base?: InjectionModel;
  seed: number;
  progress: Progress;
}

/** The pairs in web languages are not enough to fit anything on. */
export class TooFewFlows extends KenscanError {}

async function fitFlowGeometry(
  all: readonly Reference[],
  heldOut: FeatureSet[],
  base?: GeometryModel,
): Promise<GeometryModel> {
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
    throw new TooFewFlows("too few pairs in web languages to hold some out; add pairs, or use --extend default");
  const placements = await new Geometry(model).place(model.calibration);
  return { ...model, edges: decileEdges(placements.map(({ distance }) => distance)).map(Math.fround) };
}

function whyUnusable({ flawClass, vulnerable, patched }: TracedPair): string | undefined {
  if (!flawClass) return "another CWE";
  if (!vulnerable.length) return "no flow";
  return changedFlows(vulnerable, patched).length ? undefined : "the same flows on both sides";
}

/** The cleaners in the shipped moulds are made up, and real functions of those names may do anything. */
function withoutShippedMoulds(traced: readonly TracedPair[]): TracedPair[] {
  const { families, frames } = readMoulds();
  const shipped = new Set(families.flatMap((family) => renderFamily(family, frames)).map(({ patched }) => patched));
  return traced.filter(({ pair }) => !shipped.has(pair.patched));
}

/** Projects and moulds are held out whole. A split has taken away the lowest lots already, so its rows draw anew. */
function lotOf({ project, mould, cluster, id }: Pair, seed: number): number {
  if (mould) return lot(project ?? cluster ?? id, seed);
  return lot(project ?? id, cluster ? seed + 1 : seed);
}

function precedentOfPair({ pair, flawClass }: TracedPair): Precedent {
  const { id, cve, repository, commit } = pair;
  const cwe = pair.cwe.length || !flawClass ? pair.cwe : [cweOf(flawClass)];
  const project = pair.mould ? `the mould ${pair.cluster}` : pair.project;
  return { id, cve, cwe, project, repository, commit, function: null, hashes: hashesOf(pair), role: "train" };
}

function precedentOfApplication({ project, url: repository, commit }: LockedApplication): Precedent {
  return {
    id: project,
    cve: null,
    cwe: [],
    project,
    repository,
    commit,
    function: null,
    hashes: ["", ""],
    role: "train",
  };
}

/** Fits the zones of flows, and learns the sanitisers that a team's moulds teach. */
export async function fitInjection(data: InjectionData): Promise<{ model: InjectionModel; facts: { pairs: number } }> {
  const { applications, seed, progress } = data;
  const pairs = unknownTo(data.base, data.pairs);
  const alreadyKnown = data.pairs.length - pairs.length;
  const base = data.base && withoutRewritten(data.base, pairs);
  const precedents: Precedent[] = [...(base?.precedents ?? [])];
  const [references, heldOut]: [Reference[], FeatureSet[]] = [[], []];
  const addToLast = (flows: readonly TracedFlow[], label: number) => {
    for (const flow of flows) references.push({ words: wordsOfFlow(flow), label, precedent: precedents.length - 1 });
  };
  const dropped: Record<string, number> = {};

  const traced = await tracePairs(pairs, progress);
  for (const one of traced) {
    const { pair, vulnerable, patched } = one;
    const reason = whyUnusable(one);
    if (reason) dropped[reason] = (dropped[reason] ?? 0) + 1;
    else if (!applications && !base && lotOf(pair, seed) < CALIBRATION_SHARE) heldOut.push(wordsOfFlow(vulnerable[0]));
    else {
      precedents.push(precedentOfPair(one));
      addToLast(changedFlows(vulnerable, patched), 1);
      addToLast(changedFlows(patched, vulnerable), -1);
    }
  }
  const used = precedents.length - (base?.precedents.length ?? 0);
  if (!used && !alreadyKnown)
    throw new TooFewFlows(
      `no pair in a web language is usable (${describeCounts(dropped)}); each needs an injection flaw, with a sink that its fix changes`,
    );

  const { locked = [], clones = "" } = applications ?? {};
  for (const [done, application] of locked.entries()) {
    progress("Tracing applications", done, locked.length);
    const flows = (await traceApplication(application, clones)).reached.map((sink) => sink.flows[0]);
    if (application.role === "calibration") heldOut.push(...flows.map(wordsOfFlow));
    else {
      precedents.push(precedentOfApplication(application));
      // Even a well-kept application may have a flaw, so a request that goes straight to a sink is not called safe.
      const doubted = flows.filter(({ isSure }) => !isSure);
      addToLast(doubted, -1);
    }
  }

  const sanitisers = learnSanitisers(withoutShippedMoulds(traced), base?.sanitisers);
  const geometry = await fitFlowGeometry(references, heldOut, base?.geometry);
  const facts = { pairs: used, ...(base && { alreadyKnown }), dropped, sanitisers: sanitisers.length };
  return { model: { sanitisers, precedents, geometry }, facts };
}
