import { type Language, webLanguageOf } from "../code/languages.js";
import { parseSource } from "../code/source.js";
import { holds, type Unit, Unjudgeable } from "../code/unit.js";
import { type Program, qualifiedName, type Routine } from "../code/web/program.js";
import { classify, type Opinion } from "../detect/classifier.js";
import type { InjectionModel } from "../detect/injection/model.js";
import { KnownFixMatcher, type UnitMatches } from "../detect/known-fix/matcher.js";
import { type FeatureSet, toFeatureSet } from "../encode/encoder.js";
import { featuresOfName, lexicalEncoder } from "../encode/lexical.js";
import { Geometry, type Placement, type Surroundings } from "../geometry/geometry.js";
import { sha256 } from "../math/hash.js";
import { sum } from "../math/statistics.js";
import type { Pack } from "../pack/pack.js";
import { Surveyor } from "../pack/surveyor.js";
import { unique } from "../system/collections.js";

import type { Item } from "./result.js";
import { bytesOf, type Sources } from "./sources.js";

export interface JudgedUnit extends UnitMatches {
  name: string | null;
  startLine: number;
  endLine: number;
  /** Its size, as a measure of the work that it takes. */
  tokens: number;
  opinion?: Opinion;
  placement?: Placement;
  surroundings?: Surroundings;
  /** In a change: it is the same on both sides; or it has lost a guard. */
  untouched?: boolean;
  lostGuard?: { line: number; removed: NonNullable<Item["removed"]> };
}

export interface JudgedFile {
  path: string;
  language: Language;
  units: JudgedUnit[];
  /** For C and C++: of the bytes that were judged. */
  digest?: string;
  /** For a web language. Its slices cross files, so they are made once all are read. */
  program?: Program;
}

export type FileOutcome =
  JudgedFile | { path: string; reason: string } | { path: string; leftOut: "binary" | "minified" };

export interface JudgeOptions extends Sources {
  /** Whether every unit is wanted in a zone, where that is cheap. */
  place: boolean;
  /** By path, the lines whose units are wanted with their neighbours, where that is cheap. */
  surveyAt?: ReadonlyMap<string, Int32Array>;
  /** Whether the classifier's opinion is wanted. */
  classify: boolean;
}

/** A routine without a slice is placed by its own names. */
export async function wordsOfRoutine({ body }: Routine): Promise<FeatureSet> {
  const { namesIn } = await import("../code/web/source.js");
  return toFeatureSet([...namesIn(body)].flatMap(featuresOfName));
}

/** Runs the detectors on one file at a time. What it returns is small, and can cross between threads. */
export class Judge {
  #matcher?: KnownFixMatcher;
  #webGeometry?: Geometry;
  /** Only where placing a unit costs less than reading it a second time. */
  readonly surveyor?: Surveyor;

  constructor(
    private readonly pack: Pack,
    private readonly options: JudgeOptions,
  ) {
    if (pack.encoder.kind === "lexical") this.surveyor = new Surveyor(lexicalEncoder, pack.geometry);
  }

  /** Until a slice says more, a unit has no score. */
  async #readWeb(path: string): Promise<FileOutcome> {
    const { parseWebSource } = await import("../code/web/source.js");
    const program = await parseWebSource(path, bytesOf(path, this.options));
    if (typeof program === "string") return { path, leftOut: program };
    const routines = [...program.routines.filter(({ nested }) => !nested), program.topLevel];
    this.#webGeometry ??= new Geometry((this.pack.injection as InjectionModel).geometry);
    const placements = await this.#webGeometry.place(
      await Promise.all(routines.map(async (routine) => [await wordsOfRoutine(routine)])),
    );
    const units = routines.map((routine, index) => {
      const { startLine, endLine } = routine;
      const name = routine === program.topLevel ? null : qualifiedName(routine);
      const opinion = { score: 0, suspicion: 0, startLine, endLine };
      return {
        name,
        startLine,
        endLine,
        tokens: 0,
        unfixed: [],
        fixed: [],
        unclear: [],
        opinion,
        placement: placements[index],
      };
    });
    return { path, language: program.language, units, program };
  }

  async #survey(path: string, units: readonly Unit[]): Promise<Map<Unit, Surroundings>> {
    const [{ surveyor }, lines] = [this, this.options.surveyAt?.get(path)];
    if (!surveyor || !lines) return new Map();
    // Top-level code comes last, so a function wins.
    const unitAt = (line: number) => units.find((unit) => holds(unit, line)) ?? [];
    const wanted = unique([...lines].flatMap(unitAt));
    const surroundings = await surveyor.survey(wanted.map((unit) => surveyor.prepare(unit)));
    return new Map(wanted.map((unit, at) => [unit, surroundings[at]]));
  }

  async judge(path: string): Promise<FileOutcome> {
    const { surveyor, options } = this;
    try {
      if (webLanguageOf(path)) return await this.#readWeb(path);
      const bytes = bytesOf(path, options);
      const source = await parseSource(path, bytes);
      if (!source) return { path, leftOut: "binary" };
      this.#matcher ??= new KnownFixMatcher(this.pack.signatures, this.pack.precedents);
      const matches = this.#matcher.match(source.units);
      const placements = options.place ? await surveyor?.place(source.units.map((unit) => surveyor.prepare(unit))) : [];
      const surroundings = await this.#survey(path, source.units);
      const units = source.units.map((unit, index) => ({
        name: unit.name,
        startLine: unit.startLine,
        endLine: unit.endLine,
        tokens: sum(unit.statements.map(({ length }) => length)),
        ...matches[index],
        opinion: options.classify ? classify(this.pack.classifier, unit) : undefined,
        placement: placements?.[index],
        surroundings: surroundings.get(unit),
      }));
      return { path, language: source.language, units, digest: sha256(bytes) };
    } catch (error) {
      if (error instanceof Unjudgeable) return { path, reason: error.message };
      throw error;
    }
  }

  async judgeEach(paths: readonly string[]): Promise<FileOutcome[]> {
    const outcomes: FileOutcome[] = [];
    for (const path of paths) outcomes.push(await this.judge(path));
    return outcomes;
  }
}
