import { resolve } from "node:path";
import { readSourceBytes } from "../code/source.js";
import { decodeText, splitLines } from "../system/text.js";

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
