import { type Code, type Entry, type Parameter, THIS } from "../../flow/ir/code.js";
import { call, jump, member, typed, UNKNOWN } from "../common/build.js";
import {
  CONSTRUCTOR,
  genericType,
  type Members,
  noteConstant,
  storingConstructor,
  typeNamed,
} from "../common/classes.js";
import type { Lowering } from "../common/lowering.js";
import type { SyntaxNode } from "../common/syntax.js";

export const CLASS_TYPES = "class_declaration interface_declaration enum_declaration record_declaration";

export function typeOf(node: SyntaxNode | undefined, lowering: Lowering): Code | undefined {
  if (!node || node.text === "var") return undefined;
  if (node.type === "generic_type") {
    const args = node.child("type_arguments")?.children ?? [];
    return genericType(
      node,
      typeOf(node.children[0], lowering) ?? UNKNOWN,
      args.map((arg) => typeOf(arg, lowering)),
    );
  }
  if (node.type === "array_type") return typeOf(node.field("element"), lowering);
  if (node.type === "wildcard" || node.type === "annotated_type") return typeOf(node.last, lowering);
  // `int` is a number everywhere but in `read()`, which no scan follows.
  return typeNamed(node, node.text === "int" ? "number" : node.text.replace(/<.*>/s, ""), lowering);
}

function annotationsOf(node: SyntaxNode, lowering: Lowering): Code[] {
  return (node.child("modifiers")?.all("annotation", "marker_annotation") ?? []).map((annotation) => {
    const args = (annotation.field("arguments")?.children ?? []).map(
      (arg): Entry => ({
        name: arg.field("key")?.text,
        value: lowering.lower(arg.field("key") ? arg.field("value") : arg),
      }),
    );
    const type = typeNamed(annotation, annotation.field("name")?.text ?? "", lowering);
    return args.length ? call(annotation, type, args, true) : type;
  });
}

export function parametersOf(node: SyntaxNode | undefined, lowering: Lowering): Parameter[] {
  const written = node?.type === "identifier" ? [node] : (node?.children ?? []);
  return written.flatMap((one) => {
    if (one.type === "receiver_parameter") return [];
    const isRest = one.type === "spread_parameter";
    const name = (isRest ? one.last?.field("name") : one.field("name")) ?? one;
    const type = typeOf(isRest ? one.children.at(-2) : one.field("type"), lowering);
    return lowering.parameter(one, name.text, {
      type,
      annotations: annotationsOf(one, lowering),
      collects: isRest ? "rest" : undefined,
    });
  });
}

function methodOf(node: SyntaxNode, lowering: Lowering, isInterface: boolean): Members[number] {
  const name = node.type === "method_declaration" ? (node.field("name")?.text ?? "") : CONSTRUCTOR;
  const modifiers = node.child("modifiers");
  const value = lowering.function(node, {
    name,
    hasThis: true,
    isPublic: isInterface || modifiers?.has("public") || false,
    isAbstract: !node.field("body"),
    annotations: annotationsOf(node, lowering),
    returnType: typeOf(node.field("type"), lowering),
    parameters: () => parametersOf(node.field("parameters"), lowering),
    body: () => lowering.body(node.field("body")),
  });
  return { name, value };
}

function memberOf(node: SyntaxNode, lowering: Lowering, isInterface: boolean): Members {
  switch (node.type) {
    case "method_declaration":
    case "constructor_declaration":
      return [methodOf(node, lowering, isInterface)];
    case "field_declaration":
    case "constant_declaration":
      return node.fields("declarator").map((one) => {
        const [name, value] = [one.field("name")?.text, lowering.field(one, "value")];
        if (node.child("modifiers")?.has("final")) noteConstant(name, value, lowering);
        return {
          name,
          value: typed(value, typeOf(node.field("type"), lowering)),
          annotations: annotationsOf(node, lowering),
        };
      });
    case "enum_constant": {
      const name = node.field("name")?.text ?? "";
      const body = node.field("body");
      const self = lowering.self(node) as Code;
      return [{ name, value: body ? classWithBody(node, body, lowering, { name: "", bases: [self] }) : self }];
    }
    case "compact_constructor_declaration":
    case "annotation_type_declaration":
      return [];
    default:
      return CLASS_TYPES.includes(node.type) && node.field("name")
        ? [{ name: node.field("name")?.text, value: classOf(node, lowering) }]
        : [{ value: lowering.lower(node) }];
  }
}

/** The methods that read a record's components, but for those that it declares itself. */
function accessorsOf(components: SyntaxNode, declared: readonly SyntaxNode[], lowering: Lowering): Members {
  const withoutParameters = declared.filter((one) => one.field("parameters")?.children.length === 0);
  const own = new Set(withoutParameters.map((one) => one.field("name")?.text));
  return components.children.flatMap((component) => {
    const name = component.field("name")?.text;
    if (!name || own.has(name)) return [];
    const value = lowering.function(component, {
      name,
      hasThis: true,
      returnType: typeOf(component.field("type"), lowering),
      parameters: () => [],
      body: () => jump(component, "return", member(component, lowering.name(component, THIS), name)),
    });
    return [{ name, value }];
  });
}

export function classWithBody(
  node: SyntaxNode,
  body: SyntaxNode | undefined,
  lowering: Lowering,
  { name, bases }: { name: string; bases: Code[] },
): Code {
  const declared = (body?.children ?? []).flatMap((one) =>
    one.type === "enum_body_declarations" ? one.children : one,
  );
  const components = node.type === "record_declaration" ? node.field("parameters") : undefined;
  const fields = [...(components?.children ?? []), ...declared.flatMap((one) => one.fields("declarator"))].flatMap(
    (one) => one.field("name")?.text ?? [],
  );
  return lowering.class(node, {
    name,
    bases,
    annotations: annotationsOf(node, lowering),
    fields,
    isEnum: node.type === "enum_declaration",
    members() {
      for (const field of fields) lowering.scope.declare(field, true);
      const members = declared.flatMap((one) => memberOf(one, lowering, node.type === "interface_declaration"));
      if (!components) return members;
      const storing = storingConstructor(components, lowering, () => parametersOf(components, lowering));
      return [...members, storing, ...accessorsOf(components, declared, lowering)];
    },
  });
}

export function classOf(node: SyntaxNode, lowering: Lowering): Code {
  const bases = node
    .all("superclass", "super_interfaces", "extends_interfaces")
    .flatMap((clause) => (clause.child("type_list") ?? clause).children)
    .flatMap((base) => typeOf(base.type === "generic_type" ? base.children[0] : base, lowering) ?? []);
  return classWithBody(node, node.field("body"), lowering, { name: node.field("name")?.text ?? "", bases });
}
