import { parseSource, type SourceFile } from "../languages/c/source.js";
import { bytesOf, type Sources } from "../source/sources.js";
import { KenscanError } from "../system/errors.js";
import type { FileAnalysis } from "./analysis.js";

/** Reads an analysed file again, for the few steps that need its code. Keeping every file would not fit in memory. */
export async function reread({ path, units }: FileAnalysis, sources: Sources): Promise<SourceFile> {
  const source = await (async () => parseSource(path, bytesOf(path, sources)))().catch(() => null);
  const isSame =
    source?.units.length === units.length && source.units.every((unit, at) => unit.endLine === units[at].endLine);
  if (!isSame) throw new KenscanError(`${path} changed during the scan; scan again`);
  return source;
}
