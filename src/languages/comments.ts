import { type CodeLanguage, webLanguageOf } from "../source/languages.js";
import { blanked, splitLines } from "../system/text.js";
import { tokenize } from "./c/tokens.js";
import { parserFor } from "./tree-sitter.js";

type Span = [start: number, end: number];

async function webComments(path: string, language: CodeLanguage, source: string): Promise<Span[]> {
  const { grammarsOf } = await import("./lower.js");
  const tree = (await parserFor((await grammarsOf(path, language))[0])).parse(source);
  if (!tree) return [[0, source.length]];
  const nodes = (...types: string[]) => tree.rootNode.descendantsOfType(types).filter((node) => node !== null);
  // A string that is a whole statement, such as a docstring, does nothing either.
  const idle = nodes("string", "concatenated_string").filter(({ parent }) => parent?.type === "expression_statement");
  const spans = [...nodes("comment", "line_comment", "block_comment", "html_comment"), ...idle].map(
    ({ startIndex, endIndex }): Span => [startIndex, endIndex],
  );
  // The markup between PHP's tags.
  for (const { text, startIndex } of nodes("text")) spans.push(...templateComments(text, startIndex));
  tree.delete();
  return spans.sort(([a], [b]) => a - b);
}

// One that is never closed takes the rest, which keeps the search linear.
const TEMPLATE_COMMENT = new RegExp(
  [
    /<(?:!|#|%)--[\s\S]*?(?:--%?>|$)/,
    /\{\{(?:--|!|-? ?\/\*)[\s\S]*?(?:\}\}|$)/,
    /\{#-?\s[\s\S]*?(?:#\}|$)|\{#[^#{}\n]*#\}/,
    /\{%-? comment\b[\s\S]*?(?:endcomment -?%\}|$)/,
    /[{@]\*[\s\S]*?(?:\*[}@]|$)/,
    // Words, since in Web Forms this tag prints an expression.
    /<%#\s*[A-Za-z]+ [^%(<\n]*%>/,
    // Those of the code in a page. In a URL or a media type, these marks follow a letter, a colon or a quote.
    /(?:(?<=^|[\s;{,]|<%|<script>)\/\/|(?<=[)}])\/\/[ \t]).*?(?=[%?]>|<\/script|\n|$)/,
    /(?<=^|[\s;{}(),]|<%|<script>)\/\*(?:[\s*][\s\S]*?(?:\*\/|$)|\w[^*]*\*\/)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

function templateComments(text: string, offset = 0): Span[] {
  return [...text.matchAll(TEMPLATE_COMMENT)].map(({ index, 0: found }) => [
    offset + index,
    offset + index + found.length,
  ]);
}

async function commentsIn(path: string, source: string): Promise<Span[]> {
  const language = webLanguageOf(path, source);
  if (language === "template") return templateComments(source);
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
    kept += source.slice(done, start) + (blanked(source.slice(start, end)) || " ");
    done = end;
  }
  return splitLines(kept + source.slice(done)).map((line) => line.trimEnd());
}
