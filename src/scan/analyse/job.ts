import type { SharedReads } from "../../pack/part-file.js";
import type { AnalyseOptions } from "./analyser.js";
import { analyseEach, type FileAnalyser, type FileOutcome } from "./outcome.js";
import type { SummariseOptions } from "./summariser.js";

export interface CJob {
  packDirectory: string;
  options: AnalyseOptions;
  reads?: SharedReads;
}

/** What the threads of one pool do with each file. */
export type Job = CJob | { options: SummariseOptions };

/** Each kind of job loads only its own code. */
async function analyserFor(job: Job): Promise<FileAnalyser> {
  if (!("packDirectory" in job)) {
    // Buffers arrive as plain arrays of bytes.
    const given = new Map([...(job.options.given ?? [])].map(([path, bytes]) => [path, Buffer.from(bytes)]));
    return new (await import("./summariser.js")).Summariser({ ...job.options, given });
  }
  const [{ Analyser }, { openPack }] = await Promise.all([import("./analyser.js"), import("../../pack/store.js")]);
  (await import("../../pack/part-file.js")).adoptReads(job.reads);
  return new Analyser(await openPack(job.packDirectory), job.options);
}

let analyser: Promise<FileAnalyser> | undefined;

/** Runs on a worker, which is given the same job with every batch. */
export async function analyseBatch(job: Job, paths: string[]): Promise<FileOutcome[]> {
  analyser ??= analyserFor(job);
  return analyseEach(paths, await analyser);
}
