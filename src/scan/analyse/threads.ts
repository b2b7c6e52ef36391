import { sum } from "../../math/statistics.js";
import { sizesOf } from "../../source/sources.js";
import { chunks, range } from "../../system/collections.js";
import type { Progress } from "../../system/progress.js";
import { openPool, usableThreads } from "../threads/pool.js";
import type { Job } from "./job.js";
import { analyseEach, type FileAnalyser, type FileOutcome } from "./outcome.js";

// A thread takes as long to start, and to have its code compiled, as to analyse this much source.
const BYTES_PER_THREAD = { c: 5 * 2 ** 20, web: 2 ** 20 };
const FILES_AT_ONCE = 8;
const BATCHES_PER_THREAD = 3;

/** Analyses the files on this thread and, for a large tree, on others too. Outcomes are in the order of `paths`. */
export async function analyseAll(
  paths: string[],
  analyser: FileAnalyser,
  job: Job,
  progress: Progress,
): Promise<FileOutcome[]> {
  const sizes = sizesOf(paths, job.options.cwd);
  for (const path of paths) sizes.set(path, job.options.given?.get(path)?.length ?? (sizes.get(path) as number));
  const total = sum(sizes.values());
  const batches = chunks(paths, FILES_AT_ONCE);
  const outcomes = new Map<string, FileOutcome>();
  let done = 0;

  const drain = async (analyseBatch: (batch: string[]) => Promise<FileOutcome[]>) => {
    for (const batch of batches) {
      for (const outcome of await analyseBatch(batch)) outcomes.set(outcome.path, outcome);
      done += sum(batch.map((path) => sizes.get(path) ?? 0));
      progress("Scanning", done, total);
    }
  };
  const analyseHere = async (batch: string[]) => {
    // Lets the other threads' answers in, and their next batches out.
    await new Promise(setImmediate);
    return analyseEach(batch, analyser);
  };

  const bytesPerThread = BYTES_PER_THREAD["packDirectory" in job ? "c" : "web"];
  const helpers = Math.min(usableThreads(), Math.ceil(total / bytesPerThread)) - 1;
  if (helpers < 1 || paths.length <= FILES_AT_ONCE) await drain(analyseHere);
  else {
    const pool = await openPool({
      minThreads: helpers,
      maxThreads: helpers,
      // Further batches wait at each thread, so that none idles while this one is busy.
      concurrentTasksPerWorker: BATCHES_PER_THREAD,
      workerData: { ...job, reads: analyser.shareReads?.() },
      // Left to itself, it grows to 48 MB on each thread. The tokens of a C file seldom need that.
      ...("packDirectory" in job && { resourceLimits: { maxYoungGenerationSizeMb: 24 } }),
    });
    try {
      await Promise.all([
        ...range(BATCHES_PER_THREAD * helpers).map(() => drain((batch) => pool.run(batch, { name: "analyse" }))),
        drain(analyseHere),
      ]);
    } finally {
      await pool.destroy();
    }
  }
  return paths.map((path) => outcomes.get(path) as FileOutcome);
}
