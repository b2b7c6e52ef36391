// What a worker loads.

import { workerData } from "node:worker_threads";
import { isBundleCurrent, loadBundle } from "../../system/bundle.js";
import type { FileOutcome } from "./outcome.js";

const openJob = () => import("./job.js");
const { analyseBatch } = await (isBundleCurrent() ? loadBundle<{ openJob: typeof openJob }>().openJob() : openJob());

export default function analyse(paths: string[]): Promise<FileOutcome[]> {
  // Tinypool puts its own data first.
  return analyseBatch(workerData[1], paths);
}
