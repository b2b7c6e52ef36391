import { isWebAnalysis, type UnitAnalysis } from "../../detectors/analysis.js";
import { mostSuspicious, mostSuspiciousUnjudged } from "../../detectors/classifier/flags.js";
import type { InjectionOptions, InjectionOutcome } from "../../detectors/injection/items.js";
import { type EncoderOptions, openEncoder } from "../../embedding/open.js";
import { ZoneIndex } from "../../embedding/zone-index.js";
import { loadEngine } from "../../math/runtime.js";
import type { Equipped } from "../../pack/tuned.js";
import type { Progress } from "../../system/progress.js";
import type { Linked } from "../link.js";
import { itemsOf } from "./items.js";
import { placeUnits } from "./placement.js";
import type { TracingOptions } from "./tracing.js";

export interface DecideOptions extends Omit<InjectionOptions, "tuned">, EncoderOptions, Pick<TracingOptions, "root"> {
  threshold: number;
  review: number;
  all: boolean;
  /** With one, as many functions that a fine-tuned model did not judge are listed as `review` says. */
  hasSecondStage?: boolean;
  /** One that is open already. */
  zoneIndex?: ZoneIndex;
  progress: Progress;
}

export interface Decisions extends InjectionOutcome {
  engine?: string;
}

/** Turns what the detectors saw in each file into findings and review items. */
export async function decideAll(
  { files, libraryOf }: Linked,
  pack: Equipped,
  options: DecideOptions,
): Promise<Decisions> {
  const { threshold } = options;
  if (pack.models.pairs && (options.review || options.all))
    await (await import("../../detectors/classifier/rescore.js")).classifyWith(pack.models.pairs, files, options);

  const decisions: Decisions = { decided: [], unlisted: [], sinks: [], gaps: [], sightings: [] };
  const unjudged = options.hasSecondStage ? mostSuspiciousUnjudged(files, options.review) : [];
  const listed = new Set([...mostSuspicious(files, options.review), ...unjudged]);
  const isWanted = (unit: UnitAnalysis) =>
    !unit.untouched &&
    Boolean(
      unit.unfixed.length ||
        unit.missingHunks ||
        unit.lostGuard ||
        listed.has(unit) ||
        (options.all && !unit.placement),
    );
  if (files.some(({ units }) => units.some(isWanted))) {
    if (pack.encoder.kind !== "lexical") decisions.engine = (await loadEngine()).name;
    const zoneIndex = options.zoneIndex ?? new ZoneIndex(await openEncoder(pack.encoder, options), pack.geometry);
    for await (const placed of placeUnits(files, isWanted, zoneIndex, options)) {
      const { file, unit, surroundings } = placed;
      unit.placement = { zone: surroundings.zone, distance: surroundings.distance };
      decisions.decided.push(
        ...itemsOf({ ...placed, listed: listed.has(unit), library: libraryOf(file.path) }, pack, threshold),
      );
    }
  }
  const inWeb = files.filter(isWebAnalysis);
  if (!inWeb.length) return decisions;
  const { findInjections } = await import("../../detectors/injection/items.js");
  const wrap = (await import("./tracing.js")).tracingWrapper(inWeb, pack, options);
  const injections = await findInjections(inWeb, pack.injection, { ...options, wrap, tuned: pack.models.injection });
  return { ...decisions, ...injections, decided: decisions.decided.concat(injections.decided) };
}
