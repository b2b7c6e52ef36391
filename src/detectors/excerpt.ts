import { range } from "../system/collections.js";
import type { ExcerptLine } from "./item.js";

const MAX_MARKED = 6;
const MAX_WIDTH = 160;

export function shortened(text: string): string {
  return text.length > MAX_WIDTH ? `${text.slice(0, MAX_WIDTH)}…` : text;
}

/** The first few marked lines, each with the line before and after. */
export function excerptOf(lines: readonly string[], marked: readonly number[]): ExcerptLine[] {
  const shown = new Set(marked.slice(0, MAX_MARKED).flatMap((line) => range(3).map((step) => line - 1 + step)));
  return [...shown]
    .filter((line) => lines[line - 1]?.trim())
    .map((line) => ({ line, text: shortened(lines[line - 1].trimEnd()), marked: marked.includes(line) }));
}
