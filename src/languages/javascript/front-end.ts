import { ANY_KEY, type Code, DEFAULT_EXPORT, type Entry, THIS } from "../../flow/ir/code.js";
import { braceBlocks } from "../common/blocks.js";
import {
  block,
  call,
  constant,
  entries,
  global,
  index,
  jump,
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
  assignment,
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
  variable,
} from "../common/rules.js";
import type { SyntaxNode } from "../common/syntax.js";
import type { FrontEnd } from "../language.js";
import { assignsOf } from "./copies.js";
import { classOf, functionOf, interfaceOf, typeOf } from "./definitions.js";
import { assigningCall, stateOf } from "./idioms.js";
import { exportAs, exportStatement, importOf, importStatement, ownModule } from "./module-syntax.js";
import { pageVariablesOf } from "./page-variables.js";
import { assigning, declaring, destructure, keyOf, stringOf } from "./patterns.js";
import { REPAIRS } from "./repairs.js";

const CONSTRUCTOR = "constructor";

function itemsOf(node: SyntaxNode | undefined, lowering: Lowering): Entry[] {
  return (node?.children ?? []).map((child) => ({
    value: lowering.lower(child),
    isSpread: child.type === "spread_element",
  }));
}

function entryOf(node: SyntaxNode, lowering: Lowering): Entry {
  if (node.type === "spread_element") return { value: lowering.lower(node), isSpread: true };
  const name = keyOf(node.field("key") ?? node.field("name") ?? node) ?? ANY_KEY;
  const value = lowering.lower(node.field("value") ?? node);
  if (value.kind === "function") value.code.facts.name ??= name;
  return { name, value };
}

function templateParts(node: SyntaxNode, lowering: Lowering): Code[] {
  return node.children.map((part) =>
    part.type === "template_substitution" ? lowering.lower(part) : constant(unescaped(part.text)),
  );
}

const callExpression: Rule = (node, lowering) => {
  const [callee, args] = [node.field("function"), node.field("arguments") ?? node];
  const first = args.children[0];
  if (first?.type === "string" && (callee?.type === "import" || callee?.text === "require")) return importOf(first);
  // JavaScript's grammar takes the start of `await (await fetch(url)).json()` for a call.
  if (callee?.text === "await") return lowering.sequence(args);
  if (callee?.type === "super")
    return call(args, member(node, lowering.lower(callee), CONSTRUCTOR), itemsOf(args, lowering));
  if (args.type !== "template_string")
    return assigningCall(node, lowering) ?? call(args, lowering.lower(callee), itemsOf(args, lowering));
  // A tag gets the values apart from the text, and is there to bind or escape them.
  const values = args.all("template_substitution").map(lowering.lower);
  return /\b(?:dedent|stripIndents?|oneLine|String\.raw)$/.test(callee?.text ?? "")
    ? lowering.lower(args)
    : block(node, [...values, call(args, lowering.lower(callee), [])]);
};

const assignmentExpression: Rule = (node, lowering) => {
  const [left, right] = [node.field("left"), node.field("right")];
  if (left?.text === "module.exports" || left?.text === "exports")
    return exportAs(node, DEFAULT_EXPORT, lowering.lower(right), lowering);
  if (left?.field("property")?.text === "prototype" && right?.type === "object") {
    // These are methods of the constructor, and share their `this` with it.
    const methods = right.children.map((child) => entryOf(child, lowering));
    return lowering.withValue(node, lowering.lower(left), (prototype) =>
      methods.map(({ name = ANY_KEY, value }) => lowering.assign(value, member(value, prototype, name), value)),
    );
  }
  // To assign the page's address makes no variable.
  if (left?.text === "location" && !lowering.scope.lookup(left.text))
    return lowering.assign(node, member(node, global(node, "window"), left.text), lowering.lower(right));
  if (left?.type.endsWith("_pattern")) return destructure(left, lowering.lower(right), lowering, assigning(lowering));
  return assignment(node, lowering);
};

