import { pathToFileURL } from "node:url";
import type { Options, Tinypool } from "tinypool";
import { once } from "../../system/collections.js";
import { usableCpus } from "../../system/cpus.js";
import { packagePath } from "../../system/package.js";

const MAX_THREADS = 4;

export const usableThreads = once(() => Math.min(usableCpus(), MAX_THREADS));

/** Its tasks are named for the functions of worker.ts. */
export async function openPool(options: Options): Promise<Tinypool> {
  const { Tinypool } = await import("tinypool");
  const filename = pathToFileURL(packagePath("dist/scan/threads/worker.js")).href;
  return new Tinypool({ filename, execArgv: [], ...options });
}
