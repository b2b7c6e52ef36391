import { restsOnGuess } from "../confirm/worth.js";
import { type FileAnalysis, isWebAnalysis, type UnitAnalysis, type WebAnalysis } from "../detectors/analysis.js";
import { cweOf, flawClassOf } from "../detectors/injection/classes.js";
import { wordsOfFlow, wordsOfUnits } from "../detectors/injection/words.js";
import { InjectionZones, type Nearness } from "../detectors/injection/zones.js";
import { referenceTo } from "../detectors/item.js";
import type { Precedent } from "../detectors/precedent.js";
import type { FeatureSet } from "../embedding/encoder.js";
import type { Surroundings } from "../embedding/geometry/geometry.js";
import type { Proximity } from "../embedding/geometry/proximity.js";
import { openEncoder } from "../embedding/open.js";
import { ZoneIndex } from "../embedding/zone-index.js";
import { type FileSummary, Op } from "../flow/summarise/summary.js";
import type { TracedSink } from "../flow/trace/results.js";
import { rounded } from "../math/statistics.js";
import type { Equipped } from "../pack/tuned.js";
import { Analyser } from "../scan/analyse/analyser.js";
import { byLanguage } from "../scan/analyse/outcome.js";
import { analyseAll } from "../scan/analyse/threads.js";
import { summariseAll } from "../scan/analyse/web.js";
import { partialTreeOf } from "../scan/components.js";
import { type DecideOptions, type Decisions, decideAll } from "../scan/decide/decide.js";
import { placeUnits } from "../scan/decide/placement.js";
import { link } from "../scan/link.js";
import { manifestsOnDisk } from "../source/manifests.js";
import { bytesOf, lineReader } from "../source/sources.js";
import { holds, type Span } from "../source/unit.js";
import { groupBy, keptIn, remembered } from "../system/collections.js";
import type { Alert } from "./alerts.js";
import { injectionsIn } from "./kinds.js";
import type { Place } from "./locate.js";
import { pathWeigher } from "./paths.js";
import type { Assessment } from "./result.js";
import { filesToRead, type Site, siteFinder, whyNotRead } from "./sites.js";
import { spanOf } from "./span.js";
import { sinksMeant, weighFunction, weighSinks } from "./weigh.js";

/** `site` and `isGuess` are for ordering and asking, and in no report. */
export type Assessed = Omit<Assessment, "rank"> & { site?: Site; isGuess?: boolean };
type Assessor = (site: Site) => Promise<Assessed>;

function unjudged(reason: string): Assessed {
  return { verdict: "unjudged", evidence: "none", reason };
}

function describe({ zone, distance, proximity, precedent }: Nearness, precedents: readonly Precedent[] = []) {
  const measures = Object.entries(proximity ?? {}).map(([name, value]) => [name, rounded(value)]);
  return {
    zone,
    distance: rounded(distance),
    proximity: proximity && (Object.fromEntries(measures) as Proximity),
    precedent: precedent === undefined ? undefined : referenceTo(precedents[precedent]),
  };
}

function functionAssessor({ precedents }: Equipped, { decided }: Decisions): Assessor {
  const itemsIn = groupBy(decided, ({ unit }) => unit);
  const nearnessOf = remembered((unit: UnitAnalysis) => {
    const surroundings = unit.surroundings as Surroundings;
    return describe({ ...surroundings, precedent: surroundings.neighbours[0].precedent }, precedents);
  });
  return async ({ alert, unit, span }) => {
    const items = itemsIn.get(unit) ?? [];
    const fixed = unit.fixed.map((index) => referenceTo(precedents[index]));
    return {
      ...weighFunction(alert, span, items, fixed),
      suspicion: unit.opinion?.suspicion,
      ...nearnessOf(unit),
      ...(items[0] && { precedent: items[0].item.precedents[0] }),
    };
  };
}

function declaresParameter({ table }: FileSummary, span: Span): boolean {
  return table.ops.some((op, value) => op === Op.Parameter && holds(span, table.lines[value]));
}

