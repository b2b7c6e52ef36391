import { indentOf } from "../common/blocks.js";
import type { Block } from "../language.js";

const TOKEN =
  /#[^\n]*|("""|''')(?:\\[\s\S]|[^\\])*?\1|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[()[\]{}]|\n(?=[ \t]*(?:async )?(def |class )?)/g;
const DEEP_INDENT = " ".repeat(80);

/** Python ignores indentation between brackets, but the grammar takes a line that is indented less for a block's end. */
export function indentInsideBrackets(text: string): string {
  let depth = 0;
  return text.replace(TOKEN, (token, _quotes, definition) => {
    if ("([{".includes(token)) depth++;
    if (")]}".includes(token)) depth--;
    // A bracket that is never closed ends at the next definition.
    if (definition) depth = 0;
    return token === "\n" && depth > 0 ? token + DEEP_INDENT : token;
  });
}

export function functionBlocks(lines: readonly string[]): Block[] {
  const blocks: Block[] = [];
  for (const [at, line] of lines.entries()) {
    if (!/^\s*(?:async\s+)?def\s/.test(line)) continue;
    const isInside = (other: string) => /^\s*(?:[#)\]}]|$)/.test(other) || indentOf(other) > indentOf(line);
    let [start, end] = [at, at + 1];
    while (lines[start - 1]?.trim().startsWith("@")) start--;
    while (end < lines.length && isInside(lines[end])) end++;
    blocks.push({ start, end, filler: `${line.slice(0, indentOf(line))}pass` });
  }
  return blocks;
}

/** At each comment the grammar looks past all those that follow, which takes the square of their number. */
export function withoutLongComments(text: string): string {
  return text.replace(/(?:^[ \t]*#.*\n+)+/gm, (run) =>
    run.length > 2_000 && !/"""|'''/.test(run) ? run.replace(/.+/g, "") : run,
  );
}
