import { linesWithoutComments } from "../../../languages/comments.js";

// More lines than a hunk's context takes, with the comments and macros in it.
const MARGIN = 200;
// This closes a comment if one is open, and is a comment itself otherwise.
const CLOSING = "/* */";

export function isContinued(line: string | undefined): boolean {
  return line?.endsWith("\\") ?? false;
}

/** Without comments and empty lines. */
async function codeLines(lines: readonly string[]): Promise<string[]> {
  const kept: string[] = [];
  for (const [at, line] of (await linesWithoutComments("any.c", lines)).entries()) {
    // A comment inside a macro may have taken the backslash with it.
    const code = isContinued(lines[at]) && !isContinued(line) && isContinued(kept.at(-1)) ? `${line} \\` : line;
    if (code === "" && isContinued(kept.at(-1))) kept.push((kept.pop() as string).slice(0, -1).trimEnd());
    if (code !== "" && code.trim() !== "\\") kept.push(code);
  }
  return kept;
}

/** The same for two versions of a file. What lies far past their last difference is not read. */
export function codeLinesOfFile(before: readonly string[], after: readonly string[]): Promise<string[][]> {
  const shorter = Math.min(before.length, after.length);
  let same = 0;
  while (same < shorter && before.at(-1 - same) === after.at(-1 - same)) same++;
  const unread = Math.max(0, same - MARGIN);
  return Promise.all([before, after].map((lines) => codeLines([...lines.slice(0, lines.length - unread), CLOSING])));
}

function startsInComment(lines: readonly string[]): boolean {
  const outsideStrings = lines.map((line) => line.replace(/"(?:[^"\\]|\\.)*"/g, '""'));
  const mark = /\/\*|\*\/|\/\/.*/.exec(outsideStrings.join("\n").replace(/^\s*\/\/.*/gm, ""))?.[0];
  if (mark) return mark === "*/";
  const written = lines.filter((line) => line.trim());
  const isProse =
    !written.some((line) => /[;{}\\]\s*$|^\s*(?:#|\/\/)/.test(line)) && /(?:\b[a-z]+ ){5}/.test(outsideStrings.join());
  return isProse || written.every((line) => /^\s*\*+(?:\s|$)/.test(line));
}

/** The same for the two sides of a diff's hunk, which may start or end inside a comment. */
export async function codeLinesOfHunk(sides: readonly string[][], startsFile: boolean): Promise<string[][]> {
  const opening = !startsFile && sides.some((lines) => lines.length && startsInComment(lines)) ? ["/*"] : [];
  return Promise.all(sides.map((lines) => codeLines([...opening, ...lines, CLOSING])));
}
