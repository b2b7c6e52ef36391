import { type Case, type Code, type Entry, THIS } from "../../flow/ir/code.js";
import { braceBlocks } from "../common/blocks.js";
import {
  anyOf,
  block,
  call,
  constant,
  entries,
  index,
  jump,
  list,
  logical,
  member,
  operation,
  typed,
  UNKNOWN,
  unescaped,
} from "../common/build.js";
import { caughtBy } from "../common/caught.js";
import { constructorOf, typeNamed } from "../common/classes.js";
import { Lowering, type Rules } from "../common/lowering.js";
import {
  BRACE_RULES,
  conditional,
  countingLoop,
  forTypes,
  ignored,
  increment,
  number,
  type Rule,
  scopedBlock,
  tryStatement,
  unary,
} from "../common/rules.js";
import type { SyntaxNode } from "../common/syntax.js";
import type { FrontEnd } from "../language.js";
import { CLASS_TYPES, classOf, classWithBody, parametersOf, typeOf } from "./definitions.js";
import { methodReference } from "./method-references.js";
import { REPAIRS } from "./repairs.js";

function argumentsOf(node: SyntaxNode, lowering: Lowering): Entry[] {
  const lower = (arg: SyntaxNode) =>
    arg.type === "method_reference" ? methodReference(arg, lowering, node.field("name")?.text) : lowering.lower(arg);
  return entries(node.field("arguments")?.children.map(lower) ?? []);
}

const invocation: Rule = (node, lowering) => {
  const [object, name] = [node.field("object"), node.field("name") ?? node];
  const args = argumentsOf(node, lowering);
  if (!object) return call(name, { kind: "global", name: name.text, self: lowering.self(node), line: name.line }, args);
  if (name.text === "charAt" && args.length === 1) return index(name, lowering.lower(object), args[0].value);
  return call(name, member(name, lowering.lower(object), name.text), args);
};

const creation: Rule = (node, lowering) => {
  const written = node.field("type");
  const type = typeOf(written?.type === "generic_type" ? written.children[0] : written, lowering) ?? UNKNOWN;
  const body = node.child("class_body");
  const made = body ? classWithBody(node, body, lowering, { name: "", bases: [type] }) : type;
  return call(node, made, argumentsOf(node, lowering), true);
};

/** Declares the variables of a pattern. Whether it matches is not known. */
function matching(pattern: SyntaxNode, subject: Code, lowering: Lowering): Code {
  const bindings = [pattern, ...pattern.descendants("type_pattern", "record_pattern_component")].flatMap((one) => {
    const isBinding = one.type === "type_pattern" || one.type === "record_pattern_component";
    return isBinding
      ? lowering.declare(one, one.last?.text ?? "_", subject, typeOf(one.children.at(-2), lowering))
      : [];
  });
  return block(pattern, [...bindings, UNKNOWN]);
}

function caseOf(group: SyntaxNode, subject: Code, lowering: Lowering): Case {
  const labels = group.all("switch_label");
  const parts = labels.flatMap((label) => label.children);
  const guard = parts.find(({ type }) => type === "guard");
  const tests = parts
    .filter((part) => part !== guard)
    .map((part) =>
      part.type === "pattern"
        ? matching(part, subject, lowering)
        : operation(part, "==", subject, lowering.lower(part)),
    );
  const test = guard ? logical(guard, "&&", anyOf(group, tests), lowering.lower(guard)) : anyOf(group, tests);
  const statements = group.children.filter((child) => !labels.includes(child));
  const body = lowering.sequence(group, statements);
  const givesValue = group.type === "switch_rule" && statements[0]?.type === "expression_statement";
  return {
    test: labels.some(({ text }) => /\bdefault\s*$/.test(text)) ? null : test,
    body: givesValue ? jump(group, "break", body) : body,
  };
}

const switchExpression: Rule = (node, lowering) =>
  lowering.scoped(() =>
    lowering.withValue(node, lowering.field(node, "condition"), (subject) => {
      const groups = node.field("body")?.children ?? [];
      const cases = groups.map((group) => caseOf(group, subject, lowering));
      return [{ kind: "switch", cases, fallsThrough: groups[0]?.type !== "switch_rule", line: node.line }];
    }),
  );

const importDeclaration: Rule = (node, lowering) => {
  const name = node.children[0].text;
  const dot = name.lastIndexOf(".");
  const imported: Code = { kind: "import", module: name, line: node.line };
  // A method and a variable may have one name, so a static import brings the whole class into scope.
  if (node.child("asterisk")) lowering.wildcards.push(name);
  else if (node.has("static")) lowering.wildcards.push(name.slice(0, dot));
  else return lowering.declare(node, name.slice(dot + 1), imported);
  return imported;
};

