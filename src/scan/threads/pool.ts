import { pathToFileURL } from "node:url";
import type { Options, Tinypool } from "tinypool";
import { packagePath } from "../../system/package.js";

export const MAX_THREADS = 4;

/** Its tasks are named for the functions of worker.ts. */
export async function openPool(options: Options): Promise<Tinypool> {
  const { Tinypool } = await import("tinypool");
  const filename = pathToFileURL(packagePath("dist/scan/threads/worker.js")).href;
  return new Tinypool({ filename, execArgv: [], ...options });
}