const declarations: Rule = (node, lowering) => {
  const scope = node.type === "variable_declaration" ? lowering.scope.functionScope : lowering.scope;
  const codes = node.all("variable_declarator").map((one) => {
    const state = stateOf(one, lowering);
    if (state) return state;
    const [name, value] = [one.field("name"), one.field("value")];
    const type = name?.type === "identifier" ? typeOf(one.field("type"), lowering) : undefined;
    // `var x;` leaves x as it was.
    if (!value && scope !== lowering.scope && name) return lowering.name(one, scope.declare(name.text).name);
    return destructure(
      name,
      value ? lowering.lower(value) : constant(null),
      lowering,
      declaring(lowering, type, scope),
    );
  });
  return block(node, codes);
};

const forIn: Rule = (node, lowering) =>
  lowering.scoped(() => {
    const scope = node.has("var") ? lowering.scope.functionScope : lowering.scope;
    const declares = ["var", "let", "const"].some((word) => node.has(word));
    const bind = declares ? declaring(lowering, undefined, scope) : assigning(lowering);
    const loop = lowering.forEach(node, lowering.field(node, "right"), (each) =>
      destructure(node.field("left"), each, lowering, bind),
    );
    const copies = assignsOf(node, lowering);
    return copies.length ? block(node, [loop, ...copies, UNKNOWN]) : loop;
  });

const switchStatement: Rule = (node, lowering) =>
  lowering.withValue(node, lowering.field(node, "value"), (subject) => {
    const cases = (node.field("body")?.children ?? []).map((one) => ({
      test: one.field("value") ? operation(one, "==", subject, lowering.field(one, "value")) : null,
      body: lowering.sequence(one, one.fields("body")),
    }));
    return [{ kind: "switch", cases, fallsThrough: true, line: node.line }];
  });

/** Models tell these elements from the others, whose `src` is harmless. */
const RUNS_ITS_SOURCE = /^(?:i?frame|script|embed)$/;

/** An attribute is assigned to an unknown element. A component is called with its attributes. */
const jsxTag: Rule = (node, lowering) => {
  const attributes = node.fields("attribute").map((one): Entry => {
    if (one.type !== "jsx_attribute") return { value: lowering.lower(one), isSpread: true };
    return { name: one.children[0].text, value: lowering.lower(one.children[1]) };
  });
  const tag = node.field("name");
  const element = tag && RUNS_ITS_SOURCE.test(tag.text) ? global(node, `<${tag.text}`) : UNKNOWN;
  const assign = ({ name, value }: Entry) =>
    name ? lowering.assign(value, member(value, element, name), value) : value;
  if (tag && /^[A-Z]/.test(tag.text)) {
    // A styled component hands raw markup on to its element.
    const isRaw = ({ name }: Entry) => name === "dangerouslySetInnerHTML";
    const props: Code = { kind: "object", entries: attributes.filter((one) => !isRaw(one)), line: node.line };
    return block(node, [...attributes.filter(isRaw).map(assign), call(node, lowering.lower(tag), entries([props]))]);
  }
  return block(node, attributes.map(assign));
};

const declaration =
  (define: Rule): Rule =>
  (node, lowering) =>
    lowering.declare(node, node.field("name")?.text ?? DEFAULT_EXPORT, define(node, lowering));

