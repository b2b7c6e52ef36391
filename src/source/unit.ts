export type TokenKind = "name" | "keyword" | "literal" | "symbol";

export interface Token {
  text: string;
  /** `hashText(text)`, which every later stage needs. */
  hash: number;
  kind: TokenKind;
  line: number;
  /** The number of the preprocessor directive that the token is part of, from 1; 0 in plain code. */
  directive: number;
}

/** One line of normalised code. */
export type Statement = Token[];

export interface Span {
  startLine: number;
  endLine: number;
}

export function holds({ startLine, endLine }: Span, line: number): boolean {
  return startLine <= line && line <= endLine;
}

/** A function, or a file's top-level code, without comments or layout. */
export interface Unit {
  /** Null for top-level code. */
  name: string | null;
  startLine: number;
  endLine: number;
  statements: Statement[];
  /** Where the parameter list opens in the first statement. Tokens before it name the function and its type. */
  parametersAt: number;
}

/** The code cannot be judged; the message says why. */
export class Unjudgeable extends Error {}

const NO_SPACE_BEFORE = new Set([")", "]", ",", ";", ".", "->", "::", "["]);
const NO_SPACE_AFTER = new Set(["(", "[", ".", "->", "::", "!", "~", "#"]);
const MAYBE_PREFIX = new Set(["*", "&", "-", "++", "--"]);

function endsOperand(token: Token | undefined): boolean {
  return token?.kind === "name" || token?.kind === "literal" || token?.text === ")" || token?.text === "]";
}

/** Prints a statement with conventional spacing, which is what pretrained tokenizers have seen. */
export function statementText(statement: Statement): string {
  let text = statement[0].text;
  for (let at = 1; at < statement.length; at++) {
    const [previous, token] = [statement[at - 1], statement[at]];
    const joined =
      NO_SPACE_BEFORE.has(token.text) ||
      NO_SPACE_AFTER.has(previous.text) ||
      (token.text === "(" && previous.kind === "name") ||
      ((token.text === "++" || token.text === "--") && endsOperand(previous)) ||
      (MAYBE_PREFIX.has(previous.text) && token.kind !== "symbol" && !endsOperand(statement[at - 2]));
    text += joined ? token.text : ` ${token.text}`;
  }
  return text;
}

/** Normalised code: no comments, one statement a line. */
export function normalisedText(statements: readonly Statement[]): string {
  return statements.map(statementText).join("\n");
}

/** Braces aside, which styles add and drop freely. */
export function isSubstantive(statement: Statement): boolean {
  return statement.some((token) => token.kind !== "symbol");
}
