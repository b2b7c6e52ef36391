import type { Zone } from "../../embedding/geometry/zones.js";
import { shippedClasses } from "../../flow/models/load.js";
import type { TracedSink } from "../../flow/trace/results.js";
import { rounded } from "../../math/statistics.js";
import { withoutWayToRoot } from "../../source/repository.js";
import { type LinesOf, lineReader, type Sources } from "../../source/sources.js";
import { holds } from "../../source/unit.js";
import { remembered } from "../../system/collections.js";
import type { UnitAnalysis, WebAnalysis } from "../analysis.js";
import type { Routing } from "../classifier/routing.js";
import type { TunedModel } from "../classifier/tuned.js";
import type { DecidedItem } from "../detector.js";
import { excerptOf, shortened } from "../excerpt.js";
import { type DetectedItem, referenceTo } from "../item.js";
import { DEFAULT_INJECTION_THRESHOLD } from "../policy.js";
import { guesserOf } from "./blind-spots/guesser.js";
import { type Sighting, sightingsIn } from "./blind-spots/sightings.js";
import {
  borrowedAmong,
  bundledAmong,
  type Counted,
  doubtedIfBundled,
  onlyMigrates,
  outsideFlowsOf,
} from "./borrowed.js";
import { causeOf } from "./cause.js";
import { adviceFor, cweOf, flawClassOf } from "./classes.js";
import { entryPointsAt, listedFlows, routesOf } from "./entry-points.js";
import { originOf, scoreOf, strengthOf } from "./evidence.js";
import { fingerprinter, squeezed } from "./fingerprints.js";
import { type FollowOptions, follow } from "./follow.js";
import { functionsAround, qualifiedName } from "./functions.js";
import { type Gap, gapsIn } from "./gaps.js";
import { Identities } from "./identity.js";
import type { InjectionModel } from "./model.js";
import { type LeadingFlow, leadingFlowOf, type Project } from "./ranking/leading-flow.js";
import { namesByLine } from "./ranking/names.js";
import { decideFlow } from "./ranking/outcome.js";
import { openRoleModel, type RoleModel } from "./roles/model.js";
import { sanitiserTest } from "./sanitisers.js";
import { traceInContext } from "./trace.js";
import { tunedVerdicts } from "./tuned.js";
import { wordsOfFlow } from "./words.js";
import { InjectionZones, type Nearness } from "./zones.js";

export interface InjectionOptions
  extends Sources,
    Pick<FollowOptions, "wrap" | "models" | "testsAreProduct" | "parts"> {
  /** For a shard: the other files of the product. What counts as borrowed depends on the whole tree. */
  elsewhere?: readonly Counted[];
  tuned?: TunedModel;
  /** The confidence that a finding needs. */
  injectionThreshold?: number;
  /** In place of the shipped role model, for an exam. With false, nothing is said of what no model describes. */
  roles?: RoleModel | false;
}

export interface InjectionOutcome {
  decided: DecidedItem[];
  /** The items that are counted and not listed. */
  unlisted: DecidedItem[];
  /** Reached or not. */
  sinks: TracedSink[];
  gaps: Gap[];
  sightings: Sighting[];
}

/** The unit's score and place become those of its most worrying flow. */
function markUnit(
  unit: UnitAnalysis,
  line: number,
  rank: number,
  { zone, distance }: Nearness,
  byModel?: Routing,
): void {
  const score = scoreOf(rank);
  if (score < (unit.opinion?.score ?? 0)) return;
  unit.opinion = { score, suspicion: score, startLine: line, endLine: line };
  unit.placement = { zone, distance };
  if (byModel) unit.byModel = byModel;
}

