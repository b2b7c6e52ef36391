import { type ClassCode, type Code, type Parameter, THIS } from "../../flow/ir/code.js";
import { block, list, member, typed, UNKNOWN } from "../common/build.js";
import type { Lowering } from "../common/lowering.js";
import type { SyntaxNode } from "../common/syntax.js";
import { isMerge } from "./copies.js";
import { decoratedField } from "./idioms.js";
import { declaring, destructure, keyOf } from "./patterns.js";

/** The classes that a TypeScript type names, if any. */
export function typeOf(node: SyntaxNode | undefined, lowering: Lowering): Code | undefined {
  switch (node?.type) {
    case "type_identifier":
    case "identifier":
      return lowering.name(node, node.text);
    case "nested_type_identifier":
    case "nested_identifier": {
      const [first, ...rest] = node.text.split(".");
      return rest.reduce((object, name) => member(node, object, name), lowering.name(node, first));
    }
    case "generic_type":
      // Only what these hold is of interest. The arguments of other types need not be their contents.
      return /^(?:Promise|Array|ReadonlyArray|Set|Readonly|Partial|Required)</.test(node.text)
        ? typeOf(node.last, lowering)
        : typeOf(node.children[0], lowering);
    case "type_annotation":
    case "type_arguments":
    case "array_type":
    case "parenthesized_type":
    case "union_type":
    case "intersection_type": {
      const types = node.children.flatMap((child) => typeOf(child, lowering) ?? []);
      return types.length > 1 ? list(node, types) : types[0];
    }
    default:
      return undefined;
  }
}

export function decoratorsOf(node: SyntaxNode, lowering: Lowering): Code[] {
  return node.all("decorator").map(lowering.lower);
}

function isProperty(parameter: SyntaxNode): boolean {
  return Boolean(parameter.child("accessibility_modifier")) || parameter.has("readonly");
}

/** `prologue` gets the code that takes parameters apart, or makes fields of them. */
function parameterOf(node: SyntaxNode, lowering: Lowering, prologue: Code[]): Parameter {
  const outer = node.field("pattern") ?? (node.type === "assignment_pattern" ? node.field("left") : node) ?? node;
  const pattern = outer.type === "rest_pattern" ? outer.children[0] : outer;
  const fallback = node.field("value") ?? (node.type === "assignment_pattern" ? node.field("right") : undefined);
  const parameter = lowering.parameter(node, pattern.type === "identifier" ? pattern.text : undefined, {
    type: typeOf(node.field("type"), lowering),
    annotations: decoratorsOf(node, lowering),
    fallback: fallback && lowering.lower(fallback),
    collects: outer === pattern ? undefined : "rest",
  });
  const value = lowering.name(node, parameter.variable.name);
  if (pattern.type !== "identifier") prologue.push(destructure(pattern, value, lowering, declaring(lowering)));
  if (isProperty(node))
    prologue.push(lowering.assign(node, member(node, lowering.name(node, THIS), pattern.text), value));
  return parameter;
}

function usesArguments(node: SyntaxNode): boolean {
  const isOwn = (child: SyntaxNode) => !/^(?:function|method)_/.test(child.type);
  return node.type === "identifier" ? node.text === "arguments" : node.children.filter(isOwn).some(usesArguments);
}

export function functionOf(node: SyntaxNode, lowering: Lowering, annotations: Code[] = []): Code {
  const name = keyOf(node.field("name")) ?? null;
  const isArrow = node.type === "arrow_function";
  const body = node.field("body");
  const prologue: Code[] = [];
  const value = lowering.function(node, {
    name,
    hasThis: !isArrow,
    isPublic: !/^[#_]/.test(name ?? "") && node.child("accessibility_modifier")?.text !== "private",
    isGetter: node.has("get"),
    annotations: [...annotations, ...decoratorsOf(node, lowering)],
    returnType: typeOf(node.field("return_type"), lowering),
    parameters() {
      const written = node.field("parameters")?.children ?? node.fields("parameter");
      const parameters = written
        .filter((one) => one.field("pattern")?.type !== "this")
        .map((one) => parameterOf(one, lowering, prologue));
      if (!isArrow && body?.text.includes("arguments") && usesArguments(body))
        parameters.push(lowering.parameter(node, "arguments", { collects: "all", declaration: "" }));
      return parameters;
    },
    body: () => block(node, [...prologue, lowering.body(body)]),
  });
  // So many fields pass through such a helper that following its body would run into the limits.
  if (value.kind === "function" && isMerge(node)) value.code.facts.actsAs = "Object.assign";
  return value;
}

function membersOf(body: SyntaxNode | undefined, lowering: Lowering): ClassCode["members"] {
  const members: ClassCode["members"] = [];
  // TypeScript's grammar puts a method's decorators beside it.
  let decorators: Code[] = [];
  for (const node of body?.children ?? []) {
    const name = keyOf(node.field("name") ?? node.field("property"));
    if (node.type === "decorator") decorators.push(lowering.lower(node));
    else if (node.type === "method_definition") {
      members.push({ name, value: functionOf(node, lowering, decorators) });
      decorators = [];
    } else if (node.type.endsWith("field_definition")) {
      const value = lowering.field(node, "value");
      if (value.kind === "function") Object.assign(value.code.facts, { name, isPublic: !/^[#_]/.test(name ?? "") });
      const type = value.kind === "function" ? undefined : typeOf(node.field("type"), lowering);
      const held = decoratedField(node, name ?? "", value);
      if (type || value !== UNKNOWN)
        members.push({ name, value: typed(held, type), annotations: decoratorsOf(node, lowering) });
    } else if (node.type === "class_static_block") members.push({ value: lowering.lower(node) });
  }
  return members;
}

export function classOf(node: SyntaxNode, lowering: Lowering, annotations: Code[] = []): Code {
  const bases = (node.child("class_heritage")?.children ?? []).flatMap((clause) => {
    if (clause.type === "implements_clause") return clause.children.flatMap((type) => typeOf(type, lowering) ?? []);
    return lowering.lower(clause.field("value") ?? clause);
  });
  return lowering.class(node, {
    name: node.field("name")?.text ?? "",
    bases,
    annotations: [...annotations, ...decoratorsOf(node, lowering)],
    members: () => membersOf(node.field("body"), lowering),
  });
}

/** An interface stands for the classes that implement it. */
export function interfaceOf(node: SyntaxNode, lowering: Lowering): Code {
  const name = node.field("name")?.text ?? "";
  const bases = (node.child("extends_type_clause")?.children ?? []).flatMap((type) => typeOf(type, lowering) ?? []);
  return lowering.declare(node, name, lowering.class(node, { name, bases, annotations: [], members: () => [] }));
}
