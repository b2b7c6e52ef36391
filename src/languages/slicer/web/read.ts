import { type WebLanguage, webLanguageOf } from "../../../source/languages.js";
import { MAX_NESTING } from "../../../source/limits.js";
import { Unjudgeable } from "../../../source/unit.js";
import { count, splitLines } from "../../../system/text.js";
import { parserFor } from "../../tree-sitter.js";
import { csharp } from "./csharp.js";
import type { Dialect } from "./dialect.js";
import { java } from "./java.js";
import { javascript } from "./javascript.js";
import { Lowering } from "./lowering.js";
import type { Program } from "./program.js";
import { python } from "./python.js";

export const DIALECTS: Record<WebLanguage, Dialect> = { csharp, java, python, javascript, typescript: javascript };

export function grammarOf(path: string, language = webLanguageOf(path) as WebLanguage): string {
  return /\.tsx$/i.test(path) ? "tsx" : language === "csharp" ? "c-sharp" : language;
}

/** Code with syntax errors gives a program too, of whatever the grammar could read. */
export async function readProgram(path: string, language: WebLanguage, text: string): Promise<Program> {
  const parser = await parserFor(grammarOf(path, language));
  const tree = parser.parse(text.replace(/\r\n?/g, "\n"));
  if (!tree) throw new Unjudgeable("the parser gave up");
  try {
    const lowering = new Lowering(DIALECTS[language].syntax);
    const { rootNode } = tree;
    const body = lowering.lower(rootNode);
    const topLevel = {
      name: null,
      owner: null,
      parameters: [],
      notes: "",
      returns: "",
      body,
      startLine: 1,
      endLine: splitLines(text.trimEnd()).length,
      nested: false,
    };
    const reassigned = new Set([...lowering.assignments].flatMap(([name, times]) => (times > 1 ? name : [])));
    return { path, language, classes: lowering.classes, routines: lowering.routines, topLevel, reassigned };
  } catch (error) {
    throw !(error instanceof RangeError)
      ? error
      : new Unjudgeable(`code nested more than ${count(MAX_NESTING, "level")} deep`);
  } finally {
    tree.delete();
  }
}
