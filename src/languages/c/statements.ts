import { hashText } from "../../math/hash.js";
import type { Statement, Token } from "../../source/unit.js";

const CONTROL_WORDS = new Set(["if", "for", "while", "switch", "catch"]);
// Tables of data would otherwise be one endless statement.
const MAX_STATEMENT_TOKENS = 200;
const MAX_JOINED_STRING = 2_000;

function isString(token: Token | undefined): token is Token {
  return token?.kind === "literal" && token.text.startsWith('"');
}

function isLabel(statement: Statement): boolean {
  return statement[0].text === "case" || (statement.length === 2 && statement[0].kind !== "symbol");
}

/**
 * Breaks tokens into statements by their syntax alone. A control head, a label, a directive and a closing brace each
 * stand alone; an opening brace ends the line before it. The first `headLength` tokens are never divided.
 */
export function splitStatements(tokens: readonly Token[], headLength = 0): Statement[] {
  const statements: Statement[] = [];
  let current: Statement = tokens.slice(0, headLength);
  let depth = 0;
  let inControlHead = false;
  const endStatement = () => {
    if (current.length) statements.push(current);
    current = [];
    depth = 0;
    inControlHead = false;
  };

  for (let at = headLength; at < tokens.length; at++) {
    const token = tokens[at];
    const { text } = token;
    const previous = current.at(-1);
    if (previous && (previous.directive !== token.directive || current.length >= MAX_STATEMENT_TOKENS)) endStatement();
    else if (isString(token) && isString(previous) && previous.text.length < MAX_JOINED_STRING) {
      // Formatters break long strings into adjacent literals.
      const joined = previous.text.slice(0, -1) + text.slice(1);
      current[current.length - 1] = { ...previous, text: joined, hash: hashText(joined) };
      continue;
    }
    if (text === "}" && !token.directive) endStatement();
    current.push(token);
    if (token.directive) continue;

    const next = tokens[at + 1]?.text;
    let ends = false;
    if (token.kind === "keyword") {
      if (depth === 0 && CONTROL_WORDS.has(text)) inControlHead = true;
      ends = (text === "do" || text === "else") && next !== "{" && next !== "if";
    } else if (text === "(") depth++;
    else if (text === ")") ends = --depth === 0 && inControlHead && next !== "{" && next !== ";";
    else if (text === ";") ends = !inControlHead || depth <= 0;
    else if (text === ":") ends = depth === 0 && isLabel(current);
    else if (text === "{") ends = true;
    else if (text === "}") ends = next !== ";" && next !== "," && next !== ")";
    if (ends) endStatement();
  }
  endStatement();
  return statements;
}
