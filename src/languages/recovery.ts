import type { Node, Tree } from "@vscode/tree-sitter-wasm";
import type { Span } from "../source/unit.js";
import type { Block, FrontEnd } from "./language.js";

export type Parse = (text: string) => Tree;

export interface Parsed {
  tree: Tree;
  text: string;
  lost: Span[];
}

// Each try parses the file again.
const MAX_TRIES = 6;
const MAX_RETRIED_BYTES = 500_000;
const MAX_NAMED_ERRORS = 20;

function errorsIn(tree: Tree): Span[] {
  const errors: Span[] = [];
  const pending: Node[] = [tree.rootNode];
  for (let node = pending.pop(); node && errors.length < MAX_NAMED_ERRORS; node = pending.pop()) {
    const broken = node.isError
      ? []
      : node.children.filter((child) => child !== null).filter((child) => child.hasError);
    if (broken.length) pending.push(...broken.reverse());
    else if (node.hasError) errors.push({ startLine: node.startPosition.row + 1, endLine: node.endPosition.row + 1 });
  }
  return errors;
}

function without(lines: readonly string[], blocks: readonly Block[]): string {
  const kept = [...lines];
  for (const { start, end, filler } of blocks) {
    kept.fill("", start, end);
    kept[start] = filler;
  }
  return kept.join("\n");
}

function isUnbalanced(lines: readonly string[], { start, end, filler }: Block): boolean {
  const code = lines
    .slice(start, end)
    .join("\n")
    .replace(/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?:\/\/|#).*/g, "");
  const times = (character: string) => code.split(character).length;
  return filler === "}" || ["()", "[]", "{}"].some(([open, close]) => times(open) !== times(close));
}

/**
 * An open bracket makes the parser lose the functions after it too. So the functions whose brackets do not pair up are
 * left out, smallest first, until the rest parses. Any other error stays where it is, and the code around it is read.
 */
export function recovered(tree: Tree, text: string, parse: Parse, frontEnd: FrontEnd): Parsed {
  const lines = text.split("\n");
  const blocks = text.length > MAX_RETRIED_BYTES ? [] : frontEnd.blocks(lines);
  const suspects = blocks.filter((block) => isUnbalanced(lines, block));
  const innermost = suspects.filter(
    (block) => !suspects.some((other) => other !== block && block.start < other.start && other.end <= block.end),
  );
  const tries = [
    ...innermost.slice(0, MAX_TRIES).map((block) => [block]),
    ...(innermost.length > 1 ? [innermost] : []),
  ];
  for (const left of tries) {
    const rest = without(lines, left);
    const other = parse(rest);
    const isWhole = !other.rootNode.hasError;
    (isWhole ? tree : other).delete();
    if (isWhole)
      return { tree: other, text: rest, lost: left.map(({ start, end }) => ({ startLine: start + 1, endLine: end })) };
  }
  return { tree, text, lost: errorsIn(tree) };
}

/** The lines with statements that a repair has left blank. */
export function statementsDropped(text: string, repaired: string): Span[] {
  const kept = repaired.split("\n");
  const isDropped = (line: string, at: number) => !kept[at].trim() && /^[^#]*\(.*;/.test(line);
  return text.split("\n").flatMap((line, at) => (isDropped(line, at) ? { startLine: at + 1, endLine: at + 1 } : []));
}
