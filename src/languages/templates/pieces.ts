import type { CodeLanguage } from "../../source/languages.js";
import type { Span } from "../../source/unit.js";
import { lowerSource } from "../lower.js";
import type { Lowered } from "./template.js";

// For the engines whose pages become a class, where imports and members do not stand in the template's order.

/** Some source of the host language, and the template's line that it starts on. */
export interface Piece {
  code: string;
  line: number;
}

/** Lowers the pieces as one file. A plain string is a part of the frame, which has no line of its own. */
export async function lowerPieces(path: string, language: CodeLanguage, given: (Piece | string)[]): Promise<Lowered> {
  const pieces = given.map((piece) => (typeof piece === "string" ? { code: piece, line: 0 } : piece));
  const lines: number[] = [];
  let last = 1;
  for (const { code, line } of pieces)
    for (const at of code.split("\n").keys()) {
      lines.push(line ? line + at : code.startsWith("}") ? last : 1);
      last = Math.max(last, line + at);
    }
  const source = pieces.map(({ code }) => code).join("\n");
  const { code, lost } = await lowerSource(path, language, source, (line) => lines[line - 1] ?? last);
  const spanOf = ({ startLine, endLine }: Span): Span => {
    const covered = lines.slice(startLine - 1, endLine).sort((a, b) => a - b);
    return { startLine: covered[0] ?? last, endLine: covered.at(-1) ?? last };
  };
  return { code, lost: lost.map(spanOf) };
}

/** No two pages may share a name, or they would be taken for parts of one class. */
export function classNameOf(path: string): string {
  return `_${path.replace(/\W/g, "_")}`;
}
