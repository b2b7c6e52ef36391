// Reads the examples, links and headings out of the project's Markdown.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { marked, type Token, type Tokens } from "marked";
import { root } from "../support/files.js";

export function pagesIn(folder: string): string[] {
  const names = readdirSync(join(root, folder), { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(".md")).map((name) => `${folder}/${name}`);
}

export const MANUAL = ["README.md", "CHANGELOG.md", ...pagesIn("docs").sort()];

/** Also those inside lists and tables. */
function tokensIn(page: string): Token[] {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(readFileSync(join(root, page), "utf8")), (token) => void tokens.push(token));
  return tokens;
}

/** The text of each fenced block in this language. */
export function blocksIn(page: string, language: string): string[] {
  return tokensIn(page).flatMap((token) => (token.type === "code" && token.lang === language ? token.text : []));
}

export function inlineCodeIn(page: string): string[] {
  return tokensIn(page).flatMap((token) => (token.type === "codespan" ? token.text : []));
}

export function linksIn(page: string): string[] {
  return tokensIn(page).flatMap((token) => (token.type === "link" || token.type === "image" ? token.href : []));
}

/** As GitHub makes them, where a repeated heading gets a number. */
export function anchorsIn(page: string): string[] {
  const headings = tokensIn(page).filter((token): token is Tokens.Heading => token.type === "heading");
  const slugs = headings.map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
  return slugs.map((slug, at) => {
    const earlier = slugs.slice(0, at).filter((other) => other === slug).length;
    return earlier ? `${slug}-${earlier}` : slug;
  });
}

/** A block's commands, with continued lines joined. */
export function commandsOf(block: string): string[] {
  const lines = block.replaceAll("\\\n", " ").split("\n");
  return lines.map((line) => line.trim()).filter((line) => line && !line.startsWith("#"));
}

/** What follows `kenscan`, if the command runs it: at its start, after variables, or in a pipe or a list. */
export function argumentsIn(command: string): string | undefined {
  return /(?:^|[|&] )(?:\w+=\S+ )*(?:npx )?(?:kenscan|node dist\/cli\/main\.js) (.*)/.exec(command)?.[1];
}
