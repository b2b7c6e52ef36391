import { type Case, type Code, THIS } from "../../flow/ir/code.js";
import { braceBlocks } from "../common/blocks.js";
import {
  block,
  call,
  choice,
  constant,
  element,
  index,
  jump,
  list,
  logical,
  member,
  operation,
  text,
  typed,
  UNKNOWN,
  unescaped,
} from "../common/build.js";
import { caughtBy } from "../common/caught.js";
import { Lowering, type Rules } from "../common/lowering.js";
import {
  BRACE_RULES,
  conditional,
  countingLoop,
  firstChild,
  forTypes,
  ignored,
  increment,
  number,
  type Rule,
  scopedBlock,
  unary,
} from "../common/rules.js";
import type { SyntaxNode } from "../common/syntax.js";
import type { FrontEnd } from "../language.js";
import {
  argumentsOf,
  bareTypeOf,
  CLASS_TYPES,
  classOf,
  creationOf,
  functionOf,
  initialValueOf,
  typeOf,
} from "./definitions.js";
import { REPAIRS, withoutEmptyCollections } from "./repairs.js";

function memberOf(node: SyntaxNode, object: Code): Code {
  const name = node.field("name") ?? node;
  return member(name, object, (name.type === "generic_name" ? name.children[0] : name).text);
}

function bind(target: SyntaxNode | undefined, value: Code, lowering: Lowering, type?: Code): Code {
  if (!target || target.type === "identifier")
    return lowering.declare(target ?? value, target?.text ?? "_", value, type);
  return lowering.withValue(target, value, (whole) =>
    target.children.map((item, at) => bind(item.field("name") ?? item, index(item, whole, constant(at)), lowering)),
  );
}

/** `from x in xs select f(x)` is a list of what is selected. Its tests and its order change no element. */
const query: Rule = (node, lowering) =>
  lowering.scoped(() => {
    const lowerClause = (clause: SyntaxNode): Code => {
      const [first, second] = clause.children.filter((one) => one !== clause.field("type"));
      if (clause.type === "from_clause" || clause.type === "join_clause")
        return bind(first, element(lowering.lower(second)), lowering);
      if (clause.type === "let_clause") return bind(first, lowering.lower(second), lowering);
      if (clause.type === "select_clause" || clause.type === "group_clause")
        return list(clause, [lowering.lower(first)]);
      return lowering.lower(clause);
    };
    return block(node, node.children.map(lowerClause));
  });

/** The test of a pattern, which also declares its variables. */
function matching(pattern: SyntaxNode, subject: Code, lowering: Lowering): Code {
  const inner = (node: SyntaxNode) => matching(node, subject, lowering);
  const [first, second] = pattern.children;
  if (pattern.type === "constant_pattern") return operation(pattern, "==", subject, lowering.lower(first));
  if (pattern.type === "parenthesized_pattern") return inner(first);
  if (pattern.type === "negated_pattern") return operation(pattern, "!", inner(first));
  if (/^(?:or|and)_pattern$/.test(pattern.type))
    return logical(pattern, pattern.type === "or_pattern" ? "||" : "&&", inner(first), inner(second));
  const declaring = [pattern, ...pattern.descendants("declaration_pattern", "var_pattern")].filter((one) =>
    one.field("name"),
  );
  const bindings = declaring.map((one) =>
    bind(one.field("name"), subject, lowering, typeOf(one.field("type"), lowering)),
  );
  return block(pattern, [...bindings, UNKNOWN]);
}

function caseOf(node: SyntaxNode, subject: Code, lowering: Lowering): Case {
  const isArm = node.type === "switch_expression_arm";
  const [pattern] = isArm || node.has("case") ? node.children : [];
  const guard = node.child("when_clause");
  const isPattern = /pattern$|^discard$/.test(pattern?.type ?? "");
  const matches =
    pattern &&
    (isPattern ? matching(pattern, subject, lowering) : operation(node, "==", subject, lowering.lower(pattern)));
  const test = matches && guard ? logical(guard, "&&", matches, lowering.lower(guard)) : matches;
  const body = lowering.sequence(
    node,
    node.children.filter((child) => child !== pattern && child !== guard),
  );
  return {
    test: !test || (pattern.type === "discard" && !guard) ? null : test,
    body: isArm ? jump(node, "break", body) : body,
  };
}