/** Makes the item of each sink that is reached. They must come in the order of their lines, for the fingerprints. */
function itemMaker(
  byPath: ReadonlyMap<string, WebAnalysis>,
  sinks: readonly TracedSink[],
  model: InjectionModel | undefined,
  linesOf: LinesOf,
  threshold: number,
) {
  const fileAt = (path: string) => byPath.get(path) as WebAnalysis;
  const summaryOf = (path: string) => fileAt(path).summary;
  const fingerprintOf = fingerprinter();
  const identities = new Identities(sinks, summaryOf);

  return (sink: TracedSink, leading: LeadingFlow, tunedScore: number, nearness: Nearness): DecidedItem => {
    const { path, line, flawClass, formerly, flows } = sink;
    const { flow, rank, ruleRank, signals } = leading;
    const { units, summary, language } = fileAt(path);
    const unit = units.find((one) => holds(one, line)) ?? units[units.length - 1];
    const holder = functionsAround(summary, line).findLast(({ name }) => name);
    const name = holder ? qualifiedName(holder) : unit.name;
    const { cwe, title, severity } = shippedClasses()[flawClass];
    const { identity, flows: listed } = identities.of(sink);
    const precedent = model?.precedents[nearness.precedent ?? -1];
    const [farthest] = flow.guesses?.toSorted((a, b) => b.distance - a.distance) ?? [];
    const { outcome, confidence, basis } = decideFlow(flow, rank, signals, threshold);
    const item: DetectedItem = {
      path,
      startLine: line,
      endLine: line,
      function: name,
      language,
      detector: "injection",
      strength: strengthOf(flow),
      severity,
      // The learned rank orders no better than the rule's, so it gives only the confidence.
      rank: rounded(ruleRank * tunedScore),
      signals: [...signals],
      cwe: [cwe],
      cve: [],
      message: `${title}: ${shortened(sink.name) || "this line"} ${flow.note ?? `gets data ${originOf(flow)}`}`,
      confidence,
      basis,
      zone: (farthest?.zone ?? nearness.zone) as Zone,
      distance: rounded((farthest ?? nearness).distance),
      fingerprint: fingerprintOf([path, name, formerly ?? flawClass, squeezed(linesOf(path)[line - 1])]),
      library: null,
      precedents: precedent ? [referenceTo(precedent)] : [],
      excerpt: excerptOf(linesOf(path), [line]),
      ...traceInContext(flow, linesOf),
      entryPoints: entryPointsAt(routesOf(flows), summaryOf, linesOf),
      identity,
      ...(outcome === "review" && { cause: causeOf(sink, summaryOf) }),
    };
    item.advice = adviceFor(flawClass, item);
    const reads = listedFlows(flows).map(({ entry }) => entry);
    const readers = entryPointsAt(reads, summaryOf, linesOf).map(({ fingerprint }) => fingerprint);
    const formerCwe = formerly && cweOf(formerly);
    return { outcome, item, unit, flows: listed, readers, formerCwe };
  };
}

/** Follows data across the files, and makes one item for each sink that outside data reaches. */
export async function findInjections(
  files: readonly WebAnalysis[],
  model: InjectionModel | undefined,
  options: InjectionOptions,
): Promise<InjectionOutcome> {
  const {
    models,
    testsAreProduct,
    parts,
    elsewhere = [],
    tuned,
    wrap,
    readManifest: read,
    roles = openRoleModel(),
  } = options;
  const guess = roles ? guesserOf(roles) : undefined;
  const isLearnedSanitiser = sanitiserTest(model?.sanitisers);
  const followed = await follow(files, { models, read, isLearnedSanitiser, guess, testsAreProduct, parts, wrap });
  const { sinks, unfinished, blind, tests } = followed;
  const product = files.filter(({ path }) => !tests.has(path));
  const wholeProduct = [...product, ...elsewhere];
  const bundled = bundledAmong(wholeProduct);
  const borrowed = borrowedAmong(wholeProduct, bundled);
  const isListed = (sink: TracedSink) =>
    borrowed.has(sink.path) ? outsideFlowsOf(sink).length > 0 : !onlyMigrates(sink);
  const reached = sinks
    .filter(({ flows }) => flows.length)
    .map((sink) => doubtedIfBundled(sink, bundled))
    .map((sink) => (borrowed.has(sink.path) && isListed(sink) ? { ...sink, flows: outsideFlowsOf(sink) } : sink));
  const linesOf = lineReader(options);
  const byPath = new Map(files.map((file) => [file.path, file]));
  const namesIn = remembered((path: string) => namesByLine((byPath.get(path) as WebAnalysis).summary));
  const project: Project = {
    namesAt: ({ path, line }) => namesIn(path).get(line) ?? [],
    languageOf: (path) => (byPath.get(path) as WebAnalysis).language,
    isBorrowed: (path) => borrowed.has(path),
    ownPathOf: remembered((path: string) => withoutWayToRoot(path, options.cwd)),
  };
  const threshold = options.injectionThreshold ?? DEFAULT_INJECTION_THRESHOLD;
  const leading = reached.map((sink) => leadingFlowOf(sink, project, threshold));
  // A model's score is no proof of safety, so it only moves an item down.
  const verdicts = tuned ? await tunedVerdicts(reached, tuned, linesOf) : [];
  const nearness = await new InjectionZones(model?.geometry).nearnessOf(
    leading.map(({ flow }) => wordsOfFlow(flow)),
    (precedent, at) => model !== undefined && flawClassOf(model.precedents[precedent]) === reached[at].flawClass,
  );

  const sightings = sightingsIn(product, blind, (path) => !borrowed.has(path));
  const outcome: InjectionOutcome = { decided: [], unlisted: [], sinks, gaps: gapsIn(product, unfinished), sightings };
  const itemOf = itemMaker(byPath, sinks, model, linesOf, threshold);
  for (const [at, sink] of reached.entries()) {
    const { score, byModel } = verdicts.at(at) ?? { score: 1 };
    const decided = itemOf(sink, leading[at], score, nearness[at]);
    if (byModel) decided.item.byModel = byModel;
    markUnit(decided.unit, sink.line, leading[at].ruleRank * score, nearness[at], byModel);
    if (tests.has(sink.path)) outcome.unlisted.push({ ...decided, liesIn: "tests" });
    else if (isListed(sink)) outcome.decided.push(decided);
    else outcome.unlisted.push({ ...decided, liesIn: "borrowed" });
  }
  return outcome;
}