const RULES: Rules = {
  ...BRACE_RULES,
  identifier: (node, lowering) => (node.text === "exports" ? ownModule(node) : variable(node, lowering)),
  ...forTypes("shorthand_property_identifier shorthand_property_identifier_pattern", variable),
  this: (node, lowering) => lowering.name(node, THIS),
  super: (node, lowering) => ({ kind: "super", self: lowering.name(node, THIS), line: node.line }),
  number,
  true: () => constant(true),
  false: () => constant(false),
  ...forTypes("null undefined", () => constant(null)),
  string: (node) => constant(stringOf(node)),
  template_string: (node, lowering) => text(node, templateParts(node, lowering)),
  regex: (node) => ({
    kind: "pattern",
    source: node.field("pattern")?.text ?? "",
    flags: node.field("flags")?.text ?? "",
    line: node.line,
  }),
  array: (node, lowering) => ({ kind: "list", entries: itemsOf(node, lowering), line: node.line }),
  object: (node, lowering) => ({
    kind: "object",
    entries: node.children.map((child) => entryOf(child, lowering)),
    line: node.line,
  }),
  member_expression(node, lowering) {
    const property = node.field("property") ?? node;
    if (property.text === "exports" && node.text === "module.exports") return ownModule(node);
    return member(property, lowering.field(node, "object"), property.text);
  },
  subscript_expression: (node, lowering) => index(node, lowering.field(node, "object"), lowering.field(node, "index")),
  call_expression: callExpression,
  new_expression: (node, lowering) =>
    call(node, lowering.field(node, "constructor"), itemsOf(node.field("arguments"), lowering), true),
  assignment_expression: assignmentExpression,
  augmented_assignment_expression: assignment,
  update_expression: increment,
  unary_expression: unary,
  ternary_expression: conditional,
  yield_expression: (node, { lower }) => jump(node, "yield", lower(node.children[0])),
  as_expression: (node, lowering) => typed(lowering.lower(node.children[0]), typeOf(node.children[1], lowering)),
  satisfies_expression: firstChild,
  type_assertion: (node, { lower }) => lower(node.last),
  instantiation_expression: firstChild,
  statement_block: scopedBlock,
  ...forTypes("lexical_declaration variable_declaration", declarations),
  for_statement: countingLoop("initializer", "increment"),
  for_in_statement: forIn,
  switch_statement: switchStatement,
  catch_clause: (node, lowering) =>
    lowering.scoped(() => {
      const caught = destructure(node.field("parameter"), caughtBy(node, lowering), lowering, declaring(lowering));
      return block(node, [caught, lowering.field(node, "body")]);
    }),
  ...forTypes("function_expression generator_function arrow_function method_definition", (node, lowering) =>
    functionOf(node, lowering),
  ),
  ...forTypes("function_declaration generator_function_declaration", declaration(functionOf)),
  class: (node, lowering) => classOf(node, lowering),
  ...forTypes("class_declaration abstract_class_declaration", declaration(classOf)),
  interface_declaration: interfaceOf,
  internal_module: (node, lowering) => {
    const name = lowering.declare(node, node.field("name")?.text ?? "", ownModule(node));
    return block(node, [name, lowering.sequence(node, node.field("body")?.children ?? [])]);
  },
  import_statement: importStatement,
  export_statement: exportStatement,
  jsx_element: (node, lowering) => block(node, [lowering.sequence(node), UNKNOWN]),
  jsx_self_closing_element: (node, lowering) => block(node, [jsxTag(node, lowering), UNKNOWN]),
  jsx_opening_element: jsxTag,
  ...forTypes(
    "jsx_closing_element jsx_text type_alias_declaration ambient_declaration function_signature enum_declaration",
    ignored,
  ),
};

/** JavaScript and TypeScript. */
export const javascript: FrontEnd = {
  grammarsFor(path, isTypeScript) {
    // The grammar for TSX also reads most of Flow's annotations.
    if (!isTypeScript) return ["javascript", "tsx"];
    return /\.tsx$/i.test(path) ? ["tsx"] : ["typescript"];
  },
  lower(root) {
    const lowering = new Lowering(RULES);
    const body = lowering.sequence(root);
    lowering.epilogue.push(...pageVariablesOf(root, lowering));
    return lowering.finish(body, { hasImplicitThis: false });
  },
  repairs: REPAIRS,
  blocks: braceBlocks,
};
