import { accessSync, closeSync, constants, fstatSync, openSync, readSync, statSync } from "node:fs";
import { extname, resolve } from "node:path";
import { attempt } from "../system/cache.js";
import { describeError } from "../system/errors.js";
import { decodeText, splitLines } from "../system/text.js";
import { readSourceBytes } from "./decode.js";
import {
  type CodeLanguage,
  familiesOf,
  isSurelyC,
  isToldByText,
  tellingBytesOf,
  type WebLanguage,
  webLanguageOf,
} from "./languages.js";

const EXECUTABLE = 0o111;

/** Where a scan's code comes from: the disk, or for a change the versions that are given. */
export interface Sources {
  cwd: string;
  given?: ReadonlyMap<string, Buffer>;
  /** The text of a manifest such as package.json, of the same revision as the code. */
  readManifest?: (path: string) => string | undefined;
}

/** Throws `Unjudgeable` for a file that is unreadable or too large. */
export function bytesOf(path: string, { cwd, given }: Sources): Buffer {
  return given?.get(path) ?? readSourceBytes(resolve(cwd, path));
}

function startOf(path: string): Buffer {
  const file = openSync(path, "r");
  try {
    const start = Buffer.alloc(Math.min(tellingBytesOf(path), fstatSync(file).size));
    return start.subarray(0, readSync(file, start));
  } finally {
    closeSync(file);
  }
}

function tellingBytesAt(path: string, { cwd, given }: Sources): Buffer | undefined {
  return isToldByText(path) ? (given?.get(path) ?? attempt(() => startOf(resolve(cwd, path)))) : undefined;
}

/** As `webLanguageOf`, reading the file where that is needed. `path` must be a regular file. */
export function webLanguageAt(path: string, sources: Sources): WebLanguage | undefined {
  return isSurelyC(path) ? undefined : webLanguageOf(path, tellingBytesAt(path, sources));
}

/** Why a file that may be a page or a script cannot be read to tell. Without an extension, only an executable may be one. */
export function whyUntold(path: string): string | undefined {
  if (!isToldByText(path)) return undefined;
  try {
    accessSync(path, constants.R_OK);
    return undefined;
  } catch (error) {
    const mayBeSource = extname(path) !== "" || attempt(() => statSync(path).mode & EXECUTABLE);
    return mayBeSource ? `unreadable: ${describeError(error)}` : undefined;
  }
}

/** As `familiesOf`, likewise. */
export function familiesAt(path: string, sources: Sources): CodeLanguage[] {
  return familiesOf(path, tellingBytesAt(path, sources));
}

export type LinesOf = (path: string) => string[];

/** Reads each file once. */
export function lineReader(sources: Sources): LinesOf {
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
