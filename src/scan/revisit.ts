import { parseSource, type SourceFile } from "../code/source.js";
import { KenscanError } from "../system/errors.js";
import type { JudgedFile } from "./judge.js";
import { bytesOf, type Sources } from "./sources.js";

/** Reads a judged file again, for the few steps that need its code. Keeping every file would not fit in memory. */
export async function revisit({ path, units }: JudgedFile, sources: Sources): Promise<SourceFile> {
  const source = await (async () => parseSource(path, bytesOf(path, sources)))().catch(() => null);
  const isSame =
    source?.units.length === units.length && source.units.every((unit, at) => unit.endLine === units[at].endLine);
  if (!isSame) throw new KenscanError(`${path} changed during the scan; scan again`);
  return source;
}
