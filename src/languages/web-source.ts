import { looksGenerated, looksReleased } from "../source/borrowed.js";
import { textOfSource } from "../source/decode.js";
import { type WebLanguage, webLanguageOf } from "../source/languages.js";
import { isNamedMinified, looksMinified } from "../source/minified.js";
import { Unjudgeable } from "../source/unit.js";
import { splitLines } from "../system/text.js";
import { type SourceSummary, summariseSource } from "./summarise.js";

export interface WebSource extends SourceSummary {
  language: WebLanguage;
  lastLine: number;
  isReleased: boolean;
}

/** Summarises a file of a web language, unless it is not written code. Throws `Unjudgeable` for one past a limit. */
export async function readWebSource(path: string, bytes: Buffer): Promise<WebSource | "binary" | "minified"> {
  const text = textOfSource(bytes);
  if (text === null) return "binary";
  const language = webLanguageOf(path, text);
  if (!language) throw new Unjudgeable("it changed during the scan");
  if (isNamedMinified(path) || (language === "javascript" && looksMinified(path, text))) return "minified";
  const lastLine = splitLines(text.trimEnd()).length;
  const isReleased = (language === "javascript" && looksReleased(text)) || (language === "go" && looksGenerated(text));
  return { ...(await summariseSource(path, language, text)), language, lastLine, isReleased };
}
