import type { CodeLanguage } from "../source/languages.js";
import { unique } from "../system/collections.js";
import { copyTree } from "./common/syntax.js";
import type { FrontEnd } from "./language.js";
import { parseInTime } from "./parse-limit.js";
import { type Parse, type Parsed, recovered, statementsDropped } from "./recovery.js";
import type { Lowered } from "./templates/template.js";
import { parserFor } from "./tree-sitter.js";

/** Each is loaded when a file needs it. */
const FRONT_ENDS: Record<CodeLanguage, () => Promise<FrontEnd>> = {
  csharp: async () => (await import("./csharp/front-end.js")).csharp,
  go: async () => (await import("./go/front-end.js")).go,
  java: async () => (await import("./java/front-end.js")).java,
  javascript: async () => (await import("./javascript/front-end.js")).javascript,
  php: async () => (await import("./php/front-end.js")).php,
  python: async () => (await import("./python/front-end.js")).python,
  typescript: async () => (await import("./javascript/front-end.js")).javascript,
};

export async function grammarsOf(path: string, language: CodeLanguage): Promise<string[]> {
  return (await FRONT_ENDS[language]()).grammarsFor(path, language === "typescript");
}

async function parserOf(grammar: string): Promise<Parse> {
  const parser = await parserFor(grammar);
  return (text) => parseInTime(parser, text);
}

async function parseSource(frontEnd: FrontEnd, [first, ...others]: string[], text: string): Promise<Parsed> {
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

/** Turns source, whose lines end in `\n`, into IR. `lineOf` gives the IR other lines than those of the source. */
export async function lowerSource(
  path: string,
  language: CodeLanguage,
  source: string,
  lineOf?: (line: number) => number,
): Promise<Lowered> {
  const frontEnd = await FRONT_ENDS[language]();
  const grammars = await grammarsOf(path, language);
  const { tree, text, lost } = await parseSource(frontEnd, grammars, frontEnd.prepare?.(source) ?? source);
  try {
    const code = frontEnd.lower(copyTree(tree, text, lineOf));
    await frontEnd.addEmbedded?.(code, text);
    return { code, lost };
  } finally {
    tree.delete();
  }
}
