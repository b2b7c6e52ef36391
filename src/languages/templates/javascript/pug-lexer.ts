import lex from "pug-lexer";
import { Unjudgeable } from "../../../source/unit.js";

// Pug's lexer takes time with the square of what lies between two brackets, and parses a value anew at each space.

const MAX_BRACKETED = 32 * 1024;
const BASE_WORK = 2_000_000;
const WORK_PER_CHARACTER = 20;

/** The package's own types hide some of these. */
interface Lexer {
  /** What is left to read. */
  input: string;
  getTokens(): unknown[];
  assertExpression(expression: string, noThrow?: boolean): boolean;
  bracketExpression(skip?: number): unknown;
}

const PugLexer = lex.Lexer as unknown as new (source: string) => Lexer;

/** For a template of this size. Its calls share one limit of work, past which they throw `Unjudgeable`. */
export function boundedLexer(size: number): (source: string) => unknown[] {
  let workLeft = BASE_WORK + WORK_PER_CHARACTER * size;

  class BoundedLexer extends PugLexer {
    override assertExpression(expression: string, noThrow?: boolean): boolean {
      workLeft -= expression.length;
      if (workLeft < 0) throw new Unjudgeable("a Pug template whose expressions are too long to read");
      return super.assertExpression(expression, noThrow);
    }

    /** A bracket that closes too far away is a syntax error. */
    override bracketExpression(skip?: number): unknown {
      const whole = this.input;
      this.input = whole.slice(0, MAX_BRACKETED);
      try {
        return super.bracketExpression(skip);
      } finally {
        this.input = whole;
      }
    }
  }
  return (source) => new BoundedLexer(source).getTokens();
}
