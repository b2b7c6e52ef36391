import { Scope } from "../flow/ir/scope.js";
import { TooComplex } from "../flow/summarise/frame.js";
import { summarise } from "../flow/summarise/summarise.js";
import type { FileSummary } from "../flow/summarise/summary.js";
import type { WebLanguage } from "../source/languages.js";
import { MAX_NESTING } from "../source/limits.js";
import { type EngineName, engineOf, isMarkup } from "../source/templates.js";
import { Unjudgeable } from "../source/unit.js";
import { count } from "../system/text.js";
import { UNKNOWN } from "./common/build.js";
import { lowerSource } from "./lower.js";
import { READERS } from "./templates/engines.js";
import type { Lowered } from "./templates/template.js";

export interface SourceSummary extends Pick<Lowered, "lost"> {
  summary: FileSummary;
}

async function lowerTemplate(path: string, engine: EngineName, text: string): Promise<Lowered> {
  if (isMarkup(engine, path, text)) return (await READERS[engine]())(text, path);
  return { code: { scope: new Scope(null, true), body: UNKNOWN, wildcards: [], hasImplicitThis: false }, lost: [] };
}

async function summariseText(path: string, language: WebLanguage, text: string): Promise<SourceSummary> {
  if (language !== "template") {
    const { code, lost } = await lowerSource(path, language, text);
    return { summary: summarise(code), lost };
  }
  const engine = engineOf(path, text);
  if (!engine) throw new Unjudgeable("it is in no template engine that kenscan knows");
  const { code, lost } = await lowerTemplate(path, engine, text);
  return { summary: { ...summarise(code), engine }, lost };
}

/** Reads one file, or one fragment, on its own. Throws `Unjudgeable` for one past a limit. */
export async function summariseSource(path: string, language: WebLanguage, source: string): Promise<SourceSummary> {
  try {
    return await summariseText(path, language, source.replace(/\r\n?/g, "\n"));
  } catch (error) {
    if (error instanceof TooComplex) throw new Unjudgeable("a function with too many variables and branches to follow");
    throw error instanceof RangeError
      ? new Unjudgeable(`code nested more than ${count(MAX_NESTING, "level")} deep`)
      : error;
  }
}
