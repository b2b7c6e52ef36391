import { type FileAnalysis, isWebAnalysis, type UnitAnalysis, type WebAnalysis } from "../../detectors/analysis.js";
import { holdersIn } from "../../detectors/injection/holders.js";
import { Identities } from "../../detectors/injection/identity.js";
import { baseName } from "../../detectors/known-fix/outline.js";
import type { TracedSink } from "../../flow/trace/results.js";

function isKnown({ unfixed, fixed, unclear, missingHunks = [] }: UnitAnalysis): boolean {
  return [unfixed, fixed, unclear, missingHunks].some(({ length }) => length > 0);
}

/** What one revision has. It tells a flaw that has moved from one that was mended and another that reads the same. */
export class Revision {
  readonly #files: Map<string, FileAnalysis>;
  readonly #identities: Identities;

  /** `exists` answers for the files that were not analysed. */
  constructor(
    files: readonly FileAnalysis[],
    sinks: readonly TracedSink[],
    private readonly exists: (path: string) => boolean,
  ) {
    this.#files = new Map(files.map((file) => [file.path, file]));
    this.#identities = new Identities(sinks, (path) => (this.#files.get(path) as WebAnalysis).summary);
  }

  hasFunction(path: string, name: string | null): boolean {
    const file = this.#files.get(path);
    if (!file) return this.exists(path);
    if (isWebAnalysis(file)) return holdersIn(file.summary).has(name ?? "");
    return file.units.some((unit) => baseName(unit.name) === baseName(name));
  }

  /** Whether a function of C or C++ still has code that a recorded fix is about, be it mended or not. */
  hasKnownCode(path: string, name: string | null): boolean {
    const namesakes = this.#files.get(path)?.units.filter((unit) => baseName(unit.name) === baseName(name));
    return namesakes?.some((unit) => isKnown(unit)) ?? this.exists(path);
  }

  /** Reached or not. In a file that was not analysed there may be any number. */
  countSinks(path: string, holder: string, cwe: string): number {
    if (!this.#files.has(path)) return this.exists(path) ? Number.POSITIVE_INFINITY : 0;
    return this.#identities.sinksIn(path, holder, cwe).length;
  }
}
