import type { Code } from "../../../flow/ir/code.js";
import { walk } from "../../../flow/ir/walk.js";
import { call, member } from "../../common/build.js";
import type { Lowering } from "../../common/lowering.js";
import type { Passage } from "../elements.js";
import { COMMON, COMPARISONS, type Dialect, negated } from "../expressions/dialect.js";
import { ExpressionReader, engineSymbol } from "../expressions/reader.js";

// The expression languages that Java's templates share.

export const QUALIFIED_NAME = /[\p{L}_][\p{L}\p{N}_.$]*/uy;

/** Java's operators, with the words that stand for them in XML. */
export const JAVA_LIKE: Omit<Dialect, "library"> = {
  ...COMMON,
  operators: [
    { "||": "||", or: "||", OR: "||" },
    { "&&": "&&", and: "&&", AND: "&&" },
    {
      ...COMPARISONS,
      ...{ eq: "==", ne: "!=", neq: "!=", lt: "<", le: "<=", lte: "<=", gt: ">", ge: ">=", gte: ">=" },
      ...{ in: "in", "not in": negated("in"), instanceof: "instanceof", matches: "matches" },
    },
    { "+": "+", "+=": "+", "-": "-" },
    { "*": "*", "/": "/", "%": "%", div: "/", mod: "%" },
  ],
  namedBy: [],
};

export function classNamed(name: string, { line }: { line: number }): Code {
  const module = name.replaceAll("$", ".");
  return module.includes(".") ? { kind: "import", module, line } : { kind: "global", name, line };
}

/** Reads `new a.b.C(...)`. */
export function creationAt(reader: ExpressionReader): Code | undefined {
  const name = reader.attempt(() => reader.accept("new") && reader.accept(QUALIFIED_NAME));
  if (!name) return undefined;
  reader.expect("(");
  return call(reader, classNamed(name, reader), reader.arguments(), true);
}

/** Reads `@a.b.C@member`, `#variable` and `new`. */
function ognlPrimary(reader: ExpressionReader): Code | undefined {
  if (reader.accept("#")) return reader.primary();
  if (!reader.accept("@")) return creationAt(reader);
  const owner = classNamed(reader.accept(QUALIFIED_NAME) ?? "Math", reader);
  reader.expect("@");
  return member(reader, owner, reader.expect(reader.dialect.name));
}

export const OGNL: Dialect = { ...JAVA_LIKE, library: "ognl", primary: ognlPrimary };

/** Reads one of the engine's own variables as a symbol, which models can name. The template may hide it. */
export function builtInAt(reader: ExpressionReader, names: RegExp): Code | undefined {
  const { line, lowering } = reader;
  const name = reader.peek(names);
  if (!name || lowering.scope.lookup(`$${name}`)) return undefined;
  reader.accept(name);
  return engineSymbol({ line }, reader.dialect.library, name);
}

const EL_OBJECTS = /(?:param|paramValues|header|headerValues|cookie|initParam|pageContext)\b/y;

/** Reads the implicit objects, and `prefix:function(...)`, which is the symbol `el.prefix.function`. */
function elPrimary(reader: ExpressionReader): Code | undefined {
  // An attribute has one name, whichever scope holds it.
  if (reader.accept(/(?:page|request|session|application)Scope\.(?=\w)/y)) return reader.primary();
  const written = reader.accept(/\w+:\w+\s*\(/y);
  if (!written) return builtInAt(reader, EL_OBJECTS) ?? creationAt(reader);
  const [prefix, name] = written.split(/\W/);
  const functions: Code = { kind: "import", module: `el.${prefix}`, line: reader.line };
  return call(reader, member(reader, functions, name), reader.arguments());
}

/** The language of JSP and Faces. */
export const EL: Dialect = {
  ...JAVA_LIKE,
  library: "el",
  prefixes: { ...JAVA_LIKE.prefixes, empty: "empty" },
  arrow: "->",
  primary: elPrimary,
};

/** `user.name` runs `user.getName()`. Where there is no such method, the engine reads that call as the field. */
export function withGetters(root: Code): Code {
  const callees = new Set<Code>();
  walk(root, (code) => {
    if (code.kind === "call") callees.add(code.callee);
    if (code.kind !== "member" || callees.has(code) || code.object.kind === "import") return;
    if (!/^[a-z]/.test(code.name)) return;
    const callee = member(code, code.object, `get${code.name[0].toUpperCase()}${code.name.slice(1)}`);
    callees.add(callee);
    Object.assign(code, call(code, callee, []));
  });
  return root;
}

/** The next expression of a tag that has several. */
export function valueAt(reader: ExpressionReader): Code {
  return withGetters(reader.tolerantly(() => reader.expression()));
}

export function expressionOf({ text, line }: Passage, dialect: Dialect, lowering: Lowering): Code {
  return withGetters(new ExpressionReader(text, line, dialect, lowering).whole());
}
