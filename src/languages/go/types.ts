import type { Code } from "../../flow/ir/code.js";
import { call, constant, member, typed, UNKNOWN } from "../common/build.js";
import type { Members } from "../common/classes.js";
import type { ClassParts } from "../common/lowering.js";
import type { SyntaxNode } from "../common/syntax.js";
import { SCALAR_TYPE } from "./conventions.js";
import type { GoLowering } from "./lowering.js";

/** The part of a type that says what its values are, as `T` does in `[]*T`. */
function innerOf(node: SyntaxNode): SyntaxNode | undefined {
  switch (node.type) {
    case "pointer_type":
    case "parenthesized_type":
    case "type_elem":
      return node.children[0];
    case "slice_type":
    case "array_type":
    case "implicit_length_array_type":
      return node.field("element");
    case "channel_type":
      return node.field("value");
    case "generic_type":
      return node.field("type");
    default:
      return undefined;
  }
}

function coreOf(node: SyntaxNode): SyntaxNode {
  const inner = innerOf(node);
  return inner ? coreOf(inner) : node;
}

/** The name of a named type, without its package, its arguments or a pointer to it. */
export function typeNameOf(node: SyntaxNode | undefined): string {
  const core = node && coreOf(node);
  return (core?.type === "qualified_type" ? core.field("name") : core)?.text ?? "";
}

export function isScalar(node: SyntaxNode | undefined): boolean {
  return SCALAR_TYPE.test(typeNameOf(node));
}

function builtIn({ line }: SyntaxNode, name: string): Code {
  return { kind: "global", name, line };
}

/** A collection has the type of its elements. A type that allows any value is none. */
export function typeOf(written: SyntaxNode | undefined, lowering: GoLowering): Code | undefined {
  const node = written && coreOf(written);
  switch (node?.type) {
    case "type_identifier":
    case "identifier":
      return node.text === "any" || lowering.typeParameters.has(node.text) ? undefined : lowering.name(node, node.text);
    case "qualified_type":
      return member(node, lowering.name(node, node.field("package")?.text ?? ""), typeNameOf(node));
    case "map_type":
      // Its keys may be text.
      return isScalar(node.field("value")) ? builtIn(node, "map") : typeOf(node.field("value"), lowering);
    case "function_type":
      return builtIn(node, "func");
    case "struct_type":
    case "interface_type":
      return elementsOf(node).length ? classOf(node, "", lowering) : undefined;
    default:
      return undefined;
  }
}

function elementsOf(type: SyntaxNode): SyntaxNode[] {
  return (type.child("field_declaration_list") ?? type).children;
}

// Nearly every field has a tag for these, which says nothing of where its data comes from.
const TAGS_OF_FORMATS = new Set("json yaml xml toml protobuf bson db gorm xorm mapstructure".split(" "));

/** A tag such as `form:"name"` is the annotation `structtag.form("name")`. */
function tagsOf(field: SyntaxNode): Code[] {
  const tags = [...(field.field("tag")?.text.matchAll(/\b(\w{1,30}):"([^"]*)"/g) ?? [])];
  const library: Code = { kind: "import", module: "structtag", line: field.line };
  return tags
    .filter(([, key]) => !TAGS_OF_FORMATS.has(key))
    .map(([, key, value]) => call(field, member(field, library, key), [{ value: constant(value) }]));
}

/** An embedded type is a base, and a field with the type's name. */
function structParts(type: SyntaxNode, lowering: GoLowering): Pick<ClassParts, "bases" | "fields" | "members"> {
  const fields = elementsOf(type).flatMap((field) => {
    const names = field.fields("name").map(({ text }) => text);
    const declared = field.field("type");
    return (names.length ? names : [typeNameOf(declared)]).map((name) => ({ name, declared, field }));
  });
  const embedded = elementsOf(type).filter((field) => !field.field("name"));
  return {
    bases: embedded.flatMap((field) => typeOf(field.field("type"), lowering) ?? []),
    fields: fields.map(({ name }) => name),
    members: () =>
      fields.map(({ name, declared, field }) => ({
        name,
        value: typed(UNKNOWN, typeOf(declared, lowering)),
        annotations: tagsOf(field),
      })),
  };
}

function interfaceParts(type: SyntaxNode, lowering: GoLowering): Pick<ClassParts, "bases" | "isImplicit" | "members"> {
  const method = (one: SyntaxNode): Members[number] => ({
    name: one.field("name")?.text,
    value: lowering.lower(one),
  });
  return {
    bases: type.all("type_elem").flatMap((one) => (one.children.length === 1 && typeOf(one, lowering)) || []),
    isImplicit: true,
    members: () => type.all("method_elem").map(method),
  };
}

/** The class for a type, given what it is defined as. */
export function classOf(type: SyntaxNode, name: string, lowering: GoLowering, part?: ClassParts["part"]): Code {
  const common = { name, part, annotations: [] };
  if (type.type === "struct_type") return lowering.class(type, { ...common, ...structParts(type, lowering) });
  if (type.type === "interface_type") return lowering.class(type, { ...common, ...interfaceParts(type, lowering) });
  const base = typeOf(type, lowering);
  return lowering.class(type, {
    ...common,
    bases: base ? [base] : [],
    isEnum: isScalar(type),
    isFunction: type.type === "function_type",
    members: () => [],
  });
}

/** Reads a declaration with the type parameters that it, or its receiver, has. */
export function withTypeParameters<T>(node: SyntaxNode, lowering: GoLowering, read: () => T): T {
  const own = node.field("type_parameters")?.children.flatMap((one) => one.fields("name")) ?? [];
  const ofReceiver = node.field("receiver")?.descendants("type_elem") ?? [];
  const outer = lowering.typeParameters;
  const added = [...own, ...ofReceiver].map(({ text }) => text);
  if (added.length) lowering.typeParameters = new Set([...outer, ...added]);
  const result = read();
  lowering.typeParameters = outer;
  return result;
}
