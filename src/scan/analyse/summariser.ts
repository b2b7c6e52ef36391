import type { UnitAnalysis } from "../../detectors/analysis.js";
import { functionsIn, qualifiedName } from "../../detectors/injection/functions.js";
import { wordsOfUnits } from "../../detectors/injection/words.js";
import { InjectionZones } from "../../detectors/injection/zones.js";
import type { GeometryModel } from "../../embedding/geometry/geometry.js";
import { readWebSource, type WebSource } from "../../languages/web-source.js";
import { sha256 } from "../../math/hash.js";
import { bytesOf, type Sources } from "../../source/sources.js";
import { EMPTY } from "../../system/collections.js";
import type { FileAnalyser, FileOutcome } from "./outcome.js";
import { packed } from "./packed.js";
import { entryNameOf, storeSummary } from "./summary-cache.js";

/** All that summarising needs of the pack is its geometry for injection. */
export interface SummariseOptions extends Pick<Sources, "cwd" | "given"> {
  geometry?: GeometryModel;
  /** Where to keep each result. */
  cacheFolder?: string;
}

/** Summarises one file of a web language at a time. What it returns is packed, holds no syntax, and can cross between threads. */
export class Summariser implements FileAnalyser {
  readonly #zones: InjectionZones;

  constructor(private readonly options: SummariseOptions) {
    this.#zones = new InjectionZones(options.geometry);
  }

  /** Until a flow says more, a unit has the score 0 and is placed by its own names. Top-level code comes last. */
  async #unitsOf({ summary, lastLine }: WebSource): Promise<UnitAnalysis[]> {
    const outermost = functionsIn(summary).filter(({ isNested }) => !isNested);
    const spans = [
      ...outermost.map((fn) => ({ name: qualifiedName(fn), startLine: fn.startLine, endLine: fn.endLine })),
      { name: null, startLine: 1, endLine: lastLine },
    ];
    const placements = await this.#zones.place(wordsOfUnits(summary, spans));
    return spans.map(({ name, startLine, endLine }, at) => ({
      name,
      startLine,
      endLine,
      tokens: 0,
      unfixed: EMPTY,
      fixed: EMPTY,
      unclear: EMPTY,
      opinion: { score: 0, suspicion: 0, startLine, endLine },
      placement: placements[at],
    }));
  }

  async analyse(path: string): Promise<FileOutcome> {
    const bytes = bytesOf(path, this.options);
    const source = await readWebSource(path, bytes);
    if (typeof source === "string") return { path, leftOut: source };
    const { language, summary, size, scripts, lost, isReleased } = source;
    const file = packed({
      path,
      language,
      summary,
      size,
      scripts,
      lost,
      isReleased,
      digest: sha256(bytes),
      units: await this.#unitsOf(source),
    });
    if (this.options.cacheFolder) storeSummary(this.options.cacheFolder, entryNameOf(path, bytes), file);
    return file;
  }
}
