import { MAX_NESTING } from "../../source/limits.js";
import { statementText, type Token, Unjudgeable } from "../../source/unit.js";
import { count } from "../../system/text.js";
import { structuralIndices } from "./branches.js";
import { isMacroName, readHead } from "./heads.js";

/** A function's place among a file's tokens. `last` is inclusive. */
export interface FunctionSpan {
  name: string;
  first: number;
  parametersAt: number;
  last: number;
}

// Longer heads are runs of macro calls without semicolons; only their end belongs to the block.
const MAX_HEAD_TOKENS = 600;
const ACCESS_LABELS = new Set(["public", "protected", "private", "signals", "slots"]);
const FOLLOWS_INITIALISER = new Set([",", ")", "{"]);

/** The closing partner of each opening brace, or -1. */
function pairBraces(code: readonly Token[]): { closerOf: Int32Array; unclosed: number } {
  const closerOf = new Int32Array(code.length).fill(-1);
  const open: number[] = [];
  let brackets = 0;
  code.forEach(({ text, kind }, index) => {
    if (kind !== "symbol") return;
    if (text === "{") open.push(index);
    else if (text === "}" && open.length) closerOf[open.pop() as number] = index;
    else if (text === "(" || text === "[") brackets++;
    else if (text === ")" || text === "]") brackets--;
    else if (text === ";") brackets = 0;
    if (open.length + brackets > MAX_NESTING) {
      throw new Unjudgeable(
        `brackets nested more than ${count(MAX_NESTING, "level")} deep on line ${code[index].line}`,
      );
    }
  });
  return { closerOf, unclosed: open.length };
}

/** Where `name(a, b) int a; char *b;` starts, given the brace after it. */
function knrHeadStart(code: readonly Token[], brace: number): number | null {
  let listSeen = false;
  for (let at = brace - 1; at >= Math.max(0, brace - MAX_HEAD_TOKENS); at--) {
    const { text } = code[at];
    if (text === "}" || text === "{" || (listSeen && text === ";")) return listSeen ? at + 1 : null;
    if (text !== ")" || code[at + 1].kind === "symbol") continue;
    let open = at - 1;
    while (code[open]?.kind === "name" && code[open - 1]?.text === ",") open -= 2;
    listSeen ||= code[open]?.kind === "name" && code[open - 1]?.text === "(";
  }
  return listSeen ? Math.max(0, brace - MAX_HEAD_TOKENS) : null;
}

/** In a file that lacks a closing brace, a body ends where `type name(...) {` starts the next function. */
function endOfBrokenBody(code: readonly Token[], brace: number, limit: number): number {
  let boundary = brace;
  let firstParenthesis = -1;
  for (let at = brace + 1; at < limit; at++) {
    const { text } = code[at];
    if (text === "(" && firstParenthesis < 0) firstParenthesis = at;
    if (text !== "{" && text !== "}" && text !== ";") continue;
    if (text === "{" && firstParenthesis > boundary + 2 && code[firstParenthesis - 1].kind === "name") {
      const type = code.slice(boundary + 1, firstParenthesis - 1);
      if (type.every((token) => /^(?!else$|do$|case$|return$)(?:\w+|[*&<>,~]|::)$/.test(token.text))) return boundary;
    }
    boundary = at;
    firstParenthesis = -1;
  }
  return limit;
}

/** Skips macro calls that stand before the return type without a semicolon. */
function definitionStart(head: readonly Token[], nameAt: number): number {
  const afterCall = head.findLastIndex((token, index) => index < nameAt && token.text === ")") + 1;
  return afterCall < nameAt && head[afterCall].kind !== "symbol" ? afterCall : 0;
}

/** A function that a macro defines, such as `HANDLER(open)`, is known by the macro's leading arguments. */
function functionName(head: readonly Token[], nameAt: number, parametersAt: number): string {
  const name = statementText(head.slice(nameAt, parametersAt)).replace(/ ?([^\w ]) ?/g, "$1");
  if (!isMacroName(name)) return name;
  const words: string[] = [];
  for (let at = parametersAt + 1; words.length < 2 && head[at]?.kind === "name"; at += 2) {
    if (head[at + 1]?.text !== "," && head[at + 1]?.text !== ")") break;
    words.push(head[at].text);
    if (head[at + 1].text === ")") break;
  }
  return words.length ? `${name}(${words.join(", ")})` : name;
}

/** Walks the declarations of a file, into namespaces and classes, and reads the head of each block. */
export function findFunctions(tokens: readonly Token[]): FunctionSpan[] {
  const indices = structuralIndices(tokens);
  const code = indices.map((index) => tokens[index]);
  const { closerOf, unclosed } = pairBraces(code);
  const functions: FunctionSpan[] = [];
  const scopes: (string | undefined)[] = [];
  let headStart = 0;

  for (let at = 0; at < code.length; at++) {
    const { text, kind } = code[at];
    if (kind !== "symbol") continue;
    if (text === "}") scopes.pop();
    if (text === "}" || text === ";" || (text === ":" && ACCESS_LABELS.has(code[at - 1]?.text))) headStart = at + 1;
    if (text !== "{") continue;

    const closer = closerOf[at] < 0 ? code.length - 1 : closerOf[at];
    if (!unclosed && FOLLOWS_INITIALISER.has(code[closer + 1]?.text)) {
      at = closer;
      continue;
    }
    if (code[at - 1]?.text === ";") headStart = knrHeadStart(code, at) ?? at;
    headStart = Math.max(headStart, at - MAX_HEAD_TOKENS);
    const headTokens = code.slice(headStart, at);
    const head = readHead(headTokens);
    if (head.kind === "scope") scopes.push(head.className);
    else at = unclosed ? endOfBrokenBody(code, at, closer) : closer;
    if (head.kind === "function") {
      functions.push({
        name: [...scopes.filter(Boolean), functionName(headTokens, head.nameAt, head.parametersAt)].join("::"),
        first: indices[headStart + definitionStart(headTokens, head.nameAt)],
        parametersAt: indices[headStart + head.parametersAt],
        last: indices[at],
      });
    }
    headStart = at + 1;
  }
  return functions;
}
