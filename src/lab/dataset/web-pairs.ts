import { type Slice, slicesOf } from "../../languages/slicer/slice/slices.js";
import { readProgram } from "../../languages/slicer/web/read.js";
import { isWebLanguage, WEB_EXTENSIONS, type WebLanguage } from "../../source/languages.js";
import { Unjudgeable } from "../../source/unit.js";
import type { Pair } from "./pairs.js";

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
