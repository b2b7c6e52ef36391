import { resolve } from "node:path";
import { readSource, type SourceFile } from "../code/source.js";
import { KenscanError } from "../system/errors.js";
import type { JudgedFile } from "./judge.js";

/** Reads a judged file again, for the few steps that need its code. Keeping every file would not fit in memory. */
export async function revisit({ path, units }: JudgedFile, cwd: string): Promise<SourceFile> {
  const source = await readSource(resolve(cwd, path)).catch(() => null);
  const isSame =
    source?.units.length === units.length && source.units.every((unit, at) => unit.endLine === units[at].endLine);
  if (!isSame) throw new KenscanError(`${path} changed during the scan; scan again`);
  return source;
}