function flowAssessor(
  { injection }: Equipped,
  { decided, unlisted, sinks }: Decisions,
  files: readonly FileAnalysis[],
  { cwd, models }: Pick<DecideOptions, "cwd" | "models">,
): Assessor {
  const surestFirst = [...decided, ...unlisted].sort((a, b) => (b.item.rank ?? 0) - (a.item.rank ?? 0));
  surestFirst.sort((a, b) => Number(b.outcome === "finding") - Number(a.outcome === "finding"));
  const crossings = surestFirst.flatMap((one) => (one.item.trace ?? []).map((step) => ({ ...step, one })));
  const stepsIn = groupBy(crossings, ({ path }) => path);
  const sinksIn = groupBy(sinks, ({ path }) => path);
  const zones = new InjectionZones(injection?.geometry);
  const linesOf = lineReader({ cwd });
  const weighPaths = pathWeigher(files, { models, read: manifestsOnDisk(cwd, ["."]) }, linesOf);
  const sinksAt = ({ path, isFound, region }: Place) => {
    if (!path || !isFound || !sinksIn.has(path)) return [];
    const span = spanOf(region, linesOf(path), () => bytesOf(path, { cwd }));
    return typeof span === "string" ? [] : (sinksIn.get(path) ?? []).filter(({ line }) => holds(span, line));
  };
  // Finding a unit's words reads all of its file.
  const wordsByUnit = new Map<UnitAnalysis, FeatureSet[]>();
  const wordsIn = (summary: FileSummary, unit: UnitAnalysis) =>
    wordsByUnit.get(unit) ?? keptIn(wordsByUnit, unit, wordsOfUnits(summary, [unit]));
  return async ({ alert, file, unit, span, lines }) => {
    const classes = injectionsIn(alert, lines.slice(span.startLine - 1, span.endLine).join("\n"));
    const itemsThrough = (path: string, within: Span) =>
      (stepsIn.get(path) ?? []).flatMap(({ line, one }) =>
        holds(within, line) && classes.some((flawClass) => one.item.cwe.includes(cweOf(flawClass))) ? one : [],
      );
    const isOfClass = ({ flawClass }: TracedSink) => classes.includes(flawClass);
    const own = (sinksIn.get(file.path) ?? []).filter((sink) => isOfClass(sink) && holds(unit, sink.line));
    const atEnds = alert.ends.map((end) => sinksAt(end).filter(isOfClass));
    // That some of an alert's sinks are safe says nothing of one that kenscan does not know.
    const named = atEnds.every(({ length }) => length) ? atEnds.flat() : [];
    const meant = atEnds.length ? named : sinksMeant(span, own, lines);
    const { summary } = file as WebAnalysis;
    const passing = itemsThrough(file.path, span);
    // A scanner that was told that a wrapper is a sink reports its declaration, and its flow ends at the call.
    const { path, region: { startLine = 0 } = {} } = alert.lastStep ?? {};
    if (path && !passing.length && declaresParameter(summary, span))
      passing.push(...itemsThrough(path, { startLine, endLine: startLine }));
    const { sink, ...weight } = classes.length
      ? weighSinks(passing, meant)
      : { ...unjudged("kenscan has no evidence on this kind of flaw"), sink: undefined };
    const words = sink?.flows.length ? [wordsOfFlow(sink.flows[0])] : wordsIn(summary, unit);
    const isPrecedent = (at: number) =>
      classes.some((one) => injection && flawClassOf(injection.precedents[at]) === one);
    const [nearness] = await zones.nearnessOf(words, isPrecedent);
    const isOpen = weight.verdict === "unsure" && weight.evidence === "none";
    // An item that rests on a guess has the guess's zone.
    const item = passing.at(0)?.item;
    return {
      ...((isOpen && weighPaths(alert, classes)) || weight),
      ...describe(nearness, injection?.precedents),
      ...(item && { zone: item.zone, distance: item.distance, isGuess: restsOnGuess(item) }),
    };
  };
}

/** Scans the files that the alerts lie in, and weighs each alert against what that shows. */
export async function assess(
  alerts: readonly Alert[],
  pack: Equipped,
  packDirectory: string,
  options: Omit<DecideOptions, "review" | "all">,
): Promise<Assessed[]> {
  const { cwd, progress } = options;
  const reasons = alerts.map((alert) => whyNotRead(alert, cwd));
  const byPath = groupBy(
    alerts.filter((_, at) => !reasons[at]),
    ({ place }) => place.path as string,
  );
  const neighboursAt = new Map(
    [...byPath].map(([path, some]) => [path, Int32Array.from(some, ({ place }) => place.region.startLine ?? 0)]),
  );
  const job = { packDirectory, options: { cwd, classify: true, place: false, neighboursAt } };
  const analyser = new Analyser(pack, job.options);
  const outcomes = await byLanguage(
    await filesToRead([...byPath.keys()], cwd),
    { cwd },
    {
      c: (some) => analyseAll(some, analyser, job, progress),
      web: (some) => summariseAll(some, pack, options),
    },
  );
  const files = outcomes.filter((outcome) => "units" in outcome);
  const linked = link(files, pack, { threshold: options.threshold, tree: partialTreeOf(files, cwd) });
  const decisions = await decideAll(linked, pack, {
    ...options,
    review: 0,
    all: false,
    zoneIndex: analyser.zoneIndex,
    readManifest: manifestsOnDisk(cwd, ["."]),
  });
  decisions.decided.sort((a, b) => (b.item.confidence ?? -1) - (a.item.confidence ?? -1));

  const siteOf = siteFinder(outcomes, decisions.gaps, cwd);
  const sites = alerts.map((alert, at) => reasons[at] ?? siteOf(alert));
  // A neural encoder runs on this thread alone, and a result with an offset had no line until now.
  const unplaced = new Set(
    sites.flatMap((site) =>
      typeof site === "string" || isWebAnalysis(site.file) || site.unit.surroundings ? [] : site.unit,
    ),
  );
  if (unplaced.size) {
    const zoneIndex = analyser.zoneIndex ?? new ZoneIndex(await openEncoder(pack.encoder, options), pack.geometry);
    for await (const { unit, surroundings } of placeUnits(files, (one) => unplaced.has(one), zoneIndex, options))
      unit.surroundings = surroundings;
  }

  const [inC, inWeb] = [functionAssessor(pack, decisions), flowAssessor(pack, decisions, files, options)];
  const assessed: Assessed[] = [];
  for (const site of sites) {
    if (typeof site === "string") assessed.push(unjudged(site));
    else assessed.push({ ...(await (isWebAnalysis(site.file) ? inWeb : inC)(site)), function: site.unit.name, site });
  }
  return assessed;
}
