import { isWebLanguage, WEB_EXTENSIONS, type WebLanguage } from "../code/languages.js";
import { type Slice, slicesOf } from "../code/slice/slices.js";
import { Unjudgeable } from "../code/unit.js";
import { INJECTIONS, type Injection } from "../code/web/dialect.js";
import { readProgram } from "../code/web/read.js";
import type { Pair } from "./pairs.js";

// Narrower classes that the five include.
const NARROWER: Record<string, Injection> = {
  "CWE-80": "xss",
  "CWE-77": "command",
  "CWE-23": "path",
  "CWE-36": "path",
};

export function injectionOf({ cwe }: Pick<Pair, "cwe">): Injection | undefined {
  const kinds = Object.keys(INJECTIONS) as Injection[];
  return cwe.map((name) => kinds.find((kind) => INJECTIONS[kind] === name) ?? NARROWER[name]).find(Boolean);
}

export function isWebPair(pair: Pair): pair is Pair & { language: WebLanguage } {
  return isWebLanguage(pair.language);
}

/** The slices of a piece of code that stands alone. Null if it cannot be read. */
export async function slicesOfSnippet(code: string, language: WebLanguage): Promise<Slice[] | null> {
  const indent = /^[ \t]*(?=\S)/m.exec(code)?.[0] ?? "";
  try {
    const path = `snippet.${WEB_EXTENSIONS[language].split(" ")[0]}`;
    return slicesOf([await readProgram(path, language, code.replace(new RegExp(`^${indent}`, "gm"), ""))]);
  } catch (error) {
    if (error instanceof Unjudgeable) return null;
    throw error;
  }
}
