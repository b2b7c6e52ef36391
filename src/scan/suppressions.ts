import type { Item } from "./result.js";

const COMMENT = /(?:\/\/|\/\*|#|^\s*\*)\s*kenscan-ignore\b[\s:-]*(.*?)\s*(?:\*\/.*)?$/;

export interface Suppression {
  path: string;
  line: number;
  reason: string;
}

/** The kenscan-ignore comments of a file. One without a reason is none, and neither is text inside a string. */
export function suppressionsIn(path: string, lines: readonly string[]): Suppression[] {
  return lines.flatMap((text, index) => {
    const reason =
      text.includes("kenscan-ignore") &&
      COMMENT.exec(
        text.replace(/"(?:[^"\\]|\\.)*kenscan-ignore(?:[^"\\]|\\.)*"|'[^']*kenscan-ignore[^']*'/g, (found, at) =>
          /\/\/|\/\*|#/.test(text.slice(0, at)) ? found : "",
        ),
      )?.[1];
    return reason && /[\p{L}\d]/u.test(reason) ? { path, line: index + 1, reason } : [];
  });
}

/** A comment covers an item from its lines or from a line of its own just above. For a whole function's item, that is the function. */
export function covers(
  { line }: Suppression,
  item: Item,
  unit: { startLine: number; endLine: number },
  lines: readonly string[],
): boolean {
  const { startLine, endLine } = item.detector === "injection" ? item : unit;
  return (
    (startLine <= line && line <= endLine) || (line === startLine - 1 && /^\s*(?:\/[/*]|[#*])/.test(lines[line - 1]))
  );
}