const switchOf: Rule = (node, lowering) =>
  lowering.scoped(() =>
    lowering.withValue(node, lowering.lower(node.children[0]), (subject) => {
      const sections = node.field("body")?.all("switch_section") ?? node.all("switch_expression_arm");
      const cases = sections.map((section) => caseOf(section, subject, lowering));
      return [{ kind: "switch", cases, fallsThrough: true, line: node.line }];
    }),
  );

const interpolated: Rule = (node, lowering) => {
  const isVerbatim = /^[$@]*(?:@|""")/.test(node.text);
  const parts = node.all("string_content", "escape_sequence", "interpolation").map((part) => {
    if (part.type === "interpolation")
      return lowering.lower(part.children.find(({ type }) => type !== "interpolation_brace"));
    return constant(isVerbatim ? part.text : unescaped(part.text));
  });
  return text(node, parts);
};

/** Either branch of an `#if` may be the one that is compiled. */
const conditionalCompilation: Rule = (node, lowering) => {
  const statements = node.children.filter(({ fieldName }) => fieldName !== "condition" && fieldName !== "alternative");
  return choice(node, UNKNOWN, lowering.sequence(node, statements), lowering.field(node, "alternative"));
};

const namespace: Rule = (node, lowering) => {
  const outer = lowering.namespace;
  lowering.namespace = [outer, node.field("name")?.text].filter(Boolean).join(".");
  const parts = lowering.namespace.split(".");
  lowering.wildcards.unshift(...parts.map((_, at) => parts.slice(0, parts.length - at).join(".")));
  if (!node.field("body")) return UNKNOWN;
  const body = lowering.field(node, "body");
  lowering.namespace = outer;
  return body;
};

const invocation: Rule = (node, lowering) => {
  const [callee, args] = [node.field("function"), node.field("arguments") ?? node];
  if (callee?.text === "nameof") return constant(args.text.slice(1, -1));
  return call(args, lowering.lower(callee), argumentsOf(args, lowering));
};

const RULES: Rules = {
  ...BRACE_RULES,
  generic_name: firstChild,
  ...forTypes("predefined_type qualified_name", bareTypeOf),
  ...forTypes("integer_literal real_literal", number),
  boolean_literal: (node) => constant(node.text === "true"),
  null_literal: () => constant(null),
  ...forTypes("string_literal character_literal", (node) => constant(unescaped(node.text.slice(1, -1)))),
  verbatim_string_literal: (node) => constant(node.text.slice(2, -1).replaceAll('""', '"')),
  raw_string_literal: (node) => constant(node.child("raw_string_content")?.text ?? ""),
  interpolated_string_expression: interpolated,
  member_access_expression(node, lowering) {
    // The grammar gives `this` and `base` no node here.
    const self = lowering.name(node, THIS);
    if (node.has("base")) return memberOf(node, { kind: "super", self, line: node.line });
    return memberOf(node, node.has("this") ? self : lowering.field(node, "expression"));
  },
  conditional_access_expression(node, lowering) {
    const [object, binding] = [lowering.field(node, "condition"), node.last ?? node];
    return binding.type === "member_binding_expression"
      ? memberOf(binding, object)
      : index(node, object, lowering.lower(binding.last));
  },
  element_access_expression: (node, lowering) =>
    index(node, lowering.field(node, "expression"), lowering.lower(node.field("subscript")?.last)),
  argument: (node, lowering) => (node.has("this") ? lowering.name(node, THIS) : lowering.lower(node.last)),
  declaration_expression(node, lowering) {
    const name = node.field("name")?.text ?? "_";
    lowering.declare(node, name, UNKNOWN, typeOf(node.field("type"), lowering));
    return lowering.name(node, name);
  },
  invocation_expression: invocation,
  object_creation_expression: (node, lowering) =>
    creationOf(node, bareTypeOf(node.field("type") ?? node, lowering), lowering),
  implicit_object_creation_expression: (node, lowering) => creationOf(node, UNKNOWN, lowering),
  anonymous_object_creation_expression(node, lowering) {
    const isName = (child: SyntaxNode) => /^\s*=(?!=)/.test(node.text.slice(child.end - node.start));
    const values = node.children.flatMap((child, at) => {
      if (isName(child)) return [];
      const named = at && isName(node.children[at - 1]) ? node.children[at - 1] : (child.field("name") ?? child);
      return { name: named.text, value: lowering.lower(child) };
    });
    return { kind: "object", entries: values, line: node.line };
  },
  ...forTypes(
    "initializer_expression collection_expression element_binding_expression tuple_expression",
    (node, { lower }) => list(node, node.children.map(lower)),
  ),
  ...forTypes("array_creation_expression implicit_array_creation_expression", (node, { lower }) =>
    node.child("initializer_expression") ? lower(node.last) : list(node, []),
  ),
  ...forTypes("lambda_expression anonymous_method_expression", (node, lowering) => functionOf(node, lowering, null)),
  local_function_statement(node, lowering) {
    const name = node.field("name")?.text ?? "_";
    return lowering.declare(node, name, functionOf(node, lowering, name));
  },
  cast_expression(node, lowering) {
    const [value, type] = [lowering.field(node, "value"), typeOf(node.field("type"), lowering)];
    // A cast to a kind of string runs a conversion that the type defines.
    return type && /\wString$/.test(node.field("type")?.text ?? "")
      ? call(node, type, [{ value }], true)
      : typed(value, type);
  },
  as_expression: (node, lowering) => typed(lowering.field(node, "left"), typeOf(node.field("right"), lowering)),
  is_expression: (node, lowering) => block(node, [lowering.field(node, "left"), UNKNOWN]),
  is_pattern_expression: (node, lowering) =>
    lowering.withValue(node, lowering.field(node, "expression"), (subject) => [
      matching(node.last ?? node, subject, lowering),
    ]),
  prefix_unary_expression: (node, lowering) => (node.has("++") || node.has("--") ? increment : unary)(node, lowering),
  postfix_unary_expression: (node, lowering) => (node.has("!") ? firstChild : increment)(node, lowering),
  conditional_expression: conditional,
  throw_expression: BRACE_RULES.throw_statement,
  with_expression: firstChild,
  query_expression: query,
  block: scopedBlock,
  variable_declaration(node, lowering) {
    const type = node.field("type");
    const declare = (one: SyntaxNode) =>
      bind(one.children[0], initialValueOf(one, type, lowering) ?? constant(null), lowering, typeOf(type, lowering));
    return block(node, node.all("variable_declarator").map(declare));
  },
  return_statement: (node, lowering) =>
    jump(node, "return", node.has("this") ? lowering.name(node, THIS) : lowering.lower(node.last)),
  using_statement: scopedBlock,
  for_statement: countingLoop("initializer", "update"),
  foreach_statement: (node, lowering) =>
    lowering.scoped(() =>
      lowering.forEach(node, lowering.field(node, "right"), (each) =>
        bind(node.field("left"), each, lowering, typeOf(node.field("type"), lowering)),
      ),
    ),
  ...forTypes("switch_statement switch_expression", switchOf),
  yield_statement: (node, { lower }) => jump(node, node.has("break") ? "return" : "yield", lower(node.last)),
  catch_clause: (node, lowering) =>
    lowering.scoped(() =>
      block(node, [
        bind(node.child("catch_declaration")?.field("name"), caughtBy(node, lowering), lowering),
        lowering.field(node, "body"),
      ]),
    ),
  ...forTypes("preproc_if preproc_elif", conditionalCompilation),
  ...forTypes("namespace_declaration file_scoped_namespace_declaration", namespace),
  ...forTypes(CLASS_TYPES, classOf),
  using_directive(node, lowering) {
    const imported: Code = { kind: "import", module: node.last?.text ?? "", line: node.line };
    if (node.has("=")) return lowering.declare(node, node.children[0].text, imported);
    lowering.wildcards.push(imported.module);
    return imported;
  },
  ...forTypes(
    "typeof_expression default_expression attribute_list global_attribute delegate_declaration modifier goto_statement",
    ignored,
  ),
};

export const csharp: FrontEnd = {
  grammarsFor: () => ["c-sharp"],
  prepare: withoutEmptyCollections,
  lower(root) {
    const lowering = new Lowering(RULES);
    return lowering.finish(lowering.sequence(root), { hasImplicitThis: true });
  },
  repairs: REPAIRS,
  blocks: braceBlocks,
};
