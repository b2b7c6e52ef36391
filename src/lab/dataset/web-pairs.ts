import type { SanitiserTest } from "../../detectors/injection/sanitisers.js";
import type { TracedSink } from "../../flow/trace/results.js";
import { findFlows } from "../../languages/flows.js";
import { summariseSource } from "../../languages/summarise.js";
import { type CodeLanguage, isWebLanguage, WEB_EXTENSIONS } from "../../source/languages.js";
import { Unjudgeable } from "../../source/unit.js";
import type { Pair } from "./pairs.js";

export function isWebPair(pair: Pair): pair is Pair & { language: CodeLanguage } {
  return isWebLanguage(pair.language);
}

/** The sinks that outside data reaches in a piece of code that stands alone. Null if it cannot be read. */
export async function reachedInSnippet(
  code: string,
  language: CodeLanguage,
  isLearnedSanitiser?: SanitiserTest,
): Promise<TracedSink[] | null> {
  const indent = /^[ \t]*(?=\S)/m.exec(code)?.[0] ?? "";
  try {
    const path = `snippet.${WEB_EXTENSIONS[language].split(" ")[0]}`;
    const { summary } = await summariseSource(path, language, code.replace(new RegExp(`^${indent}`, "gm"), ""));
    return findFlows([{ path, language, summary }], { isLearnedSanitiser }).sinks.filter(({ flows }) => flows.length);
  } catch (error) {
    if (error instanceof Unjudgeable) return null;
    throw error;
  }
}
