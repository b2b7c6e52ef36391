// What a worker loads.

import { workerData } from "node:worker_threads";
import type { TracedProject } from "../../flow/trace/results.js";
import { isBundleCurrent, loadBundle } from "../../system/bundle.js";
import type { FileOutcome } from "../analyse/outcome.js";
import type { TraceJob } from "../decide/job.js";
import * as modules from "./jobs.js";

const jobs = isBundleCurrent() ? loadBundle<typeof modules>() : modules;

export async function analyse(paths: string[]): Promise<FileOutcome[]> {
  // Tinypool puts its own data first.
  return (await jobs.openAnalysing()).analyseBatch(workerData[1], paths);
}

export async function trace(job: TraceJob): Promise<TracedProject> {
  return (await jobs.openTracing()).traceJob(job);
}
