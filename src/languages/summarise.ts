import { TooComplex } from "../flow/summarise/frame.js";
import { summarise } from "../flow/summarise/summarise.js";
import type { FileSummary } from "../flow/summarise/summary.js";
import type { WebLanguage } from "../source/languages.js";
import { MAX_NESTING } from "../source/limits.js";
import { type Span, Unjudgeable } from "../source/unit.js";
import { unique } from "../system/collections.js";
import { count } from "../system/text.js";
import { copyTree } from "./common/syntax.js";
import { csharp } from "./csharp/front-end.js";
import { java } from "./java/front-end.js";
import { javascript } from "./javascript/front-end.js";
import type { FrontEnd } from "./language.js";
import { python } from "./python/front-end.js";
import { type Parse, type Parsed, recovered, statementsDropped } from "./recovery.js";
import { parserFor } from "./tree-sitter.js";

const FRONT_ENDS: Record<WebLanguage, FrontEnd> = { csharp, java, python, javascript, typescript: javascript };

export interface SourceSummary {
  summary: FileSummary;
  /** The lines that did not parse. What could be read of them is in the summary, but a flaw there may be missed. */
  lost: Span[];
}

export function grammarsOf(path: string, language: WebLanguage): string[] {
  return FRONT_ENDS[language].grammarsFor(path, language === "typescript");
}

async function parserOf(grammar: string): Promise<Parse> {
  const parser = await parserFor(grammar);
  return (text) => {
    const tree = parser.parse(text);
    if (!tree) throw new Unjudgeable("the parser gave up");
    return tree;
  };
}

async function parseSource(path: string, language: WebLanguage, text: string): Promise<Parsed> {
  const frontEnd = FRONT_ENDS[language];
  const [first, ...others] = grammarsOf(path, language);
  const parse = await parserOf(first);
  const tree = parse(text);
  if (!tree.rootNode.hasError) return { tree, text, lost: [] };
  const texts = unique([text, ...(frontEnd.repairs ?? []).map((repair) => repair(text))]);
  const tries = texts.flatMap((one) => [first, ...others].map((grammar) => [grammar, one])).slice(1);
  for (const [grammar, repaired] of tries) {
    const other = (await parserOf(grammar))(repaired);
    const isWhole = !other.rootNode.hasError;
    (isWhole ? tree : other).delete();
    if (isWhole) return { tree: other, text: repaired, lost: statementsDropped(text, repaired) };
  }
  return recovered(tree, text, parse, frontEnd);
}

/** Reads one file, or one fragment, on its own. Throws `Unjudgeable` for one past a limit. */
export async function summariseSource(path: string, language: WebLanguage, source: string): Promise<SourceSummary> {
  const plain = source.replace(/\r\n?/g, "\n");
  const { tree, text, lost } = await parseSource(path, language, FRONT_ENDS[language].prepare?.(plain) ?? plain);
  try {
    return { summary: summarise(FRONT_ENDS[language].lower(copyTree(tree, text))), lost };
  } catch (error) {
    if (error instanceof TooComplex) throw new Unjudgeable("a function with too many variables and branches to follow");
    throw error instanceof RangeError
      ? new Unjudgeable(`code nested more than ${count(MAX_NESTING, "level")} deep`)
      : error;
  } finally {
    tree.delete();
  }
}
