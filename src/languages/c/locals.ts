import type { Statement, Token, Unit } from "../../source/unit.js";

const STARTS_NO_DECLARATION = new Set(["return", "goto", "else", "case", "throw", "delete", "do", "if", "while"]);
const BETWEEN_TYPE_AND_NAME = new Set(["*", "&", "&&", "::"]);
const AFTER_DECLARED_NAME = new Set([";", "=", ",", "[", ")", "(", "{", ":"]);

/** Skips `<...>`, given the index of `<`; -1 when it is a comparison. */
function afterTemplateArguments(statement: Statement, open: number): number {
  let depth = 0;
  for (let at = open; at < statement.length; at++) {
    const { text } = statement[at];
    depth += text === "<" ? 1 : text === ">" ? -1 : text === ">>" ? -2 : 0;
    if (depth <= 0) return at + 1;
  }
  return -1;
}

/** The index of the name in `type *name` or `type (*name)(...)` that starts at `start`, or -1. */
function declaredNameAt(statement: Statement, start: number): number {
  let words = 0;
  for (let at = start; at >= 0 && at < statement.length; ) {
    const { text, kind } = statement[at];
    const next = statement[at + 1]?.text;
    if (kind === "name" && words > 0 && AFTER_DECLARED_NAME.has(next) && statement[at - 1].text !== "::") {
      return next === "(" && statement[at + 2]?.text === "*" && statement[at + 4]?.text === ")" ? at + 3 : at;
    }
    if (kind === "name" || kind === "keyword") words++;
    else if (!words) return -1;
    else if (text === "(" && next === "*" && statement[at + 3]?.text === ")" && statement[at + 4]?.text === "(") {
      return at + 2;
    } else if (text !== "<" && !BETWEEN_TYPE_AND_NAME.has(text)) return -1;
    at = text === "<" ? afterTemplateArguments(statement, at) : at + 1;
  }
  return -1;
}

/** Calls `visit` with the index after each comma that is not inside brackets opened after `start`. */
function forEachListItem(statement: Statement, start: number, visit: (at: number) => void): void {
  let depth = 0;
  for (let at = start; at < statement.length && depth >= 0 && statement[at].text !== ";"; at++) {
    const { text } = statement[at];
    if (text === "(" || text === "[") depth++;
    else if (text === ")" || text === "]") depth--;
    else if (text === "," && depth === 0) visit(at + 1);
  }
}

/** The names of a function's parameters, local variables and labels: what a copy can rename freely. */
export function declaredLocals({ statements, parametersAt }: Unit): Set<string> {
  const locals = new Set<string>();
  const declare = (token: Token | undefined) => {
    if (token?.kind === "name") locals.add(token.text);
  };

  const [head] = statements;
  const declareParameter = (at: number) => declare(head[declaredNameAt(head, at)]);
  declareParameter(parametersAt + 1);
  forEachListItem(head, parametersAt + 1, declareParameter);
  // The first K&R declaration follows the parameter list on the same line.
  const knrStart =
    head.at(-1)?.text === ";" ? head.findIndex((token, at) => at > parametersAt && token.text === ")") : -1;

  statements.forEach((statement, index) => {
    if ((index === 0 && knrStart < 0) || statement[0].directive || STARTS_NO_DECLARATION.has(statement[0].text)) return;
    if (statement.length === 2 && statement[1].text === ":") declare(statement[0]);
    const nameAt = declaredNameAt(statement, index === 0 ? knrStart + 1 : statement[0].text === "for" ? 2 : 0);
    if (nameAt < 0) return;
    declare(statement[nameAt]);
    forEachListItem(statement, nameAt, (at) => {
      let name = at;
      while (statement[name]?.text === "*") name++;
      declare(statement[name]);
    });
  });
  return locals;
}
