import { ANY_KEY, type Code, type Entry } from "../../flow/ir/code.js";
import {
  anyOf,
  binary,
  block,
  call,
  choice,
  constant,
  element,
  entries,
  exportAs,
  index,
  jump,
  list,
  logical,
  member,
  operation,
  text,
  UNKNOWN,
  unescaped,
} from "../common/build.js";
import { caughtBy } from "../common/caught.js";
import { Lowering, type Rules } from "../common/lowering.js";
import { type Rewrite, rewriting } from "../common/repairs.js";
import {
  binaryChain,
  firstChild,
  forTypes,
  ignored,
  number,
  type Rule,
  tryStatement,
  unary,
  variable,
} from "../common/rules.js";
import type { SyntaxNode } from "../common/syntax.js";
import type { FrontEnd } from "../language.js";
import { bindName, declareOuter, definition, functionOf, importStatement, typeOf } from "./definitions.js";
import { functionBlocks, indentInsideBrackets, withoutLongComments } from "./layout.js";
import { queuedCall } from "./tasks.js";

// These operators format text and join paths, so models describe them as the methods that they call.
const OPERATOR_METHODS: Record<string, string> = { "%": "__mod__", "/": "__truediv__", "|": "__or__" };

const operator: typeof binary = (at, spelled, left, right) =>
  Object.hasOwn(OPERATOR_METHODS, spelled)
    ? call(at, member(at, left, OPERATOR_METHODS[spelled]), entries([right]))
    : binary(at, { and: "&&", or: "||" }[spelled] ?? spelled, left, right);

function bind(target: SyntaxNode | undefined, value: Code, lowering: Lowering): Code {
  if (!target) return value;
  if (target.type === "identifier") return bindName(target, target.text, value, lowering);
  if (target.type === "attribute" || target.type === "subscript")
    return lowering.assign(target, lowering.lower(target), value);
  if (/^(?:as_pattern_target|list_splat\w*|parenthesized_expression)$/.test(target.type))
    return bind(target.children[0], value, lowering);
  const hasSplat = target.children.some(({ type }) => type.includes("splat"));
  return lowering.withValue(target, value, (whole) =>
    target.children.map((item, at) => bind(item, index(item, whole, hasSplat ? UNKNOWN : constant(at)), lowering)),
  );
}

function entryOf(node: SyntaxNode, lowering: Lowering): Entry {
  if (node.type.endsWith("_splat")) return { value: lowering.lower(node), isSpread: true };
  if (node.type === "keyword_argument") return { name: node.field("name")?.text, value: lowering.field(node, "value") };
  if (node.type !== "pair") return { value: lowering.lower(node) };
  const key = lowering.field(node, "key");
  return { name: key.kind === "constant" ? String(key.value) : ANY_KEY, value: lowering.field(node, "value") };
}

const collection =
  (kind: "list" | "object"): Rule =>
  (node, lowering) => ({ kind, entries: node.children.map((child) => entryOf(child, lowering)), line: node.line });

function stringParts(node: SyntaxNode, lowering: Lowering): Code[] {
  const isRaw = /r/i.test(node.children[0]?.text ?? "");
  return node.all("string_content", "interpolation").map((part) => {
    if (part.type === "interpolation") return lowering.field(part, "expression");
    return constant(isRaw ? part.text : unescaped(part.text));
  });
}

const LOCALS = /^(?:\*\*)?locals\(\)$/;

function localsEntry(node: SyntaxNode, lowering: Lowering): Entry {
  const names = [...lowering.scope.functionScope.variables.keys()].filter((name) => !name.startsWith("%"));
  const locals = names.map((name) => ({ name, value: lowering.name(node, name) }));
  return { value: { kind: "object", entries: locals, line: node.line }, isSpread: node.type.endsWith("_splat") };
}

const callExpression: Rule = (node, lowering) => {
  const [callee, args] = [node.field("function"), node.field("arguments") ?? node];
  if (callee?.text === "super")
    return { kind: "super", self: lowering.name(node, args.children[1]?.text ?? "self"), line: node.line };
  const given = args.type === "argument_list" ? args.children : [args];
  if (callee?.text === "dict" && given.some(({ type }) => type === "keyword_argument")) {
    const fields = given.map((child) => entryOf(child, lowering));
    return { kind: "object", entries: fields.map((one) => ({ ...one, isSpread: !one.name })), line: node.line };
  }
  // A format string takes only the locals that it names, but a template is linked by name.
  const isContext = (child: SyntaxNode) => LOCALS.test(child.text) && /render|template/i.test(callee?.text ?? "");
  const target = lowering.lower(callee);
  const passed = given.map((child) => (isContext(child) ? localsEntry(child, lowering) : entryOf(child, lowering)));
  return queuedCall(args, target, passed) ?? call(args, target, passed);
};

