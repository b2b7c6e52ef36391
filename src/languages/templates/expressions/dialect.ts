import type { Code, Constant, Entry } from "../../../flow/ir/code.js";
import { type At, operation } from "../../common/build.js";
import type { Lowering } from "../../common/lowering.js";
import type { Cursor } from "./cursor.js";

/** What the forms of a dialect may ask of the reader that meets them. */
export interface Expressions extends Cursor {
  readonly dialect: Dialect;
  readonly lowering: Lowering;
  expression(): Code;
  variableName(name: string): string;
  engineCall(name: string, args: Entry[]): Code;
  nameBefore(marks: (string | RegExp)[]): string | undefined;
  separated<T>(close: string, read: () => T): T[];
}

/** An operator as the IR spells it, or what to build for it. `+` joins text, and one that the IR lacks gives no text. */
export type Operator = string | ((reader: Expressions, left: Code, right: Code) => Code);

/** How one template engine writes its expressions. */
export interface Dialect {
  /** The package of the engine's filters and functions: with `jinja`, `x|upper` is the call `jinja.upper(x)`. */
  library: string;
  /** Binary operators by how they are written, the loosest level first. A space stands for any blanks. */
  operators: Record<string, Operator>[];
  /** Prefix operators by how they are written. */
  prefixes: Record<string, string>;
  /** Whether `not a == b` negates the comparison, as in Python. */
  hasLooseNot?: boolean;
  constants: Record<string, Constant>;
  /** A sticky pattern for the name of a variable or function. */
  name: RegExp;
  /** What may stand between an object and its member, the longest first. */
  members: string[];
  /** What may stand between an argument's name and its value. */
  namedBy: string[];
  /** `a ? b : c` with `a ?: c`, `b if a else c`, or either. */
  conditional?: "question" | "words" | "both";
  /** A sticky pattern for what comes before a filter's name. */
  filter?: RegExp;
  /** Whether a filter's arguments may follow colons, as in `x|f:a:b`. */
  hasColonArguments?: boolean;
  /** What stands between the parameters of a function and its result, as `=>`. */
  arrow?: string;
  /** What opens an expression in a string, up to `}`, and the quotes of the strings that allow it. */
  interpolation?: { open: string; quotes: string };
  /** Reads a form of the dialect's own where a value begins, or gives nothing and leaves the reader where it was. */
  primary?(reader: Expressions): Code | undefined;
  /** The same for a form that follows a value. */
  postfix?(reader: Expressions, value: Code): Code | undefined;
}

export function negated(operator: string): Operator {
  return (at: At, left, right) => operation(at, "!", operation(at, operator, left, right));
}

/** An operator that models describe as a function of the engine. */
export function called(name: string): Operator {
  return (reader, left, right) => reader.engineCall(name, [{ value: left }, { value: right }]);
}

export const COMPARISONS: Record<string, Operator> = {
  "==": "==",
  "===": "==",
  "!=": "!=",
  "!==": "!=",
  "<": "<",
  "<=": "<=",
  ">": ">",
  ">=": ">=",
};

/** Expressions like C's, with words for the logical operators too. A dialect starts from these. */
export const COMMON: Omit<Dialect, "library"> = {
  operators: [
    { "||": "||", or: "||" },
    { "&&": "&&", and: "&&" },
    COMPARISONS,
    { "+": "+", "-": "-" },
    { "*": "*", "/": "/", "%": "%" },
  ],
  prefixes: { "!": "!", not: "!", "-": "-", "+": "number" },
  constants: { true: true, false: false, null: null },
  name: /[\p{L}_$][\p{L}\p{N}_$]*/uy,
  members: ["?.", "."],
  namedBy: ["="],
  conditional: "question",
};

/** A dialect's operators, ready to be matched. */
export interface OperatorTable {
  binary: RegExp;
  prefix: RegExp;
  levels: Map<string, { level: number; operator: Operator }>;
  /** The level of the operand of a loose `not`. */
  aboveAnd: number;
}

function anyOf(spellings: string[]): RegExp {
  const patterns = spellings
    .toSorted((a, b) => b.length - a.length)
    .map((spelled) => spelled.replace(/[^\w ]/g, "\\$&").replaceAll(" ", "\\s+") + (/\w$/.test(spelled) ? "\\b" : ""));
  return new RegExp(patterns.join("|") || "(?!)", "y");
}

const tables = new WeakMap<Dialect, OperatorTable>();

export function operatorsOf(dialect: Dialect): OperatorTable {
  const known = tables.get(dialect);
  if (known) return known;
  const levels: OperatorTable["levels"] = new Map();
  for (const [level, operators] of dialect.operators.entries())
    for (const [spelled, operator] of Object.entries(operators)) levels.set(spelled, { level, operator });
  const table = {
    binary: anyOf([...levels.keys()]),
    prefix: anyOf(Object.keys(dialect.prefixes)),
    levels,
    aboveAnd: dialect.operators.findIndex((operators) => Object.values(operators).includes("&&")) + 1,
  };
  tables.set(dialect, table);
  return table;
}
