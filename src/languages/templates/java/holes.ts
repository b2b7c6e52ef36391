import { lineBreaksIn } from "../../../system/text.js";
import type { Passage } from "../elements.js";

/** An expression in a text, such as `${name}`. Its `text` lies between the braces. */
export interface Hole extends Passage {
  /** What opened it. */
  open: string;
}

const QUOTED_OR_BRACKET = /"(?:\\[\s\S]|[^"\\])*"?|'(?:\\[\s\S]|[^'\\])*'?|[()[\]{}>]/g;

/** Where `closer` first stands outside quotes and brackets, or -1. */
export function closerAfter(text: string, from: number, closer: string): number {
  let depth = 0;
  QUOTED_OR_BRACKET.lastIndex = from;
  for (let token = QUOTED_OR_BRACKET.exec(text); token; token = QUOTED_OR_BRACKET.exec(text)) {
    if (token[0] === closer && depth <= 0) return token.index;
    if ("([{".includes(token[0])) depth++;
    else if (")]}".includes(token[0])) depth--;
  }
  return -1;
}

/** Where the brace that is open at `from` closes, or -1. A message, as in `${%Don't}`, is prose. */
export function closingBrace(text: string, from: number): number {
  return text[from] === "%" ? text.indexOf("}", from) : closerAfter(text, from, "}");
}

/**
 * Splits a text into what is written out and its holes. `opening` is a global pattern that ends with a brace.
 * A hole that never closes takes the rest of the text.
 */
export function splitAtHoles({ text, line }: Passage, opening: RegExp): (string | Hole)[] {
  const parts: (string | Hole)[] = [];
  let at = 0;
  for (const { 0: open, index } of text.matchAll(opening)) {
    if (index < at) continue;
    const close = closingBrace(text, index + open.length);
    const end = close < 0 ? text.length : close;
    const [before, inside] = [text.slice(at, index), text.slice(index + open.length, end)];
    line += lineBreaksIn(before);
    parts.push(before, { open, text: inside, line });
    line += lineBreaksIn(inside);
    at = end + 1;
  }
  return [...parts, text.slice(at)].filter((part) => part !== "");
}
