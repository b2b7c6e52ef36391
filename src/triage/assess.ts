import { flowWords } from "../detectors/injection/classifier.js";
import type { InjectionModel } from "../detectors/injection/model.js";
import { referenceTo } from "../detectors/item.js";
import type { Precedent } from "../detectors/precedent.js";
import { Geometry, type Surroundings } from "../embedding/geometry/geometry.js";
import type { Proximity } from "../embedding/geometry/proximity.js";
import { openEncoder } from "../embedding/open.js";
import { ZoneIndex } from "../embedding/zone-index.js";
import { INJECTIONS } from "../languages/slicer/web/dialect.js";
import type { Routine } from "../languages/slicer/web/program.js";
import { rounded } from "../math/statistics.js";
import type { Equipped } from "../pack/tuned.js";
import { Analyser, wordsOfRoutine } from "../scan/analyse/analyser.js";
import { analyseAll } from "../scan/analyse/threads.js";
import { type DecideOptions, type Decisions, decideAll } from "../scan/decide/decide.js";
import { placeUnits } from "../scan/decide/placement.js";
import { link } from "../scan/link.js";
import { holds } from "../source/unit.js";
import { groupBy } from "../system/collections.js";
import type { Alert } from "./alerts.js";
import { injectionIn } from "./kinds.js";
import type { Assessment } from "./result.js";
import { filesToRead, type Site, siteFinder, whyNotRead } from "./sites.js";
import { weighFunction, weighSlices } from "./weigh.js";

export type Assessed = Omit<Assessment, "rank"> & { site?: Site };
type Assessor = (site: Site) => Promise<Assessed>;

function unjudged(reason: string): Assessed {
  return { verdict: "unjudged", evidence: "none", reason };
}

function describe({ zone, distance, proximity, neighbours }: Surroundings, precedents: readonly Precedent[]) {
  const measures = Object.entries(proximity).map(([name, value]) => [name, rounded(value)]);
  return {
    zone,
    distance: rounded(distance),
    proximity: Object.fromEntries(measures) as Proximity,
    precedent: referenceTo(precedents[neighbours[0].precedent]),
  };
}

function functionAssessor({ precedents }: Equipped, { decided }: Decisions): Assessor {
  const itemsIn = groupBy(decided, ({ unit }) => unit);
  return async ({ alert, unit, span }) => {
    const items = itemsIn.get(unit) ?? [];
    const fixed = unit.fixed.map((index) => referenceTo(precedents[index]));
    return {
      ...weighFunction(alert, span, items, fixed),
      suspicion: unit.opinion?.suspicion,
      ...describe(unit.surroundings as Surroundings, precedents),
      ...(items[0] && { precedent: items[0].item.precedents[0] }),
    };
  };
}

function sliceAssessor(model: InjectionModel, { decided, slices }: Decisions): Assessor {
  const crossings = decided.flatMap((one) => (one.item.trace ?? []).map((step) => ({ ...step, one })));
  const stepsIn = groupBy(crossings, ({ path }) => path);
  const slicesIn = groupBy(slices, ({ slice }) => slice.sink.step.path);
  const geometry = new Geometry(model.geometry);
  return async ({ alert, file: { path, program }, unit, span, lines }) => {
    const injection = injectionIn(alert);
    const passing = (stepsIn.get(path) ?? []).flatMap(({ line, one }) =>
      injection && holds(span, line) && one.item.cwe.includes(INJECTIONS[injection]) ? one : [],
    );
    const own = (slicesIn.get(path) ?? []).filter(({ slice }) => holds(unit, slice.sink.step.line));
    const { slice, ...weight } = injection
      ? weighSlices(injection, span, passing, own, lines)
      : { ...unjudged("kenscan has no evidence on this kind of flaw"), slice: undefined };
    const routine = program?.routines.find(({ startLine }) => startLine === unit.startLine) ?? program?.topLevel;
    const words = slice?.opinion ? flowWords(slice.opinion.flow) : await wordsOfRoutine(routine as Routine);
    return { ...weight, ...describe((await geometry.surroundingsOf([[words]]))[0], model.precedents) };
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
  const reasons = alerts.map((alert) => whyNotRead(alert, pack));
  const byPath = groupBy(
    alerts.filter((_, at) => !reasons[at]),
    ({ place }) => place.path as string,
  );
  const neighboursAt = new Map(
    [...byPath].map(([path, some]) => [path, Int32Array.from(some, ({ place }) => place.region.startLine ?? 0)]),
  );
  const data = { packDirectory, options: { cwd, classify: true, place: false, neighboursAt } };
  const analyser = new Analyser(pack, data.options);
  const outcomes = await analyseAll(await filesToRead([...byPath.keys()], cwd), analyser, data, progress);
  const files = outcomes.filter((outcome) => "units" in outcome);
  const decisions = await decideAll(link(files, pack), pack, {
    ...options,
    review: 0,
    all: false,
    zoneIndex: analyser.zoneIndex,
  });
  decisions.decided.sort((a, b) => (b.item.confidence ?? -1) - (a.item.confidence ?? -1));

  const siteOf = siteFinder([...outcomes, ...decisions.skipped], cwd);
  const sites = alerts.map((alert, at) => reasons[at] ?? siteOf(alert));
  // A neural encoder runs on this thread alone, and a result with an offset had no line until now.
  const unplaced = new Set(
    sites.flatMap((site) => (typeof site === "string" || site.file.program || site.unit.surroundings ? [] : site.unit)),
  );
  if (unplaced.size) {
    const zoneIndex = analyser.zoneIndex ?? new ZoneIndex(await openEncoder(pack.encoder, options), pack.geometry);
    for await (const { unit, surroundings } of placeUnits(files, (one) => unplaced.has(one), zoneIndex, options))
      unit.surroundings = surroundings;
  }

  const [inC, inWeb] = [functionAssessor(pack, decisions), pack.injection && sliceAssessor(pack.injection, decisions)];
  const assessed: Assessed[] = [];
  for (const site of sites) {
    if (typeof site === "string") assessed.push(unjudged(site));
    else assessed.push({ ...(await ((site.file.program && inWeb) || inC)(site)), function: site.unit.name, site });
  }
  return assessed;
}
