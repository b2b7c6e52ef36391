import type { Code } from "../../../flow/ir/code.js";
import { constant, logical, operation } from "../../common/build.js";
import type { Dialect } from "../expressions/dialect.js";
import type { ExpressionReader } from "../expressions/reader.js";
import { DirectiveTree, OUTPUT } from "../java/directives.js";
import { builtInAt, JAVA_LIKE } from "../java/expressions.js";
import { closerAfter } from "../java/holes.js";

const ANGLED = /<#--|<\/?[#@][\w.]*|\$\{/g;
const SQUARE = /\[#--|\[\/?[#@][\w.]*|\$\{|\[=/g;
const BLOCKS =
  /^(?:if|list|items|macro|function|escape|noescape|autoesc|noautoesc|outputformat|switch|attempt|compress)$/;
const ASSIGNS = /^(?:assign|global|local)$/;
const VALUE_BEGINS = /(?!(?:as|gte?|lte?)\b|\w+\s*=(?!=))[\w"'([{-]/y;

/** Reads `x??` and `x!default`. */
function postfix(reader: ExpressionReader, value: Code): Code | undefined {
  if (reader.accept("??")) return operation(reader, "exists", value);
  if (!reader.accept(/!(?!=)/y)) return undefined;
  return logical(reader, "??", value, reader.peek(VALUE_BEGINS) ? reader.operand(1) : constant(""));
}

function primary(reader: ExpressionReader): Code | undefined {
  if (reader.accept(/\.\w+/y)) return constant("");
  // An attribute has one name, whichever scope holds it.
  if (reader.accept(/(?:Request|Session|Application)\.(?=\w)/y)) return reader.primary();
  reader.accept(/r(?=["'])/y);
  return builtInAt(reader, /(?:RequestParameters|Parameters|springMacroRequestContext)\b/y);
}

export const FREEMARKER: Dialect = {
  ...JAVA_LIKE,
  library: "freemarker",
  operators: JAVA_LIKE.operators.map((level) =>
    "==" in level ? { ...level, "=": "==", "..": "..", "..<": "..", "..*": ".." } : level,
  ),
  conditional: undefined,
  filter: /\?(?!\?)/y,
  arrow: "->",
  interpolation: { open: "${", quotes: `"'` },
  primary,
  postfix,
};

/** A call of a macro is an element whose name begins with `@`. Names of directives are in lower case. */
export function treeOf(text: string): DirectiveTree {
  const tree = new DirectiveTree(text);
  // The first tag says which brackets the file uses.
  const isSquare = /[<[][#@][\w-]/.exec(text)?.[0][0] === "[";
  const [pattern, closer] = isSquare ? [new RegExp(SQUARE), "]"] : [new RegExp(ANGLED), ">"];
  let at = 0;
  const skipTo = (end: string, from: number) => {
    const found = text.indexOf(end, from);
    return found < 0 ? text.length : found + end.length;
  };
  for (let token = pattern.exec(text); token; pattern.lastIndex = at, token = pattern.exec(text)) {
    const [written] = token;
    const start = token.index + written.length;
    const name = written.includes("@")
      ? written.slice(written.indexOf("@"))
      : written.replace(/^.\/?#/, "").toLowerCase();
    tree.markup(at, token.index);
    if (name === "--" || name === "noparse") {
      at = skipTo(name === "--" ? `--${closer}` : `/${written.slice(1)}`, start);
      continue;
    }
    const end = closerAfter(text, start, written === "${" ? "}" : closer);
    if (end < 0) return tree.giveUp(start);
    const isEmpty = text[end - 1] === "/";
    const given = text.slice(start, end);
    const hasBody = name.startsWith("@") || BLOCKS.test(name) || (ASSIGNS.test(name) && /^\s*[\w"']+\s*$/.test(given));
    if (written === "${" || written === "[=") tree.directive(OUTPUT, start, end);
    else if (written[1] === "/") tree.close(end, (open) => open === name || (name === "@" && open.startsWith("@")));
    else tree.directive(name, start, isEmpty ? end - 1 : end, hasBody && !isEmpty);
    at = end + 1;
  }
  tree.markup(at, text.length);
  return tree;
}