/** The arguments that JavaScript's `slice` would take. */
function boundsOf(slice: SyntaxNode, lowering: Lowering): Code[] {
  const bounds = slice.children.map(lowering.lower);
  const mayHaveStep = slice.text.split(":").length > 2;
  if (mayHaveStep) return [UNKNOWN, UNKNOWN, ...bounds];
  return slice.text.startsWith(":") ? [constant(0), ...bounds] : bounds;
}

/** Nothing else holds such a list, so to read its last item is to pop it. */
function isSplit(node: SyntaxNode | undefined): boolean {
  return node?.type === "call" && /^r?split$/.test(node.field("function")?.last?.text ?? "");
}

const comparison: Rule = (node, lowering) => {
  const operands = node.children.map(lowering.lower);
  const spelled = node.tokens?.join(" ") ?? "";
  if (spelled === "not in") return operation(node, "!", operation(node, "in", ...operands));
  return operation(node, { is: "==", "is not": "!=" }[spelled] ?? spelled, ...operands);
};

/** A list of one element, which is chosen under the comprehension's conditions. */
const comprehension: Rule = (node, lowering) =>
  lowering.scoped(() => {
    const clauses = node.all("for_in_clause");
    for (const clause of clauses) {
      const left = clause.field("left") ?? clause;
      for (const name of left.type === "identifier" ? [left] : left.descendants("identifier"))
        lowering.scope.declare(name.text);
    }
    const steps = clauses.map((clause) =>
      bindOwn(clause.field("left"), element(lowering.field(clause, "right")), lowering),
    );
    const body = node.field("body");
    const item = node
      .all("if_clause")
      .reduceRight(
        (yes, test) => choice(test, lowering.lower(test), yes, UNKNOWN),
        lowering.lower(body?.field("value") ?? body),
      );
    const made: Code =
      body?.type === "pair"
        ? { kind: "object", entries: [{ name: ANY_KEY, value: item }], line: node.line }
        : { kind: "list", entries: [{ value: list(node, [item]), isSpread: true }], line: node.line };
    return block(node, [...steps, made]);
  });

/** A comprehension's variables are its own. */
function bindOwn(target: SyntaxNode | undefined, value: Code, lowering: Lowering): Code {
  if (!target || target.type === "identifier") return lowering.assign(value, lowering.lower(target), value);
  return lowering.withValue(target, value, (whole) =>
    target.children.map((item, at) => bindOwn(item, index(item, whole, constant(at)), lowering)),
  );
}

function chain([branch, ...rest]: SyntaxNode[], lowering: Lowering): Code {
  if (!branch || branch.type === "else_clause") return lowering.lower(branch);
  const [test, yes] = [lowering.field(branch, "condition"), lowering.field(branch, "consequence")];
  return choice(branch, test, yes, chain(rest, lowering));
}

/** The test of a `case` pattern, which also binds the names in it. */
function matching(pattern: SyntaxNode, subject: Code, lowering: Lowering): Code {
  if (pattern.type === "case_pattern" && pattern.children.length === 1)
    return matching(pattern.children[0], subject, lowering);
  if (pattern.type === "union_pattern")
    return anyOf(
      pattern,
      pattern.children.map((one) => matching(one, subject, lowering)),
    );
  if (/^(?:string|integer|true|false|none)$/.test(pattern.type))
    return operation(pattern, "==", subject, lowering.lower(pattern));
  const names = [pattern, ...pattern.descendants("dotted_name", "splat_pattern")].filter((one) =>
    /^\*{0,2}[a-z]\w*$/.test(one.text),
  );
  return block(pattern, [
    ...names.map((name) => bindName(name, name.text.replace(/^\*+/, ""), subject, lowering)),
    UNKNOWN,
  ]);
}

const matchStatement: Rule = (node, lowering) => {
  const subjects = node.fields("subject").map(lowering.lower);
  return lowering.withValue(node, subjects.length === 1 ? subjects[0] : list(node, subjects), (subject) => {
    const cases = (node.field("body")?.children ?? []).map((clause) => {
      const patterns = clause.all("case_pattern");
      const guard = clause.field("guard");
      const matches = block(
        clause,
        patterns.map((pattern) => matching(pattern, subject, lowering)),
      );
      const test = guard ? logical(clause, "&&", matches, lowering.lower(guard)) : matches;
      return { test: patterns[0]?.text === "_" && !guard ? null : test, body: lowering.field(clause, "consequence") };
    });
    return [{ kind: "switch", cases, fallsThrough: false, line: node.line }];
  });
};

function otherwiseOf(loop: SyntaxNode, lowering: Lowering): Code | undefined {
  return loop.field("alternative") && lowering.field(loop, "alternative");
}

