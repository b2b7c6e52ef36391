import { pathToFileURL } from "node:url";
import { sum } from "../../math/statistics.js";
import { sizesOf } from "../../source/sources.js";
import { chunks, range } from "../../system/collections.js";
import { usableCpus } from "../../system/cpus.js";
import { packagePath } from "../../system/package.js";
import type { Progress } from "../../system/progress.js";
import type { Analyser, FileOutcome } from "./analyser.js";
import type { ThreadData } from "./thread.js";

// Each thread opens the pack for itself, which takes memory and as long as analysing this much source.
const BYTES_PER_THREAD = 2 * 2 ** 20;
const MAX_THREADS = 4;
const FILES_AT_ONCE = 8;
const BATCHES_PER_THREAD = 3;

/** Analyses the files on this thread and, for a large tree, on others too. Outcomes are in the order of `paths`. */
export async function analyseAll(
  paths: string[],
  analyser: Analyser,
  data: ThreadData,
  progress: Progress,
): Promise<FileOutcome[]> {
  const sizes = sizesOf(paths, data.options.cwd);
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
    return analyser.analyseEach(batch);
  };

  const helpers = Math.min(usableCpus(), MAX_THREADS, Math.ceil(total / BYTES_PER_THREAD)) - 1;
  if (helpers < 1 || paths.length <= FILES_AT_ONCE) await drain(analyseHere);
  else {
    const { Tinypool } = await import("tinypool");
    const pool = new Tinypool({
      filename: pathToFileURL(packagePath("dist/scan/analyse/thread.js")).href,
      minThreads: helpers,
      maxThreads: helpers,
      // Further batches wait at each thread, so that none idles while this one is busy.
      concurrentTasksPerWorker: BATCHES_PER_THREAD,
      execArgv: [],
    });
    try {
      await Promise.all([
        ...range(BATCHES_PER_THREAD * helpers).map(() => drain((batch) => pool.run({ paths: batch, data }))),
        drain(analyseHere),
      ]);
    } finally {
      await pool.destroy();
    }
  }
  return paths.map((path) => outcomes.get(path) as FileOutcome);
}
