import { readSourceBytes, textOfSource } from "../../source/decode.js";
import { type Language, languageOf } from "../../source/languages.js";
import type { Token, Unit } from "../../source/unit.js";
import { readCode } from "./units.js";

export interface SourceFile {
  language: Language;
  text: string;
  tokens: Token[];
  units: Unit[];
}

function isCpp(units: readonly Unit[]): boolean {
  return units.some(({ statements }) =>
    statements.some(([first, second]) => /^(?:class|namespace|template)$/.test(first.text) && second?.text !== "="),
  );
}

/** Reads C or C++. Null for a binary. Throws `Unjudgeable` for a file past a limit. */
export async function parseSource(path: string, bytes: Buffer): Promise<SourceFile | null> {
  const text = textOfSource(bytes);
  if (text === null) return null;
  const { tokens, units } = await readCode(text);
  const language = /\.h$/i.test(path) && isCpp(units) ? "cpp" : (languageOf(path) ?? "c");
  return { language, text, tokens, units };
}

export async function readSource(path: string): Promise<SourceFile | null> {
  return parseSource(path, readSourceBytes(path));
}
