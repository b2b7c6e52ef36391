import type { Statement, Token } from "../../source/unit.js";
import { withText } from "./tokens.js";

const CONTROL_WORDS = new Set(["if", "for", "while", "switch", "catch"]);
// Tables of data would otherwise be one endless statement.
const MAX_STATEMENT_TOKENS = 200;
const MAX_JOINED_STRING = 2_000;

function isString(token: Token): boolean {
  return token.kind === "literal" && token.text.startsWith('"');
}

function isLabel(statement: Statement): boolean {
  return statement[0].text === "case" || (statement.length === 2 && statement[0].kind !== "symbol");
}

class Splitter {
  readonly statements: Statement[] = [];
  #depth = 0;
  #inControlHead = false;

  constructor(private current: Statement) {}

  endStatement(): void {
    if (this.current.length) this.statements.push(this.current);
    this.current = [];
    this.#depth = 0;
    this.#inControlHead = false;
  }

  /** `next` is the text of the token after it. */
  add(token: Token, next: string): void {
    const { length } = this.current;
    if (length) {
      const previous = this.current[length - 1];
      if (previous.directive !== token.directive || length >= MAX_STATEMENT_TOKENS) this.endStatement();
      else if (isString(token) && this.#joinsString(previous, token)) return;
    }
    const mayEnd = !token.directive && (token.kind === "symbol" || token.kind === "keyword");
    if (mayEnd && token.text === "}") this.endStatement();
    this.current.push(token);
    if (mayEnd && this.#endsWith(token, next)) this.endStatement();
  }

  /** Formatters break long strings into adjacent literals. */
  #joinsString(previous: Token, { text }: Token): boolean {
    if (!isString(previous) || previous.text.length >= MAX_JOINED_STRING) return false;
    this.current[this.current.length - 1] = withText(previous, previous.text.slice(0, -1) + text.slice(1));
    return true;
  }

  #endsWith({ kind, text }: Token, next: string): boolean {
    if (kind === "keyword") {
      if (this.#depth === 0 && CONTROL_WORDS.has(text)) this.#inControlHead = true;
      return (text === "do" || text === "else") && next !== "{" && next !== "if";
    }
    switch (text) {
      case "(":
        this.#depth++;
        return false;
      case ")":
        return --this.#depth === 0 && this.#inControlHead && next !== "{" && next !== ";";
      case ";":
        return !this.#inControlHead || this.#depth <= 0;
      case ":":
        return this.#depth === 0 && isLabel(this.current);
      case "}":
        return next !== ";" && next !== "," && next !== ")";
      default:
        return text === "{";
    }
  }
}

/**
 * Breaks tokens into statements by their syntax alone. A control head, a label, a directive and a closing brace each
 * stand alone; an opening brace ends the line before it. The first `headLength` tokens are never divided.
 */
export function splitStatements(tokens: readonly Token[], headLength = 0): Statement[] {
  const splitter = new Splitter(tokens.slice(0, headLength));
  for (let at = headLength; at < tokens.length; at++)
    splitter.add(tokens[at], at + 1 < tokens.length ? tokens[at + 1].text : "");
  splitter.endStatement();
  return splitter.statements;
}