/** An exception is its own message, so nothing shows that it is read. It matters where a handler puts it into a page. */
const WRITES_MARKUP = /<\/?[a-z]+\d?[ >]|mark_safe|Markup\(|Http\w*Response\w*\(|\.(?:write|finish)\(/;

const RULES: Rules = {
  identifier: variable,
  ...forTypes("integer float", number),
  true: () => constant(true),
  false: () => constant(false),
  none: () => constant(null),
  string: (node, lowering) => text(node, stringParts(node, lowering)),
  concatenated_string: (node, lowering) =>
    text(
      node,
      node.children.flatMap((part) => stringParts(part, lowering)),
    ),
  attribute: (node, lowering) => member(node.last ?? node, lowering.field(node, "object"), node.last?.text ?? ""),
  subscript(node, lowering) {
    const [object, keys] = [lowering.field(node, "value"), node.fields("subscript")];
    if (keys[0]?.type === "slice")
      return call(node, member(node, object, "__getslice__"), entries(boundsOf(keys[0], lowering)));
    if (keys[0]?.text === "-1" && isSplit(node.field("value"))) return call(node, member(node, object, "pop"), []);
    return index(node, object, keys.length === 1 ? lowering.lower(keys[0]) : UNKNOWN);
  },
  call: callExpression,
  parenthesized_expression: firstChild,
  ...forTypes("binary_operator boolean_operator", binaryChain(operator)),
  comparison_operator: comparison,
  not_operator: (node, lowering) => operation(node, "!", lowering.field(node, "argument")),
  unary_operator: unary,
  conditional_expression(node, { lower }) {
    const [yes, test, no] = node.children;
    return choice(node, lower(test), lower(yes), lower(no));
  },
  ...forTypes("list tuple set expression_list", collection("list")),
  dictionary: collection("object"),
  ...forTypes("list_comprehension set_comprehension dictionary_comprehension generator_expression", comprehension),
  assignment(node, lowering) {
    const [left, right] = [node.field("left"), node.field("right")];
    if (!right) return UNKNOWN;
    if (left?.type !== "identifier") return bind(left, lowering.lower(right), lowering);
    return bindName(left, left.text, lowering.lower(right), lowering, typeOf(node.field("type"), lowering));
  },
  augmented_assignment(node, lowering) {
    const spelled = node.tokens?.[0].slice(0, -1) ?? "";
    return bind(
      node.field("left"),
      operator(node, spelled, lowering.field(node, "left"), lowering.field(node, "right")),
      lowering,
    );
  },
  named_expression: (node, lowering) => bind(node.field("name"), lowering.field(node, "value"), lowering),
  as_pattern: (node, lowering) => bind(node.field("alias"), lowering.lower(node.children[0]), lowering),
  except_clause(node, lowering) {
    const caught = bind(node.field("value")?.field("alias"), caughtBy(node, lowering, WRITES_MARKUP), lowering);
    return block(node, [caught, lowering.lower(node.last)]);
  },
  try_statement: tryStatement,
  if_statement: (node, lowering) => chain([node, ...node.fields("alternative")], lowering),
  for_statement: (node, lowering) =>
    lowering.forEach(
      node,
      lowering.field(node, "right"),
      (each) => bind(node.field("left"), each, lowering),
      otherwiseOf(node, lowering),
    ),
  while_statement: (node, lowering) => ({
    kind: "loop",
    test: lowering.field(node, "condition"),
    body: lowering.field(node, "body"),
    otherwise: otherwiseOf(node, lowering),
    line: node.line,
  }),
  match_statement: matchStatement,
  return_statement: (node, { lower }) => jump(node, "return", lower(node.children[0])),
  raise_statement: (node, { lower }) => jump(node, "throw", lower(node.children[0])),
  break_statement: (node) => jump(node, "break"),
  continue_statement: (node) => jump(node, "continue"),
  yield: (node, { lower }) => jump(node, "yield", lower(node.children[0])),
  assert_statement: (node, { lower }) => choice(node, lower(node.children[0]), UNKNOWN, jump(node, "throw")),
  exec_statement: (node, lowering) => call(node, lowering.name(node, "exec"), entries([lowering.field(node, "code")])),
  ...forTypes("global_statement nonlocal_statement", declareOuter),
  ...forTypes("import_statement import_from_statement", importStatement),
  ...forTypes("function_definition class_definition decorated_definition", definition),
  lambda: (node, lowering) => functionOf(node, lowering),
  ...forTypes("future_import_statement type_alias_statement delete_statement", ignored),
};

// It has been a keyword only since 3.7.
const ASYNC_AS_NAME: Rewrite = [/\basync\b(?!\s+(?:def|for|with)\b)/g, "async_"];

export const python: FrontEnd = {
  grammarsFor: () => ["python"],
  prepare: withoutLongComments,
  lower(root) {
    const lowering = new Lowering(RULES);
    const body = lowering.sequence(root);
    // Every name of a module is an export.
    for (const name of lowering.fileScope.variables.keys())
      if (!name.startsWith("%")) lowering.epilogue.push(exportAs(root, name, lowering.name(root, name)));
    return lowering.finish(body, { hasImplicitThis: false });
  },
  repairs: [indentInsideBrackets, rewriting(ASYNC_AS_NAME)],
  blocks: functionBlocks,
};
