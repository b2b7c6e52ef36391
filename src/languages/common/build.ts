import type { Code, CodeOf, Constant, Entry } from "../../flow/ir/code.js";

// Short ways to write the IR.

/** A syntax node, or code whose line is taken over. */
export interface At {
  line: number;
}

export const UNKNOWN: Code = { kind: "unknown", line: 0 };

export function constant(value: Constant): Code {
  return { kind: "constant", value, line: 0 };
}

export function block({ line }: At, body: Code[]): Code {
  return { kind: "block", body, line };
}

export function member({ line }: At, object: Code, name: string): Code {
  return { kind: "member", object, name, line };
}

export function index({ line }: At, object: Code, key: Code): Code {
  return { kind: "index", object, key, line };
}

export function global({ line }: At, name: string): Code {
  return { kind: "global", name, line };
}

export function importOf({ line }: At, module: string): Code {
  return { kind: "import", module, line };
}

export function exportAs({ line }: At, name: string, value: Code): Code {
  return { kind: "assign", target: member({ line }, { kind: "exports", line }, name), value, line };
}

export function element(object: Code): Code {
  return { kind: "element", object, line: object.line };
}

export function call({ line }: At, callee: Code, args: Entry[], constructs = false): Code {
  return { kind: "call", callee, args, constructs, line };
}

export function entries(values: Code[]): Entry[] {
  return values.map((value) => ({ value }));
}

export function list({ line }: At, values: Code[]): Code {
  return { kind: "list", entries: entries(values), line };
}

/** An object with the entries of all these. */
export function merged({ line }: At, objects: Code[]): Code {
  return { kind: "object", entries: objects.map((value) => ({ value, isSpread: true })), line };
}

export function text({ line }: At, parts: Code[]): Code {
  return parts.length === 1 && parts[0].kind === "constant" ? parts[0] : { kind: "text", parts, line };
}

export function operation({ line }: At, operator: string, ...operands: Code[]): Code {
  return { kind: "operation", operator, operands, line };
}

export function logical({ line }: At, operator: CodeOf<"logical">["operator"], left: Code, right: Code): Code {
  return { kind: "logical", operator, left, right, line };
}

export function choice({ line }: At, test: Code, yes: Code, no: Code): Code {
  return { kind: "if", test, yes, no, line };
}

export function jump({ line }: At, to: CodeOf<"jump">["to"], value?: Code, label?: string): Code {
  return { kind: "jump", to, value, label, line };
}

export function typed(value: Code, type: Code | undefined): Code {
  return type ? { kind: "typed", value, type, line: value.line || type.line } : value;
}

export function anyOf(at: At, tests: Code[]): Code {
  return tests.length ? tests.reduce((left, right) => logical(at, "||", left, right)) : UNKNOWN;
}

export function binary(at: At, operator: string, left: Code, right: Code): Code {
  if (operator === "&&" || operator === "||" || operator === "??") return logical(at, operator, left, right);
  // A chain of + is one text, so that each part is seen beside all the others.
  if (operator === "+")
    return { kind: "text", parts: [...(left.kind === "text" ? left.parts : [left]), right], line: at.line };
  return operation(at, operator.replace(/^([!=])==$/, "$1="), left, right);
}

const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", 0: "\0", "\n": "" };

/** The characters that a string literal stands for. An escape that no language has stays, as in Python. */
export function unescaped(literal: string): string {
  return literal.replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|([nrt0\n\\'"`/]))/gi, (all, long, short, letter) =>
    letter
      ? (ESCAPES[letter] ?? (/[a-z]/i.test(letter) ? all : letter))
      : String.fromCharCode(Number.parseInt(long ?? short, 16)),
  );
}
