import { type WebLanguage, webLanguageOf } from "../source/languages.js";
import { splitLines } from "../system/text.js";
import { tokenize } from "./c/tokens.js";
import { parserFor } from "./tree-sitter.js";

type Span = [start: number, end: number];

async function webComments(path: string, language: WebLanguage, source: string): Promise<Span[]> {
  const { grammarsOf } = await import("./summarise.js");
  const tree = (await parserFor(grammarsOf(path, language)[0])).parse(source);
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

/** A file's lines at their own numbers, with the comments taken out. */
export async function linesWithoutComments(path: string, lines: readonly string[]): Promise<string[]> {
  const source = lines.join("\n");
  const language = webLanguageOf(path, source);
  const spans: Span[] = language ? await webComments(path, language, source) : [];
  if (!language) tokenize(source, (start, end) => spans.push([start, end]));
  let [kept, done] = ["", 0];
  for (const [start, end] of spans) {
    if (start < done) continue;
    kept += source.slice(done, start) + (source.slice(start, end).replace(/[^\n]+/g, "") || " ");
    done = end;
  }
  return splitLines(kept + source.slice(done)).map((line) => line.trimEnd());
}
