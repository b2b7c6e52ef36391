import type { Skipped } from "../code/discover.js";
import { classifierStrength } from "../detect/classifier.js";
import type { JudgedSlice } from "../detect/injection/model.js";
import { type EncoderOptions, openEncoder } from "../encode/open.js";
import { loadEngine } from "../math/runtime.js";
import { rounded } from "../math/statistics.js";
import { Surveyor } from "../pack/surveyor.js";
import type { Equipped } from "../pack/tuned.js";
import type { Progress } from "../system/progress.js";
import { Copies, markSuperseded, sightingsIn } from "./copies.js";
import { precedentsOfCve } from "./cve.js";
import { type DecidedItem, itemsOf } from "./items.js";
import type { JudgedFile, JudgedUnit } from "./judge.js";
import type { Sources } from "./sources.js";
import { surveyUnits } from "./survey.js";

export interface DecideOptions extends Sources, EncoderOptions {
  threshold: number;
  review: number;
  all: boolean;
  cve?: string;
  /** One that is open already. */
  surveyor?: Surveyor;
  progress: Progress;
}

export interface Decisions {
  decided: DecidedItem[];
  slices: JudgedSlice[];
  copies: Copies;
  skipped: Skipped[];
  engine?: string;
}

/** The C and C++ functions that the classifier flags most strongly, in order. */
function mostSuspicious(files: readonly JudgedFile[], wanted: number): JudgedUnit[] {
  const scoreOf = (unit: JudgedUnit) => unit.opinion?.suspicion ?? 0;
  return files
    .flatMap(({ units, program }) =>
      units.filter((unit) => !program && !unit.untouched && unit.name !== null && !unit.unfixed.length),
    )
    .filter((unit) => classifierStrength(scoreOf(unit)))
    .sort((a, b) => rounded(scoreOf(b)) - rounded(scoreOf(a)))
    .slice(0, wanted);
}

/** Turns what the detectors saw in each file into findings and review items. */
export async function decideAll(
  files: readonly JudgedFile[],
  pack: Equipped,
  options: DecideOptions,
): Promise<Decisions> {
  const { threshold, cve } = options;
  const copies = new Copies(sightingsIn(files, pack.precedents));
  markSuperseded(files, pack.precedents);
  if (cve) {
    const own = precedentsOfCve(cve, pack.precedents);
    for (const unit of files.flatMap(({ units }) => units))
      unit.unfixed = unit.unfixed.filter(({ precedent }) => own.has(precedent));
  }

  if (pack.models.pairs && (options.review || options.all))
    await (await import("./classify.js")).classifyWith(pack.models.pairs, files, options);

  const decisions: Decisions = { decided: [], slices: [], copies, skipped: [] };
  const listed = new Set(mostSuspicious(files, options.review));
  const isWanted = (unit: JudgedUnit) =>
    !unit.untouched &&
    Boolean(unit.unfixed.length || unit.lostGuard || listed.has(unit) || (options.all && !unit.placement));
  if (files.some(({ units }) => units.some(isWanted))) {
    if (pack.encoder.kind !== "lexical") decisions.engine = (await loadEngine()).name;
    const surveyor = options.surveyor ?? new Surveyor(await openEncoder(pack.encoder, options), pack.geometry);
    for await (const surveyed of surveyUnits(files, isWanted, surveyor, options)) {
      const { file, unit, surroundings } = surveyed;
      unit.placement = { zone: surroundings.zone, distance: surroundings.distance };
      decisions.decided.push(
        ...itemsOf({ ...surveyed, listed: listed.has(unit), library: copies.of(file.path) }, pack, threshold),
      );
    }
  }
  if (pack.injection && files.some(({ program }) => program)) {
    const { findInjections } = await import("./injections.js");
    const { decided, slices, tooDeep } = await findInjections(files, pack.injection, {
      ...options,
      tuned: pack.models.injection,
    });
    decisions.decided = decisions.decided.concat(decided);
    decisions.slices = slices;
    decisions.skipped = tooDeep.map((path) => ({ path, reason: "code nested too deeply to follow" }));
  }
  return decisions;
}
