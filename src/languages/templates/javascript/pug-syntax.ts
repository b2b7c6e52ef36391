import parse from "pug-parser";
import { type Span, Unjudgeable } from "../../../source/unit.js";
import { boundedLexer } from "./pug-lexer.js";
import { parsedInPart } from "./recovery.js";

// The lexer's time grows with the square of an interpolation's length.
const MAX_KIB = 256;
const ENCODED_DATA = /(?<=;base64,)[\w+/]{100,}/g;

export interface PugAttribute {
  name: string;
  /** JavaScript, or true where there is no value. */
  val: string | boolean;
  mustEscape: boolean;
  line: number;
}

/** The fields of pug-parser's nodes that are read. Which of them a node has depends on its type. */
export interface PugNode {
  type: string;
  line: number;
  name?: string;
  val?: string;
  key?: string;
  obj?: string;
  test?: string;
  expr?: string;
  args?: string;
  call?: boolean;
  buffer?: boolean;
  mustEscape?: boolean;
  file?: { path: string };
  attrs?: PugAttribute[];
  nodes?: PugNode[];
  block?: PugNode;
  consequent?: PugNode;
  alternate?: PugNode;
}

/** Jade's spellings that Pug dropped. */
function modernised(text: string): string {
  return text
    .replace(/^!!!.*/, "doctype html")
    .replace(/^([ \t]*)-[ \t]*(?=(?:each|for) +\w+(?:, *\w+)? +in )/gm, "$1");
}

export function parsePug(text: string): { tree: PugNode | undefined; lost: Span[] } {
  const withoutData = text.replace(ENCODED_DATA, "");
  if (withoutData.length > MAX_KIB * 1024) throw new Unjudgeable(`a Pug template over the limit of ${MAX_KIB} KiB`);
  const lex = boundedLexer(withoutData.length);
  return parsedInPart(
    modernised(withoutData),
    (source) => parse(lex(source)) as PugNode,
    (error) => (error as { line?: number }).line,
    // A tag keeps the lines under it in their places. A line that is still wrong is wrongly indented.
    (line) => (/^\s*(?:div)?$/.test(line) ? "" : line.replace(/\S.*/, "div")),
  );
}
