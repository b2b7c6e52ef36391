// Enough of C#'s tokens to find where code ends and markup begins. A token that is never closed runs to its end.

const PLAIN_STRING = String.raw`"(?:\\.|[^"\\\n])*"?`;
const HOLE = String.raw`\{(?:"(?:\\.|[^"\\\n])*"|[^{}"\n])*\}`;

export const CODE_TOKEN = new RegExp(
  [
    "//.*",
    String.raw`/\*[\s\S]*?(?:\*/|$)`,
    String.raw`@\*[\s\S]*?(?:\*@|$)`,
    String.raw`"""[\s\S]*?(?:"""|$)`,
    String.raw`(?:\$@|@\$?)"(?:""|[^"])*"?`,
    String.raw`\$"(?:\\.|\{\{|${HOLE}|[^"\\\n])*"?`,
    PLAIN_STRING,
    String.raw`'(?:\\.[\da-f]{0,4}|[^'\\\n])'`,
    String.raw`[\p{L}\d_]+`,
    "=>",
    String.raw`\S`,
  ].join("|"),
  "gu",
);

export function isComment(token: string): boolean {
  return token.startsWith("//") || token.startsWith("/*") || token.startsWith("@*");
}

const BEFORE_STATEMENTS = /^(?:[){};:]|=>|else|try|catch|finally|do|get|set|checked|unchecked|delegate)$/;

/** Follows the brackets in some code. Markup may begin only where a statement may. */
export class Nesting {
  /** For each open bracket, whether it holds statements. */
  readonly #open: boolean[] = [];
  #previous = ";";
  #isInLabel = false;
  #hasEnded = true;

  get depth(): number {
    return this.#open.length;
  }

  get isBeforeStatement(): boolean {
    return this.#hasEnded && this.#open.at(-1) === true;
  }

  pass(token: string): void {
    if (token === "{") this.#open.push(BEFORE_STATEMENTS.test(this.#previous));
    else if (token === "(" || token === "[") this.#open.push(false);
    else if (token === "}" || token === ")" || token === "]") this.#open.pop();

    if (this.#hasEnded) this.#isInLabel = token === "case" || token === "default";
    this.#hasEnded = token === "{" || token === "}" || token === ";" || (token === ":" && this.#isInLabel);
    this.#previous = token;
  }
}
