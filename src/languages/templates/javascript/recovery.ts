import { type Span, Unjudgeable } from "../../../source/unit.js";

const MAX_TRIES = 20;

/**
 * For a parser that stops at its first error: tries again without the line at fault. `lineOf` finds that line in the
 * error, and `blanked` is what stands in for it.
 */
export function parsedInPart<Tree>(
  text: string,
  parse: (text: string) => Tree,
  lineOf: (error: unknown) => number | undefined,
  blanked: (line: string) => string,
): { tree: Tree | undefined; lost: Span[] } {
  const lines = text.split("\n");
  const lost: Span[] = [];
  while (lost.length < MAX_TRIES) {
    try {
      return { tree: parse(lines.join("\n")), lost };
    } catch (error) {
      if (error instanceof RangeError || error instanceof Unjudgeable) throw error;
      // An error may be noticed some lines after its cause.
      const noticed = Math.min(lineOf(error) ?? lines.length, lines.length);
      const at = lines.findLastIndex((line, index) => index < noticed && blanked(line) !== line);
      if (at < 0) break;
      lines[at] = blanked(lines[at]);
      lost.push({ startLine: at + 1, endLine: at + 1 });
    }
  }
  return { tree: undefined, lost: [{ startLine: 1, endLine: lines.length }] };
}
