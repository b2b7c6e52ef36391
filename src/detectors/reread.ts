import { parseSource, type SourceFile } from "../languages/c/source.js";
import { sha256 } from "../math/hash.js";
import { bytesOf, type Sources } from "../source/sources.js";
import { attempt } from "../system/cache.js";
import { KenscanError } from "../system/errors.js";
import { decodeText } from "../system/text.js";
import type { FileAnalysis } from "./analysis.js";

function changedDuringScan(path: string): KenscanError {
  return new KenscanError(`${path} changed during the scan; scan again`);
}

/** The text that was analysed. */
export function textOf({ path, digest }: FileAnalysis, sources: Sources): string {
  const bytes = attempt(() => bytesOf(path, sources));
  if (!bytes || sha256(bytes) !== digest) throw changedDuringScan(path);
  return decodeText(bytes);
}

/** Reads an analysed file again, for the few steps that need its code. Keeping every file would not fit in memory. */
export async function reread({ path, units }: FileAnalysis, sources: Sources): Promise<SourceFile> {
  const source = await (async () => parseSource(path, bytesOf(path, sources)))().catch(() => null);
  const isSame =
    source?.units.length === units.length && source.units.every((unit, at) => unit.endLine === units[at].endLine);
  if (!isSame) throw changedDuringScan(path);
  return source;
}
