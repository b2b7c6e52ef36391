import type { Skipped } from "../code/discover.js";
import { classifierStrength } from "../detect/classifier.js";
import type { JudgedSlice } from "../detect/injection/model.js";
import { lexicalEncoder } from "../encode/lexical.js";
import { type EncoderOptions, openEncoder } from "../encode/open.js";
import { loadEngine } from "../math/runtime.js";
import { Surveyor } from "../pack/surveyor.js";
import type { Equipped } from "../pack/tuned.js";
import type { Progress } from "../system/progress.js";
import { Copies, markSuperseded } from "./copies.js";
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
  /** Findings in the order of the files, and review items most suspicious first. */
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
    .sort((a, b) => scoreOf(b) - scoreOf(a))
    .slice(0, wanted);
}

/** Turns what the detectors saw in each file into findings and review items. */
export async function decideAll(
  files: readonly JudgedFile[],
  pack: Equipped,
  options: DecideOptions,
): Promise<Decisions> {
  const { threshold, cve } = options;
  const copies = new Copies(files, pack.precedents);
  markSuperseded(files, copies, pack.precedents);
  if (cve) {
    const own = precedentsOfCve(cve, pack.precedents);
    for (const unit of files.flatMap(({ units }) => units))
      unit.unfixed = unit.unfixed.filter(({ precedent }) => own.has(precedent));
  }

  if (pack.models.pairs && (options.review || options.all))
    await (await import("./classify.js")).classifyWith(pack.models.pairs, files, options);

  const decisions: Decisions = { decided: [], slices: [], copies, skipped: [] };
  const ranks = new Map(mostSuspicious(files, options.review).map((unit, rank) => [unit, rank]));
  const isWanted = (unit: JudgedUnit) =>
    !unit.untouched &&
    Boolean(unit.unfixed.length || unit.lostGuard || ranks.has(unit) || (options.all && !unit.placement));
  if (files.some(({ units }) => units.some(isWanted))) {
    const isLexical = pack.encoder.kind === "lexical";
    if (!isLexical) decisions.engine = (await loadEngine()).name;
    const surveyor =
      options.surveyor ??
      new Surveyor(isLexical ? lexicalEncoder : await openEncoder(pack.encoder, options), pack.geometry);
    for await (const surveyed of surveyUnits(files, isWanted, surveyor, options)) {
      const { file, unit, surroundings } = surveyed;
      unit.placement = { zone: surroundings.zone, distance: surroundings.distance };
      decisions.decided.push(
        ...itemsOf({ ...surveyed, listed: ranks.has(unit), library: copies.of(file.path) }, pack, threshold),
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

  const rankOf = ({ item, unit }: DecidedItem) => (item.detector === "classifier" ? (ranks.get(unit) as number) : -1);
  const bySuspicion = (a: DecidedItem, b: DecidedItem) =>
    rankOf(a) - rankOf(b) || (b.item.confidence ?? -1) - (a.item.confidence ?? -1);
  const withOutcome = (wanted: DecidedItem["outcome"]) => decisions.decided.filter(({ outcome }) => outcome === wanted);
  return { ...decisions, decided: [...withOutcome("finding"), ...withOutcome("review").sort(bySuspicion)] };
}
