import type { Pack } from "../../pack/pack.js";
import type { Sources } from "../../source/sources.js";
import type { Progress } from "../../system/progress.js";
import type { FileOutcome } from "./outcome.js";
import { type PackedAnalysis, unpacked } from "./packed.js";
import type { SummariseOptions } from "./summariser.js";
import { SummaryCache } from "./summary-cache.js";
import { analyseAll } from "./threads.js";

export interface WebOptions extends Sources {
  cache?: boolean;
  progress: Progress;
}

async function summariseAfresh(paths: string[], all: SummariseOptions, progress: Progress): Promise<FileOutcome[]> {
  // Each thread gets a copy of these.
  const wanted = new Set(paths);
  const options = { ...all, given: new Map([...(all.given ?? [])].filter(([path]) => wanted.has(path))) };
  const summariser = new (await import("./summariser.js")).Summariser(options);
  return analyseAll(paths, summariser, { options }, progress);
}

/** Summarises files of the web languages, parsing only those that the cache lacks. Outcomes are in the order of `paths`. */
export async function summariseAll(paths: readonly string[], pack: Pack, options: WebOptions): Promise<FileOutcome[]> {
  if (!paths.length) return [];
  const { cwd, given, progress } = options;
  const geometry = pack.injection?.geometry;
  // An entry holds the zones of its units, which depend on these.
  const scope = [geometry?.references.join(" "), geometry?.fitted, geometry?.edges];
  const cache = options.cache === false ? undefined : new SummaryCache(cwd, scope);
  const outcomes = new Map<string, FileOutcome | undefined>(paths.map((path) => [path, cache?.recall(path, options)]));

  const missing = paths.filter((path) => !outcomes.get(path));
  if (missing.length) {
    const fresh = await summariseAfresh(missing, { cwd, given, geometry, cacheFolder: cache?.folder }, progress);
    for (const outcome of fresh) outcomes.set(outcome.path, outcome);
    cache?.prune();
  }
  const all = [...outcomes.values()] as FileOutcome[];
  return all.map((outcome) => ("units" in outcome ? unpacked(outcome as PackedAnalysis) : outcome));
}
