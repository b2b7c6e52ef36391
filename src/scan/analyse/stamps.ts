import { statSync } from "node:fs";
import { resolve } from "node:path";
import { attempt } from "../../system/cache.js";

/** Some file systems keep times in steps this long, so a file that was written so lately may change and keep its times. */
const COARSEST_CLOCK_MS = 2_000;

export interface Stamped {
  size: number;
  /** While this stays the same, so do the file's contents. Git tells in the same way that a file is unchanged. */
  stamp?: string;
}

/** Take these before the files are read. One that cannot be read has size 0 here, and analysing it reports that. */
export function stampsOf(paths: readonly string[], cwd: string): Map<string, Stamped> {
  const settled = Date.now() - COARSEST_CLOCK_MS;
  const stamped = (path: string): Stamped => {
    // No program can set the time of change back, as it can that of modification.
    const { size, ino, mtimeMs, ctimeMs } = statSync(resolve(cwd, path));
    const isSettled = ctimeMs > 0 && Math.max(mtimeMs, ctimeMs) < settled;
    return { size, stamp: isSettled ? `${size} ${ino} ${mtimeMs} ${ctimeMs}` : undefined };
  };
  return new Map(paths.map((path) => [path, attempt(() => stamped(path)) ?? { size: 0 }]));
}
