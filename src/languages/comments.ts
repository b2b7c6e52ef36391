import { type CodeLanguage, webLanguageOf } from "../source/languages.js";
import { splitLines } from "../system/text.js";
import { tokenize } from "./c/tokens.js";
import { parserFor } from "./tree-sitter.js";

type Span = [start: number, end: number];

async function webComments(path: string, language: CodeLanguage, source: string): Promise<Span[]> {
  const { grammarsOf } = await import("./lower.js");
  const tree = (await parserFor((await grammarsOf(path, language))[0])).parse(source);
  if (!tree) return [[0, source.length]];
  const nodes = (...types: string[]) => tree.rootNode.descendantsOfType(types).filter((node) => node !== null);
  // A string that is a whole statement, such as a docstring, does nothing either.
  const idle = nodes("string").filter(({ parent }) => parent?.type === "expression_statement");
  const spans = [...nodes("comment", "line_comment", "block_comment", "html_comment"), ...idle].map(
    ({ startIndex, endIndex }): Span => [startIndex, endIndex],
  );
  tree.delete();
  return spans.sort(([a], [b]) => a - b);
}

// Those of HTML and of the template engines. One that is never closed takes the rest, which keeps the search linear.
const TEMPLATE_COMMENT =
  /<(?:!|#|%)--[\s\S]*?(?:--%?>|$)|\{\{(?:--|!|-? ?\/\*)[\s\S]*?(?:\}\}|$)|\{#\s[\s\S]*?(?:#\}|$)|[{@]\*[\s\S]*?(?:\*[}@]|$)/g;

async function commentsIn(path: string, source: string): Promise<Span[]> {
  const language = webLanguageOf(path, source);
  if (language === "template")
    return [...source.matchAll(TEMPLATE_COMMENT)].map(({ index, 0: text }) => [index, index + text.length]);
  if (language) return webComments(path, language, source);
  const spans: Span[] = [];
  tokenize(source, (start, end) => spans.push([start, end]));
  return spans;
}

/** A file's lines at their own numbers, with the comments taken out. */
export async function linesWithoutComments(path: string, lines: readonly string[]): Promise<string[]> {
  const source = lines.join("\n");
  const spans = await commentsIn(path, source);
  let [kept, done] = ["", 0];
  for (const [start, end] of spans) {
    if (start < done) continue;
    kept += source.slice(done, start) + (source.slice(start, end).replace(/[^\n]+/g, "") || " ");
    done = end;
  }
  return splitLines(kept + source.slice(done)).map((line) => line.trimEnd());
}
