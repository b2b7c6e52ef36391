import { classify } from "../../detectors/classifier/linear.js";
import { fingerprintOf } from "../../detectors/components/hashes.js";
import { KnownFixMatcher, type UnitMatches } from "../../detectors/known-fix/matcher.js";
import type { Placement, Surroundings } from "../../embedding/geometry/geometry.js";
import { lexicalEncoder } from "../../embedding/lexical.js";
import { ZoneIndex } from "../../embedding/zone-index.js";
import { parseSource } from "../../languages/c/source.js";
import { sha256 } from "../../math/hash.js";
import { sum } from "../../math/statistics.js";
import type { Pack } from "../../pack/pack.js";
import { type SharedReads, shareReads } from "../../pack/part-file.js";
import { librariesIn } from "../../pack/store.js";
import { bytesOf, type Sources } from "../../source/sources.js";
import { holds, type Unit } from "../../source/unit.js";
import { unique } from "../../system/collections.js";
import type { FileAnalyser, FileOutcome } from "./outcome.js";
import { isInSample } from "./sample.js";

export interface AnalyseOptions extends Sources {
  /** Whether every unit is wanted in a zone, where that is cheap. */
  place: boolean;
  /** With `place`: only one unit in this many. */
  interval?: number;
  /** By path, the lines whose units are wanted with their neighbours, where that is cheap. */
  neighboursAt?: ReadonlyMap<string, Int32Array>;
  /** Likewise the units that lack a fix. Found here, their neighbours are shared out among threads, and cached. */
  neighboursOfMatches?: boolean;
  /** Whether the classifier's opinion is wanted. */
  classify: boolean;
}

/** Runs the detectors on one file of C or C++ at a time. What it returns is small, and can cross between threads. */
export class Analyser implements FileAnalyser {
  #matcher?: KnownFixMatcher;
  /** Only where placing a unit costs less than reading it a second time. */
  readonly zoneIndex?: ZoneIndex;

  constructor(
    private readonly pack: Pack,
    private readonly options: AnalyseOptions,
  ) {
    if (pack.encoder.kind === "lexical") this.zoneIndex = new ZoneIndex(lexicalEncoder, pack.geometry);
  }

  #openMatcher(): KnownFixMatcher {
    this.#matcher ??= new KnownFixMatcher(this.pack.signatures, this.pack.precedents);
    return this.#matcher;
  }

  shareReads(): SharedReads {
    return shareReads(() => {
      this.#openMatcher();
      librariesIn(this.pack).parts.fingerprints();
      void this.zoneIndex?.geometry;
    });
  }

  async #placementsIn(path: string, units: readonly Unit[]): Promise<Map<Unit, Placement>> {
    const [{ zoneIndex }, { place, interval = 1 }] = [this, this.options];
    const wanted = place ? units.filter(({ name }) => isInSample(path, name, interval)) : [];
    if (!zoneIndex || !wanted.length) return new Map();
    const placements = await zoneIndex.place(wanted.map((unit) => zoneIndex.prepare(unit)));
    return new Map(wanted.map((unit, at) => [unit, placements[at]]));
  }

  async #surroundingsIn(
    path: string,
    units: readonly Unit[],
    matches: readonly UnitMatches[],
  ): Promise<Map<Unit, Surroundings>> {
    const [{ zoneIndex }, { neighboursAt, neighboursOfMatches }] = [this, this.options];
    // Top-level code comes last, so a function wins.
    const unitAt = (line: number) => units.find((unit) => holds(unit, line)) ?? [];
    const wanted = unique([
      ...[...(neighboursAt?.get(path) ?? [])].flatMap(unitAt),
      ...(neighboursOfMatches ? units.filter((_, at) => matches[at].unfixed.length) : []),
    ]);
    if (!zoneIndex || !wanted.length) return new Map();
    const surroundings = await zoneIndex.surroundingsOf(wanted.map((unit) => zoneIndex.prepare(unit)));
    return new Map(wanted.map((unit, at) => [unit, surroundings[at]]));
  }

  async analyse(path: string): Promise<FileOutcome> {
    const { options } = this;
    const bytes = bytesOf(path, options);
    const source = await parseSource(path, bytes);
    if (!source) return { path, leftOut: "binary" };
    const matches = this.#openMatcher().match(source.units);
    const placements = await this.#placementsIn(path, source.units);
    const surroundings = await this.#surroundingsIn(path, source.units, matches);
    const units = source.units.map((unit, index) => ({
      name: unit.name,
      startLine: unit.startLine,
      endLine: unit.endLine,
      tokens: sum(unit.statements.map(({ length }) => length)),
      fingerprint: fingerprintOf(unit),
      ...matches[index],
      opinion: options.classify ? classify(this.pack.classifier, unit) : undefined,
      placement: placements.get(unit),
      surroundings: surroundings.get(unit),
    }));
    const libraries = librariesIn(this.pack);
    const mayBeCopied = units.some(({ fingerprint }) => fingerprint && libraries.occurrencesOf(fingerprint).length);
    const windows = mayBeCopied ? libraries.windowSet().hitsIn(source.tokens) : undefined;
    return { path, language: source.language, units, mayBeCopied, windows, digest: sha256(bytes) };
  }
}
