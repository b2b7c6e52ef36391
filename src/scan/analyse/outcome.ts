import type { FileAnalysis } from "../../detectors/analysis.js";
import type { SharedReads } from "../../pack/part-file.js";
import { languageOf } from "../../source/languages.js";
import { type Sources, webLanguageAt } from "../../source/sources.js";
import { Unjudgeable } from "../../source/unit.js";

export type FileOutcome =
  FileAnalysis | { path: string; reason: string } | { path: string; leftOut: "binary" | "minified" };

export interface FileAnalyser {
  /** Throws `Unjudgeable` for a file that is unreadable or past a limit. */
  analyse(path: string): Promise<FileOutcome>;
  /** Reads now the large parts of the pack that other threads will need too. */
  shareReads?(): SharedReads;
}

export async function analyseEach(paths: readonly string[], analyser: FileAnalyser): Promise<FileOutcome[]> {
  const outcomes: FileOutcome[] = [];
  for (const path of paths) {
    try {
      outcomes.push(await analyser.analyse(path));
    } catch (error) {
      if (!(error instanceof Unjudgeable)) throw error;
      outcomes.push({ path, reason: error.message });
    }
  }
  return outcomes;
}

/** Analyses C and C++ in one way and the web languages in another. Outcomes are in the order of `paths`. */
export async function byLanguage(
  paths: readonly string[],
  sources: Sources,
  analyse: Record<"c" | "web", (paths: string[]) => Promise<FileOutcome[]>>,
): Promise<FileOutcome[]> {
  const ofC = new Set(paths.filter((path) => languageOf(path) && !webLanguageAt(path, sources)));
  const inC = await analyse.c([...ofC]);
  const inWeb = await analyse.web(paths.filter((path) => !ofC.has(path)));
  const byPath = new Map([...inC, ...inWeb].map((outcome) => [outcome.path, outcome]));
  return paths.map((path) => byPath.get(path) as FileOutcome);
}
