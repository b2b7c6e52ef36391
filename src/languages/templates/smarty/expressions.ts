import type { Code, Entry } from "../../../flow/ir/code.js";
import {
  type At,
  call,
  constant,
  global,
  importOf,
  index,
  member,
  operation,
  text,
  UNKNOWN,
} from "../../common/build.js";
import type { Lowering } from "../../common/lowering.js";
import { COMMON, COMPARISONS, type Dialect } from "../expressions/dialect.js";
import { ExpressionReader } from "../expressions/reader.js";

/** The members of `$smarty` that hold a request. The others are constants, counters and captured output. */
const SUPERGLOBALS: Record<string, string> = {
  get: "$_GET",
  post: "$_POST",
  request: "$_REQUEST",
  cookies: "$_COOKIE",
  server: "$_SERVER",
  session: "$_SESSION",
};

/** Smarty's own modifiers, which models/templates/smarty.yaml describes. Any other is a function of PHP. */
const MODIFIERS = new Set(
  `capitalize count_characters count_paragraphs count_sentences count_words date_format default escape from_charset
  indent join lower raw regex_replace replace spacify split string_format strip to_charset truncate unescape upper
  wordwrap`.split(/\s+/),
);

const CAST = /\(\s*(?:int|integer|float|double|bool|boolean)\s*\)/y;
const CLASS_NAME = /\\?[a-z_][\w\\]*(?=::)/iy;
const BARE_WORD = /(?!(?:true|false|null)\b)[a-z_]\w*(?![\w(])/iy;
const DOUBLE_QUOTED = /"(?:[^"\\{]|\\[\s\S]|\{\$[^{}]*\}|\{(?!\$[^{}]*\}))*"/y;
const IN_STRING = /`([^`]*)`|\{(\$[^{}]*)\}|(\$[a-z_]\w*)/gi;

function number({ line }: At): Code {
  return operation({ line }, "number");
}

function interpolated({ line, lowering }: ExpressionReader, quoted: string): Code {
  // Splitting gives a constant part, then the three ways to write an expression.
  const parts = quoted
    .slice(1, -1)
    .split(IN_STRING)
    .flatMap((part, at) => {
      if (part === undefined) return [];
      return at % 4 ? new SmartyReader(part, line, lowering).whole() : constant(part);
    });
  return text({ line }, parts);
}

function reserved(reader: ExpressionReader): Code {
  const { line } = reader;
  const name = reader.accept(/\w+/y) ?? "";
  if (Object.hasOwn(SUPERGLOBALS, name)) return global({ line }, SUPERGLOBALS[name]);
  reader.accept(/(?:\.\w+)+/y);
  return number({ line });
}

function primary(reader: ExpressionReader): Code | undefined {
  const { line } = reader;
  if (reader.accept("$smarty.")) return reserved(reader);
  if (reader.accept(CAST)) return operation({ line }, "number", reader.operand(Number.POSITIVE_INFINITY));
  if (reader.accept(/#[\w.]+#/y)) return constant("setting");
  const [closer] = reader.peek("{") ? "}" : reader.peek("`") ? "`" : "";
  if (closer) {
    reader.advance(1);
    const inner = reader.operand();
    reader.expect(closer);
    return inner;
  }
  const className = reader.accept(CLASS_NAME);
  if (className) return importOf({ line }, className.replace(/^\\/, "").replaceAll("\\", "."));
  const quoted = reader.accept(DOUBLE_QUOTED);
  if (quoted) return interpolated(reader, quoted);
  const word = reader.accept(BARE_WORD);
  return word === undefined ? undefined : constant(word);
}

function postfix(reader: ExpressionReader, value: Code): Code | undefined {
  const at = { line: reader.line };
  // A loop's counter, as in `$row@index`, and a test such as `is not even`.
  if (reader.accept(/@\w+|is\s+(?:not\s+)?(?:even|odd)\b(?!\s+by)/y)) return number(at);
  // The name of a section, or a variable, is the key.
  if (reader.accept(/\[[a-z_][\w.]*\]|\.\$\w+|\.\{[^{}]*\}|->\$\w+/iy)) return index(at, value, UNKNOWN);
  const name = reader.accept(/::\$\w+/y);
  return name ? member(at, value, name.slice(3)) : undefined;
}

const WORDS = { eq: "==", ne: "!=", neq: "!=", gt: ">", lt: "<", ge: ">=", gte: ">=", le: "<=", lte: "<=", "<>": "!=" };
const DIVISIONS = ["div", "even", "odd"].flatMap((test) => [`is ${test} by`, `is not ${test} by`]);

export const SMARTY: Dialect = {
  ...COMMON,
  library: "smarty",
  operators: [
    { "??": "??" },
    { "||": "||", or: "||", OR: "||", xor: "^" },
    { "&&": "&&", and: "&&", AND: "&&" },
    { ...COMPARISONS, ...WORDS, "is in": "in", ...Object.fromEntries(DIVISIONS.map((test) => [test, "%"])) },
    { "+": "number", "-": "-", "&": "&" },
    { "*": "*", "/": "/", "%": "%", mod: "%" },
  ],
  constants: { ...COMMON.constants, TRUE: true, FALSE: false, NULL: null },
  members: ["?->", "->", "::", "."],
  namedBy: [],
  filter: /\|(?!\|)@?/y,
  hasColonArguments: true,
  primary,
  postfix,
};

export class SmartyReader extends ExpressionReader {
  constructor(source: string, line: number, lowering: Lowering) {
    super(source, line, SMARTY, lowering);
  }

  override functionCall(name: string, args: Entry[], at: At): Code {
    const [subject = UNKNOWN] = args.map(({ value }) => value);
    if (name === "isset") return operation(at, "!=", subject, constant(null));
    if (name === "empty") return operation(at, "!", subject);
    return name.startsWith("$") ? super.functionCall(name, args, at) : call(at, global(at, name), args);
  }

  override filterCall(name: string, value: Code, args: Entry[], at: At): Code {
    if (name === "cat") return text(at, [value, ...args.map((arg) => arg.value)]);
    if (MODIFIERS.has(name)) return super.filterCall(name, value, args, at);
    return call(at, pluginNamed(at, `smarty_modifier_${name}`, global(at, name)), [{ value }, ...args]);
  }
}

/** A plugin is a function of the project, with a name by convention. */
export function pluginNamed(at: At, name: string, otherwise: Code): Code {
  return { kind: "logical", operator: "??", left: global(at, name), right: otherwise, line: at.line };
}
