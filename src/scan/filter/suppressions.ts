import { holds, type Span } from "../../source/unit.js";
import type { Item, Suppression } from "../result.js";

const WORD = "kenscan-ignore";
const MAX_LINE_LENGTH = 2_000;
// Strings are matched so that they are passed over.
const STRING_OR_COMMENT = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`|(?:\/[/*]|#|^\s*\*)\s*kenscan-ignore\b(.*)/g;

/** The kenscan-ignore comments of a file. One without a reason is none, and neither is text inside a string. */
export function suppressionsIn(path: string, lines: readonly string[]): Suppression[] {
  return lines.flatMap((text, index) => {
    if (text.length > MAX_LINE_LENGTH || !text.includes(WORD)) return [];
    const rest = [...text.matchAll(STRING_OR_COMMENT)].at(-1)?.[1] ?? "";
    const reason = rest
      .split("*/")[0]
      .replace(/^[\s:-]+/, "")
      .trimEnd();
    return /[\p{L}\d]/u.test(reason) ? { path, line: index + 1, reason } : [];
  });
}

/** A comment covers an item from its lines or from a line of its own just above. For a whole function's item, that is the function. */
export function covers({ line }: Suppression, item: Item, unit: Span, lines: readonly string[]): boolean {
  const span = item.detector === "injection" ? item : unit;
  return holds(span, line) || (line === span.startLine - 1 && /^\s*(?:\/[/*]|[#*])/.test(lines[line - 1]));
}
