import type { Span } from "../../../source/unit.js";
import { lineBreaksIn } from "../../../system/text.js";

export interface Word {
  text: string;
  /** Whether nothing stands between it and the word before, as for the `.Name` of `(index .Users 0).Name`. */
  isAttached: boolean;
}

/** Static text, or the words of one action. */
export type Piece = { line: number } & ({ markup: string } | { words: Word[] });

// A string or a comment that is never closed takes all that it can, which keeps the search linear.
const WORD =
  /-?\}\}|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`[^`]*`?|:=|(?:if|range|with|not)(?=[$.])|[$.\p{L}\p{N}_]+|\S/gu;

/** Reads from after `{{`, and says where the action ends. */
function actionAt(text: string, start: number): { words: Word[]; end?: number } {
  const words: Word[] = [];
  WORD.lastIndex = text[start] === "-" ? start + 1 : start;
  for (let before = WORD.lastIndex, found = WORD.exec(text); found; found = WORD.exec(text)) {
    if (/^-?\}\}$/.test(found[0])) return { words, end: WORD.lastIndex };
    if (!found[0].startsWith("/*")) words.push({ text: found[0], isAttached: found.index === before });
    before = WORD.lastIndex;
  }
  return { words };
}

export function piecesOf(text: string): { pieces: Piece[]; lost: Span[] } {
  const pieces: Piece[] = [];
  let [at, line] = [0, 1];
  for (let open = text.indexOf("{{"); open >= 0; open = text.indexOf("{{", at)) {
    pieces.push({ line, markup: text.slice(at, open) });
    line += lineBreaksIn(text.slice(at, open));
    const { words, end } = actionAt(text, open + 2);
    if (end === undefined) return { pieces, lost: [{ startLine: line, endLine: lineBreaksIn(text.trimEnd()) + 1 }] };
    if (words.length) pieces.push({ line, words });
    line += lineBreaksIn(text.slice(open, end));
    at = end;
  }
  return { pieces: [...pieces, { line, markup: text.slice(at) }], lost: [] };
}