const RULES: Rules = {
  ...BRACE_RULES,
  this: (node, lowering) => lowering.name(node, THIS),
  super: (node, lowering) => ({ kind: "super", self: lowering.name(node, THIS), line: node.line }),
  ...forTypes("decimal_integer_literal hex_integer_literal decimal_floating_point_literal", number),
  true: () => constant(true),
  false: () => constant(false),
  null_literal: () => constant(null),
  ...forTypes("string_literal character_literal", ({ text }) =>
    constant(unescaped(text.startsWith('"""') ? text.slice(3, -3) : text.slice(1, -1))),
  ),
  class_literal: (node, lowering) => member(node, typeOf(node.children[0], lowering) ?? UNKNOWN, "class"),
  ...forTypes("type_identifier scoped_type_identifier scoped_identifier", (node, lowering) =>
    typeNamed(node, node.text, lowering),
  ),
  field_access(node, lowering) {
    const field = node.field("field") ?? node;
    return field.type === "this" ? lowering.lower(field) : member(field, lowering.field(node, "object"), field.text);
  },
  array_access: (node, lowering) => index(node, lowering.field(node, "array"), lowering.field(node, "index")),
  ...forTypes("array_initializer element_value_array_initializer", (node, { lower }) =>
    list(node, node.children.map(lower)),
  ),
  array_creation_expression: (node, lowering) => (node.field("value") ? lowering.field(node, "value") : list(node, [])),
  method_invocation: invocation,
  object_creation_expression: creation,
  explicit_constructor_invocation: (node, lowering) =>
    call(node, constructorOf(node, lowering, node.field("constructor")?.type === "super"), argumentsOf(node, lowering)),
  method_reference: methodReference,
  lambda_expression: (node, lowering) =>
    lowering.function(node, {
      name: null,
      parameters: () => parametersOf(node.field("parameters"), lowering),
      body: () => lowering.body(node.field("body")),
    }),
  cast_expression: (node, lowering) => typed(lowering.field(node, "value"), typeOf(node.field("type"), lowering)),
  instanceof_expression(node, lowering) {
    const [subject, name, pattern] = [lowering.field(node, "left"), node.field("name"), node.field("pattern")];
    if (pattern) return lowering.withValue(node, subject, (held) => [matching(pattern, held, lowering)]);
    return block(node, [
      name ? lowering.declare(name, name.text, subject, typeOf(node.field("right"), lowering)) : subject,
      UNKNOWN,
    ]);
  },
  unary_expression: unary,
  update_expression: increment,
  ternary_expression: conditional,
  block: scopedBlock,
  local_variable_declaration(node, lowering) {
    const type = typeOf(node.field("type"), lowering);
    const declare = (one: SyntaxNode) =>
      lowering.declare(
        one,
        one.field("name")?.text ?? "_",
        one.field("value") ? lowering.field(one, "value") : constant(null),
        type,
      );
    return block(node, node.fields("declarator").map(declare));
  },
  for_statement: countingLoop("init", "update"),
  enhanced_for_statement: (node, lowering) =>
    lowering.scoped(() =>
      lowering.forEach(node, lowering.field(node, "value"), (each) =>
        lowering.declare(node, node.field("name")?.text ?? "_", each, typeOf(node.field("type"), lowering)),
      ),
    ),
  switch_expression: switchExpression,
  yield_statement: (node, { lower }) => jump(node, "break", lower(node.children[0])),
  try_with_resources_statement: (node, lowering) =>
    lowering.scoped(() => block(node, [lowering.field(node, "resources"), tryStatement(node, lowering)])),
  resource: (node, lowering) =>
    node.field("name")
      ? lowering.declare(
          node,
          node.field("name")?.text ?? "_",
          lowering.field(node, "value"),
          typeOf(node.field("type"), lowering),
        )
      : UNKNOWN,
  catch_clause: (node, lowering) =>
    lowering.scoped(() => {
      const name = node.child("catch_formal_parameter")?.field("name")?.text ?? "_";
      return block(node, [lowering.declare(node, name, caughtBy(node, lowering)), lowering.field(node, "body")]);
    }),
  ...forTypes(CLASS_TYPES, classOf),
  package_declaration(node, lowering) {
    lowering.namespace = node.last?.text ?? "";
    lowering.wildcards.push(lowering.namespace);
    return UNKNOWN;
  },
  import_declaration: importDeclaration,
  // Assertions are off unless the JVM is asked for them.
  ...forTypes(
    "assert_statement annotation_type_declaration module_declaration annotation marker_annotation modifiers",
    ignored,
  ),
};

export const java: FrontEnd = {
  grammarsFor: () => ["java"],
  lower(root) {
    const lowering = new Lowering(RULES);
    const body = lowering.sequence(root);
    lowering.wildcards.push("java.lang");
    return lowering.finish(body, { hasImplicitThis: true });
  },
  async addEmbedded(code, text) {
    if (text.includes("org.apache.ibatis.annotations") && /@(?:Select|Insert|Update|Delete)\b/.test(text))
      (await import("../templates/mybatis/annotations.js")).addAnnotatedStatements(code);
  },
  repairs: REPAIRS,
  blocks: braceBlocks,
};
