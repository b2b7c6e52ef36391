import { statSync } from "node:fs";
import { resolve } from "node:path";
import { attempt } from "../system/cache.js";
import { decodeText, splitLines } from "../system/text.js";
import { readSourceBytes } from "./decode.js";

/** Where a scan's code comes from: the disk, or for a change the versions that are given. */
export interface Sources {
  cwd: string;
  given?: ReadonlyMap<string, Buffer>;
}

/** Throws `Unjudgeable` for a file that is unreadable or too large. */
export function bytesOf(path: string, { cwd, given }: Sources): Buffer {
  return given?.get(path) ?? readSourceBytes(resolve(cwd, path));
}

/** Reads each file once. */
export function lineReader(sources: Sources): (path: string) => string[] {
  const texts = new Map<string, string[]>();
  return (path) => {
    if (!texts.has(path)) texts.set(path, splitLines(decodeText(bytesOf(path, sources))));
    return texts.get(path) as string[];
  };
}

/** A file that cannot be read has size 0 here. Analysing it reports that. */
export function sizesOf(paths: readonly string[], cwd: string): Map<string, number> {
  return new Map(paths.map((path) => [path, attempt(() => statSync(resolve(cwd, path)).size) ?? 0]));
}
