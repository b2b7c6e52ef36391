import type { Block } from "../language.js";

export function indentOf(line: string): number {
  return line.search(/\S|$/);
}

/** What lies between a line that opens a function's braces and the first line that is indented no more. */
export function braceBlocks(lines: readonly string[]): Block[] {
  const blocks: Block[] = [];
  for (const [at, line] of lines.entries()) {
    const head = line.trim() === "{" ? (lines[at - 1] ?? "") : line;
    const isFunction =
      /\)|=>|->/.test(head) && !/^[\s}]*(?:else|if|for|foreach|while|switch|catch|try|using)\b/.test(head);
    if (!isFunction || !line.trimEnd().endsWith("{")) continue;
    let end = at + 1;
    while (end < lines.length && (!lines[end].trim() || indentOf(lines[end]) > indentOf(line))) end++;
    // Where the closing brace is missing, the filler supplies it.
    const isClosed = lines[end]?.trim().startsWith("}") && indentOf(lines[end]) === indentOf(line);
    if (end > at + 1) blocks.push({ start: at + 1, end, filler: isClosed ? "" : "}" });
  }
  return blocks;
}
