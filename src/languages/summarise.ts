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
  /** How many values the summary has. */
  size: number;
  /** Of the script elements in a page that a server fills in. */
  scripts?: FileSummary;
}

async function lowerTemplate(path: string, engine: EngineName | undefined, text: string): Promise<Lowered> {
  if (!engine) throw new Unjudgeable("it is in no template engine that kenscan knows");
  if (isMarkup(engine, path, text)) return (await READERS[engine]())(text, path);
  return {
    code: { scope: new Scope(null, true), body: UNKNOWN, wildcards: [], hasImplicitThis: false },
    lost: [],
    skeleton: "",
  };
}

/** A script may be whole only once the server has filled it in, so what does not parse is not named. */
async function summariseScripts(path: string, text: string, { skeleton }: Lowered): Promise<FileSummary | undefined> {
  if (!/<script/i.test(skeleton ?? text)) return undefined;
  const { roughSkeletonOf, scriptsIn } = await import("./templates/scripts.js");
  const scripts = scriptsIn(skeleton ?? roughSkeletonOf(text));
  return scripts ? summarise((await lowerSource(path, "javascript", scripts)).code) : undefined;
}

async function summariseText(path: string, language: WebLanguage, text: string): Promise<SourceSummary> {
  const engine = language === "template" ? engineOf(path, text) : undefined;
  const lowered = await (language === "template"
    ? lowerTemplate(path, engine, text)
    : lowerSource(path, language, text));
  const summary = { ...summarise(lowered.code), ...(engine && { engine }) };
  const scripts = engine || language === "php" ? await summariseScripts(path, text, lowered) : undefined;
  return { summary, size: summary.table.ops.length, lost: lowered.lost, ...(scripts && { scripts }) };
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
