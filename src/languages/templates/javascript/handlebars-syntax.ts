import { parseWithoutProcessing } from "@handlebars/parser";
import type { Constant } from "../../../flow/ir/code.js";
import { MAX_NESTING } from "../../../source/limits.js";
import type { Span } from "../../../source/unit.js";
import { SourceText } from "../../common/syntax.js";
import { parsedInPart } from "./recovery.js";

/** The fields of the parser's nodes that are read. Which of them a node has depends on its type. */
export interface Node {
  type: string;
  loc: { start: { line: number } };
  /** Of markup and literals. */
  value: Constant;
  /** Of a path such as `../a.b` or `@root.a`: as written, its names, how far out it starts, and whether it has `@`. */
  original: string;
  parts: (string | Node)[];
  depth: number;
  data: boolean;
  /** Of an output, a helper, a block or a partial. */
  path: Node;
  name: Node;
  params: Node[];
  hash?: { pairs: { key: string; value: Node }[] };
  escaped: boolean;
  program?: Program;
  inverse?: Program;
}

export interface Program {
  body: Node[];
  blockParams?: string[];
}

/** Mustache's parents and blocks, which Handlebars lacks, become sections. A parent is also a partial. */
function withoutInheritance(text: string): string {
  const closed = new Set(text.match(/(?<=\{\{\/ ?)[\w./-]+/g));
  return text.replace(/\{\{([<$]) ?([\w./-]+) ?\}\}/g, (all, mark, name) =>
    closed.has(name) ? `${mark === "<" ? `{{> ${name}}}` : ""}{{#${name}}}` : all,
  );
}

function lineOfError(error: unknown): number | undefined {
  const { lineNumber, message } = error as { lineNumber?: number; message: string };
  return lineNumber ?? (Number(/on line (\d+)/.exec(message)?.[1]) || undefined);
}

const COMMENT_OR_BLOCK = /\{\{~?!--[\s\S]*?(?:--~?\}\}|$)|(?<!\\)\{\{~?([#^/])[>*]?\s{0,9}([\w./@?-]+)/g;

/** The blocks that nothing closes, innermost first. The parser would say only that the file ends too soon. */
function openBlocks(text: string): { name: string; index: number }[] {
  const open: { name: string; index: number }[] = [];
  for (const { 1: mark, 2: name, index } of text.matchAll(COMMENT_OR_BLOCK)) {
    if (mark === "/") open.pop();
    else if (mark && open.push({ name, index }) > MAX_NESTING) throw new RangeError("blocks are nested too deep");
  }
  return open.reverse();
}

/** The parser copies its stack at each step, so it would take minutes to get through such nesting. */
function assertShallowExpressions(text: string): void {
  for (const [expression] of text.matchAll(/\{\{[\s\S]*?(?:\}\}|$)/g)) {
    let depth = 0;
    for (const [bracket] of expression.matchAll(/[()]/g)) {
      depth += bracket === "(" ? 1 : -1;
      if (depth > MAX_NESTING) throw new RangeError("brackets are nested too deep");
    }
  }
}

export function parseHandlebars(written: string): { tree: Program | undefined; lost: Span[] } {
  const text = withoutInheritance(written);
  assertShallowExpressions(text);
  const open = openBlocks(text);
  const closed = text + open.map(({ name }) => `{{/${name}}}`).join("");
  const blanked = (line: string) => (line.includes("{{") ? "" : line);
  const { tree, lost } = parsedInPart<Program>(closed, parseWithoutProcessing, lineOfError, blanked);
  const lines = new SourceText(text);
  const unclosed = open.map(({ index }) => ({ startLine: lines.lineAt(index), endLine: lines.lineAt(index) }));
  return { tree, lost: [...unclosed, ...lost] };
}
