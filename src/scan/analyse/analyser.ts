import type { FileAnalysis } from "../../detectors/analysis.js";
import { classify } from "../../detectors/classifier/linear.js";
import type { InjectionModel } from "../../detectors/injection/model.js";
import { KnownFixMatcher } from "../../detectors/known-fix/matcher.js";
import { type FeatureSet, toFeatureSet } from "../../embedding/encoder.js";
import { Geometry, type Surroundings } from "../../embedding/geometry/geometry.js";
import { featuresOfName, lexicalEncoder } from "../../embedding/lexical.js";
import { ZoneIndex } from "../../embedding/zone-index.js";
import { parseSource } from "../../languages/c/source.js";
import { qualifiedName, type Routine } from "../../languages/slicer/web/program.js";
import { sha256 } from "../../math/hash.js";
import { sum } from "../../math/statistics.js";
import type { Pack } from "../../pack/pack.js";
import { webLanguageOf } from "../../source/languages.js";
import { bytesOf, type Sources } from "../../source/sources.js";
import { holds, type Unit, Unjudgeable } from "../../source/unit.js";
import { unique } from "../../system/collections.js";

export type FileOutcome =
  FileAnalysis | { path: string; reason: string } | { path: string; leftOut: "binary" | "minified" };

export interface AnalyseOptions extends Sources {
  /** Whether every unit is wanted in a zone, where that is cheap. */
  place: boolean;
  /** By path, the lines whose units are wanted with their neighbours, where that is cheap. */
  neighboursAt?: ReadonlyMap<string, Int32Array>;
  /** Whether the classifier's opinion is wanted. */
  classify: boolean;
}

/** A routine without a slice is placed by its own names. */
export async function wordsOfRoutine({ body }: Routine): Promise<FeatureSet> {
  const { namesIn } = await import("../../languages/slicer/web/source.js");
  return toFeatureSet([...namesIn(body)].flatMap(featuresOfName));
}

/** Runs the detectors on one file at a time. What it returns is small, and can cross between threads. */
export class Analyser {
  #matcher?: KnownFixMatcher;
  #webGeometry?: Geometry;
  /** Only where placing a unit costs less than reading it a second time. */
  readonly zoneIndex?: ZoneIndex;

  constructor(
    private readonly pack: Pack,
    private readonly options: AnalyseOptions,
  ) {
    if (pack.encoder.kind === "lexical") this.zoneIndex = new ZoneIndex(lexicalEncoder, pack.geometry);
  }

  /** Until a slice says more, a unit has no score. */
  async #readWeb(path: string): Promise<FileOutcome> {
    const { parseWebSource } = await import("../../languages/slicer/web/source.js");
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

  async #surroundingsIn(path: string, units: readonly Unit[]): Promise<Map<Unit, Surroundings>> {
    const [{ zoneIndex }, lines] = [this, this.options.neighboursAt?.get(path)];
    if (!zoneIndex || !lines) return new Map();
    // Top-level code comes last, so a function wins.
    const unitAt = (line: number) => units.find((unit) => holds(unit, line)) ?? [];
    const wanted = unique([...lines].flatMap(unitAt));
    const surroundings = await zoneIndex.surroundingsOf(wanted.map((unit) => zoneIndex.prepare(unit)));
    return new Map(wanted.map((unit, at) => [unit, surroundings[at]]));
  }

  async analyse(path: string): Promise<FileOutcome> {
    const { zoneIndex, options } = this;
    try {
      if (webLanguageOf(path)) return await this.#readWeb(path);
      const bytes = bytesOf(path, options);
      const source = await parseSource(path, bytes);
      if (!source) return { path, leftOut: "binary" };
      this.#matcher ??= new KnownFixMatcher(this.pack.signatures, this.pack.precedents);
      const matches = this.#matcher.match(source.units);
      const placements = options.place
        ? await zoneIndex?.place(source.units.map((unit) => zoneIndex.prepare(unit)))
        : [];
      const surroundings = await this.#surroundingsIn(path, source.units);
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

  async analyseEach(paths: readonly string[]): Promise<FileOutcome[]> {
    const outcomes: FileOutcome[] = [];
    for (const path of paths) outcomes.push(await this.analyse(path));
    return outcomes;
  }
}
