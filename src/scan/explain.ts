import { resolve } from "node:path";
import { isWebAnalysis, type UnitAnalysis } from "../detectors/analysis.js";
import { routedOpinions } from "../detectors/classifier/tuned.js";
import type { Component } from "../detectors/components/component.js";
import type { DecidedItem } from "../detectors/detector.js";
import type { BlindSpot } from "../detectors/injection/blind-spot.js";
import type { PrecedentReference } from "../detectors/item.js";
import { referenceTo } from "../detectors/item.js";
import { DEFAULT_THRESHOLD } from "../detectors/policy.js";
import { reread } from "../detectors/reread.js";
import type { Neighbour } from "../embedding/geometry/geometry.js";
import type { Proximity } from "../embedding/geometry/proximity.js";
import { decileOf } from "../embedding/geometry/zones.js";
import { openEncoder } from "../embedding/open.js";
import { ZoneIndex } from "../embedding/zone-index.js";
import type { Place } from "../flow/trace/results.js";
import { openPack } from "../pack/store.js";
import { withModels } from "../pack/tuned.js";
import { discover } from "../source/discover.js";
import { isTestCode } from "../source/test-paths.js";
import { holds } from "../source/unit.js";
import { KenscanError } from "../system/errors.js";
import { silent } from "../system/progress.js";
import { splitLines } from "../system/text.js";
import { Analyser } from "./analyse/analyser.js";
import { analyseEach, byLanguage } from "./analyse/outcome.js";
import { summariseAll } from "./analyse/web.js";
import { trustedReader } from "./change/trusted.js";
import { partialTreeOf } from "./components.js";
import { itemsOf } from "./decide/items.js";
import { link } from "./link.js";
import type { Item, UnitResult } from "./result.js";
import { type ScanOptions, scan } from "./scan.js";
import { readSettings } from "./settings.js";

export interface Explanation extends UnitResult {
  outcome: "finding" | "review" | "neither";
  items: Omit<DecidedItem, "unit">[];
  blindSpots: BlindSpot[];
  /** Recorded fixes that the unit already has. */
  fixed: PrecedentReference[];
  /** Of its distance among the calibration data, from 1 to 10. This and the rest are for C and C++. */
  decile?: number;
  /** The copied libraries that the file shows, each with only the CVEs of the items. */
  components?: Component[];
  proximity?: Proximity;
  nearest?: (PrecedentReference & Pick<Neighbour, "side" | "distance">)[];
}

export type ExplainOptions = Pick<
  ScanOptions,
  "cwd" | "pack" | "threshold" | "injectionThreshold" | "encoder" | "classifier" | "cache" | "progress"
>;

/** Data may come from any other file, so this scans the whole working directory. A test is listed only if it is scanned alone. */
async function explainInjections(
  path: string,
  { name, startLine, endLine }: UnitAnalysis,
  options: ExplainOptions,
): Promise<Explanation> {
  const paths = isTestCode(path) ? [path] : [".", path];
  // A blind spot names only one of its places, so those of other units must not stand in for this one's.
  const blindAt = (place: Place) => place.path === path && holds({ startLine, endLine }, place.line);
  const { findings, review, units, blindSpots } = await scan(paths, {
    ...options,
    all: true,
    baseline: false,
    blindAt,
  });
  const inFile = units.filter((unit) => unit.path === path);
  const unit = inFile.find(
    (one) => one.function === name && one.startLine === startLine && one.endLine === endLine,
  ) as UnitResult;
  const isInUnit = (item: Item) => item.path === path && inFile.find((one) => holds(one, item.startLine)) === unit;
  const items = [
    ...findings.filter(isInUnit).map((item) => ({ outcome: "finding" as const, item })),
    ...review.filter(isInUnit).map((item) => ({ outcome: "review" as const, item })),
  ];
  return { ...unit, outcome: items[0]?.outcome ?? "neither", items, blindSpots, fixed: [] };
}

/** Why the unit at a line got its outcome, and what it lies near. */
export async function explain(path: string, line: number, options: ExplainOptions = {}): Promise<Explanation> {
  const { cwd = process.cwd() } = options;
  const settings = await readSettings(cwd, trustedReader(null, cwd));
  const { threshold = settings.threshold ?? DEFAULT_THRESHOLD } = options;
  const pack = await openPack(options.pack ?? settings.pack ?? "default", cwd);
  const [shown] = (await discover([path], { cwd })).files;
  const analyser = new Analyser(pack, { cwd, classify: true, place: true });
  const [file] = await byLanguage(
    shown && resolve(cwd, shown) === resolve(cwd, path) ? [shown] : [],
    { cwd },
    {
      c: (some) => analyseEach(some, analyser),
      web: (some) => summariseAll(some, pack, { cwd, cache: options.cache, progress: silent }),
    },
  );
  if (!file || "leftOut" in file)
    throw new KenscanError(`${path} is not a source file that the pack can read; name one`);
  if ("reason" in file) throw new KenscanError(`${path} cannot be judged: ${file.reason}`);
  // Top-level code comes last, so a function wins.
  const index = file.units.findIndex((one) => holds(one, line));
  if (index < 0) throw new KenscanError(`${path} has no code at line ${line}; name a line inside a function`);

  const unit = file.units[index];
  if (isWebAnalysis(file)) return explainInjections(file.path, unit, options);
  const source = await reread(file, { cwd });
  await withModels(pack, options, async ({ models }) => {
    if (models.pairs) Object.assign(unit, ...(await routedOpinions(models.pairs, [source.units[index]])));
  });
  const zoneIndex = analyser.zoneIndex ?? new ZoneIndex(await openEncoder(pack.encoder, options), pack.geometry);
  const [surroundings] = await zoneIndex.surroundingsOf([zoneIndex.prepare(source.units[index])]);
  const { libraryOf, assessments } = link([file], pack, { threshold, tree: partialTreeOf([file], cwd) });
  const library = libraryOf(file.path);
  const items = itemsOf(
    { file, unit, lines: splitLines(source.text), surroundings, listed: false, library },
    pack,
    threshold,
  );
  const { distance, zone, proximity, neighbours } = surroundings;
  return {
    path: file.path,
    startLine: unit.startLine,
    endLine: unit.endLine,
    function: unit.name,
    outcome: items[0]?.outcome ?? "neither",
    items: items.map(({ outcome, item }) => ({ outcome, item })),
    components: assessments.map(({ component }) => ({
      ...component,
      cves: component.cves.filter(({ id }) => items.some(({ item }) => item.cve.includes(id))),
    })),
    blindSpots: [],
    fixed: unit.fixed.map((precedent) => referenceTo(pack.precedents[precedent])),
    score: unit.opinion?.score as number,
    suspicion: unit.opinion?.suspicion as number,
    zone,
    distance,
    ...(unit.byModel && { byModel: unit.byModel }),
    decile: decileOf(distance, pack.geometry.edges),
    proximity,
    nearest: neighbours
      .filter((neighbour) => neighbour.distance < 1)
      .map(({ precedent, ...place }) => ({ ...referenceTo(pack.precedents[precedent]), ...place })),
  };
}
