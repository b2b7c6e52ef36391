import { resolve } from "node:path";
import type { Language } from "../code/languages.js";
import { readSource } from "../code/source.js";
import { Unjudgeable } from "../code/unit.js";
import { classify, type Opinion } from "../detect/classifier.js";
import { KnownFixMatcher, type UnitMatches } from "../detect/known-fix/matcher.js";
import { lexicalEncoder } from "../encode/lexical.js";
import type { Placement } from "../geometry/geometry.js";
import { sum } from "../math/statistics.js";
import type { Pack } from "../pack/pack.js";
import { Surveyor } from "../pack/surveyor.js";

export interface JudgedUnit extends UnitMatches {
  name: string | null;
  startLine: number;
  endLine: number;
  /** Its size, as a measure of the work that it takes. */
  tokens: number;
  opinion?: Opinion;
  placement?: Placement;
}

export interface JudgedFile {
  path: string;
  language: Language;
  units: JudgedUnit[];
}

export type FileOutcome = JudgedFile | { path: string; reason: string } | { path: string; binary: true };

export interface JudgeOptions {
  cwd: string;
  /** Whether the classifier's opinion is wanted. */
  classify: boolean;
}

/** Runs the detectors on one file at a time. What it returns is small, and can cross between threads. */
export class Judge {
  readonly #matcher: KnownFixMatcher;
  /** Only where placing a unit costs less than reading it a second time. */
  readonly surveyor?: Surveyor;

  constructor(
    private readonly pack: Pack,
    private readonly options: JudgeOptions,
  ) {
    this.#matcher = new KnownFixMatcher(pack.signatures, pack.precedents);
    if (pack.encoder.kind === "lexical") this.surveyor = new Surveyor(lexicalEncoder, pack.geometry);
  }

  async judge(path: string): Promise<FileOutcome> {
    const { surveyor, options } = this;
    try {
      const source = await readSource(resolve(options.cwd, path));
      if (!source) return { path, binary: true };
      const matches = this.#matcher.match(source.units);
      const placements = await surveyor?.place(source.units.map((unit) => surveyor.prepare(unit)));
      const units = source.units.map((unit, index) => ({
        name: unit.name,
        startLine: unit.startLine,
        endLine: unit.endLine,
        tokens: sum(unit.statements.map(({ length }) => length)),
        ...matches[index],
        opinion: options.classify ? classify(this.pack.classifier, unit) : undefined,
        placement: placements?.[index],
      }));
      return { path, language: source.language, units };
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
