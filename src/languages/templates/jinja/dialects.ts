import type { Code, Entry } from "../../../flow/ir/code.js";
import { constant, operation } from "../../common/build.js";
import { COMMON, COMPARISONS, called, type Dialect, negated, type Operator } from "../expressions/dialect.js";
import type { ExpressionReader } from "../expressions/reader.js";

const TEST_NAME = /(?:same as|divisible by|[a-z_]\w*)/iy;
const BARE_ARGUMENT = /[\d"']|(?!(?:and|or|if|else|is|in|not|as|with|only|recursive)\b)[a-z_]/iy;

/** `x is number`, `x is not divisibleby 3`. Models know these as `isNumber` and so on. */
function testOf(reader: ExpressionReader, value: Code): Code | undefined {
  if (!reader.accept("is")) return undefined;
  const isNegated = reader.accept("not");
  const name = reader.expect(TEST_NAME).replace(" ", "");
  const args: Entry[] = [{ value }];
  if (reader.accept("(")) args.push(...reader.arguments());
  else if (reader.peek(BARE_ARGUMENT)) args.push({ value: reader.unary() });
  const test = /^(?:none|null)$/i.test(name)
    ? operation(reader, "==", value, constant(null))
    : reader.engineCall(`is${name[0].toUpperCase()}${name.slice(1)}`, args);
  return isNegated ? operation(reader, "!", test) : test;
}

/** What Flask's function returns is set like a variable, by earlier requests. */
function flashed(reader: ExpressionReader): Code | undefined {
  if (!reader.accept("get_flashed_messages(")) return undefined;
  reader.arguments();
  return reader.variable("get_flashed_messages");
}

const MEMBERSHIP: Record<string, Operator> = { in: "in", "not in": negated("in") };
const PRODUCTS: Record<string, Operator> = { "*": "*", "/": "/", "//": "//", "**": "**" };

/** Jinja, Django, Nunjucks and Tornado, which a page's name does not tell apart. */
export const JINJA: Dialect = {
  ...COMMON,
  library: "jinja",
  operators: [
    { or: "||", "||": "||", "??": "??" },
    { and: "&&", "&&": "&&" },
    { ...COMPARISONS, ...MEMBERSHIP },
    { "+": "+", "-": "-", "~": "+" },
    { ...PRODUCTS, "%": called("format") },
  ],
  hasLooseNot: true,
  constants: { true: true, True: true, false: false, False: false, none: null, None: null, null: null },
  conditional: "both",
  filter: /\|(?!\|)/y,
  hasColonArguments: true,
  primary: flashed,
  postfix: testOf,
};

export const TWIG: Dialect = {
  ...JINJA,
  library: "twig",
  operators: [
    { or: "||", xor: "xor" },
    { and: "&&" },
    { "b-or": "|", "b-xor": "^", "b-and": "&" },
    {
      ...COMPARISONS,
      ...MEMBERSHIP,
      "<=>": "<=>",
      matches: called("matches"),
      "starts with": called("startsWith"),
      "ends with": called("endsWith"),
      "has some": called("hasSome"),
      "has every": called("hasEvery"),
    },
    { "..": ".." },
    { "+": "number", "-": "-" },
    { "~": "+" },
    { ...PRODUCTS, "%": "%" },
    { "??": "??" },
  ],
  hasLooseNot: false,
  constants: { ...JINJA.constants, TRUE: true, FALSE: false, NULL: null },
  namedBy: ["=", ":"],
  conditional: "question",
  hasColonArguments: false,
  arrow: "=>",
  interpolation: { open: "#{", quotes: '"' },
};
