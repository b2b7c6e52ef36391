import { textOfSource } from "../../../source/decode.js";
import { isMinified, webLanguageOf } from "../../../source/languages.js";
import type { Code, Program } from "./program.js";
import { readProgram } from "./read.js";

const MINIFIED_LINE = 1_000;

/** A script that has most of its text in very long lines. */
function looksMinified(text: string): boolean {
  const long = text.split(/[\r\n]/).filter(({ length }) => length > MINIFIED_LINE);
  return long.join("").length > Math.max(text.length / 2, 5 * MINIFIED_LINE);
}

/** Throws `Unjudgeable` for a file past a limit. */
export async function parseWebSource(path: string, bytes: Buffer): Promise<Program | "binary" | "minified"> {
  const language = webLanguageOf(path) as Program["language"];
  const text = textOfSource(bytes);
  if (text === null) return "binary";
  return isMinified(path) || (language === "javascript" && looksMinified(text))
    ? "minified"
    : readProgram(path, language, text);
}

/** The names of variables, functions and properties in the code. */
export function namesIn(code: Code): Set<string> {
  const names = new Set<string>();
  const pending: unknown[] = [code];
  for (let item = pending.pop(); item !== undefined; item = pending.pop()) {
    const part = item as Code;
    if (part.kind === "name") names.add(part.name);
    if (part.kind === "member" && part.key.kind === "constant") names.add(String(part.key.value));
    if (part.kind === "function") pending.push(...(part.routine.nested ? [part.routine.body] : []));
    else for (const value of Object.values(item as object)) if (value && typeof value === "object") pending.push(value);
  }
  return names;
}
