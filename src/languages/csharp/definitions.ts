import type { Code, Entry, Parameter } from "../../flow/ir/code.js";
import { block, call, jump, typed, UNKNOWN } from "../common/build.js";
import {
  CONSTRUCTOR,
  constructorOf,
  genericType,
  type Members,
  noteConstant,
  storingConstructor,
  typeNamed,
} from "../common/classes.js";
import type { Lowering } from "../common/lowering.js";
import type { SyntaxNode } from "../common/syntax.js";

export const CLASS_TYPES =
  "class_declaration struct_declaration interface_declaration record_declaration enum_declaration";

const KEYWORD_TYPES: Record<string, string> = { string: "System.String", object: "System.Object" };

/** A type without its arguments. */
export function bareTypeOf(node: SyntaxNode, lowering: Lowering): Code {
  const name = node.text.replace(/<.*>|[?]|\[.*\]/gs, "");
  return typeNamed(node, Object.hasOwn(KEYWORD_TYPES, name) ? KEYWORD_TYPES[name] : name, lowering);
}

export function typeOf(node: SyntaxNode | undefined, lowering: Lowering): Code | undefined {
  if (!node || node.type === "implicit_type" || node.type === "tuple_type" || node.text === "dynamic") return undefined;
  if (node.field("type")) return typeOf(node.field("type"), lowering);
  const args = (node.field("name") ?? node).child("type_argument_list")?.children ?? [];
  return genericType(
    node,
    bareTypeOf(node, lowering),
    args.map((arg) => typeOf(arg, lowering)),
  );
}

export function argumentsOf(list: SyntaxNode | undefined, lowering: Lowering): Entry[] {
  return (list?.children ?? []).map((arg) => {
    const isSetting = arg.type === "attribute_argument" && arg.last?.type === "assignment_expression";
    if (isSetting) return { name: arg.last?.field("left")?.text, value: lowering.lower(arg.last?.field("right")) };
    return { name: arg.field("name")?.text, value: lowering.lower(arg.last), isOut: arg.has("out") || arg.has("ref") };
  });
}

function attributesOf(node: SyntaxNode, lowering: Lowering): Code[] {
  return node
    .all("attribute_list")
    .flatMap((list) => list.all("attribute"))
    .map((attribute) => {
      const type = typeNamed(attribute, attribute.field("name")?.text.replace(/Attribute$|<.*/s, "") ?? "", lowering);
      const args = argumentsOf(attribute.child("attribute_argument_list"), lowering);
      return args.length ? call(attribute, type, args, true) : type;
    });
}

function hasModifier(node: SyntaxNode | undefined, ...words: string[]): boolean {
  return node?.all("modifier").some(({ text }) => words.includes(text)) ?? false;
}

function parametersOf(list: SyntaxNode | undefined, lowering: Lowering): Parameter[] {
  if (list?.type === "implicit_parameter") return [lowering.parameter(list, list.text)];
  const parameters = (list?.all("parameter") ?? []).map((one) =>
    lowering.parameter(one, one.field("name")?.text, {
      type: typeOf(one.field("type"), lowering),
      annotations: attributesOf(one, lowering),
      fallback: one.has("=") ? lowering.lower(one.last) : undefined,
      isOut: hasModifier(one, "out", "ref"),
    }),
  );
  // The grammar gives a `params` array no node of its own.
  const rest = list?.field("name");
  if (rest)
    parameters.push(
      lowering.parameter(rest, rest.text, { type: typeOf(list?.field("type"), lowering), collects: "rest" }),
    );
  return parameters;
}

export function functionOf(node: SyntaxNode, lowering: Lowering, name: string | null, isMethod = false): Code {
  const parameters = node.field("parameters");
  const body = node.field("body") ?? node.child("block");
  const isExtension = hasModifier(parameters?.children[0], "this");
  const first = node.child("constructor_initializer");
  return lowering.function(node, {
    name,
    hasThis: isMethod,
    isExtension,
    isPublic: hasModifier(node, "public"),
    isAbstract: !body,
    annotations: attributesOf(node, lowering),
    returnType: typeOf(node.field("returns") ?? node.field("type"), lowering),
    parameters: () => parametersOf(parameters, lowering),
    body() {
      const chained =
        first && call(first, constructorOf(first, lowering, first.has("base")), argumentsOf(first.last, lowering));
      return block(node, [chained ?? UNKNOWN, lowering.body(body)]);
    },
  });
}

/** A property is a field, and a getter too if it has code. Its setter's code is read for the sinks in it. */
function propertyOf(node: SyntaxNode, lowering: Lowering): Members {
  const name = node.field("name")?.text ?? "";
  const value = node.field("value");
  const isComputed = value?.type === "arrow_expression_clause";
  const accessor = (at: SyntaxNode, body: SyntaxNode | undefined, isGetter: boolean) =>
    lowering.function(at, {
      name,
      hasThis: true,
      isGetter,
      parameters: () =>
        isGetter ? [] : [lowering.parameter(at, "value", { type: typeOf(node.field("type"), lowering) })],
      body: () => (body?.type === "block" ? lowering.body(body) : jump(at, "return", lowering.lower(body))),
    });
  const accessors = (node.field("accessors")?.children ?? []).filter((one) => one.field("body"));
  return [
    {
      name,
      value: typed(isComputed ? UNKNOWN : lowering.lower(value), typeOf(node.field("type"), lowering)),
      annotations: attributesOf(node, lowering),
    },
    ...(isComputed ? [{ name, value: accessor(node, value, true) }] : []),
    ...accessors.map((one) => ({
      name: one.has("get") ? name : undefined,
      value: accessor(one, one.field("body"), one.has("get")),
    })),
  ];
}

export function initialValueOf(
  declarator: SyntaxNode,
  type: SyntaxNode | undefined,
  lowering: Lowering,
): Code | undefined {
  // The grammar gives `this` no node here.
  if (declarator.has("this")) return lowering.self(declarator);
  const value = declarator.has("=") ? declarator.last : undefined;
  if (value?.type !== "implicit_object_creation_expression" || !type) return value && lowering.lower(value);
  return creationOf(value, bareTypeOf(type, lowering), lowering);
}

/** `new T(...) { ... }`: the initialiser assigns the object's members, or adds to it. */
export function creationOf(node: SyntaxNode, type: Code, lowering: Lowering): Code {
  const made = call(node, type, argumentsOf(node.child("argument_list"), lowering), true);
  const initialiser = node.child("initializer_expression");
  if (!initialiser) return made;
  return lowering.withValue(node, made, (object) => [
    ...initialiser.children.map((item): Code => {
      const { line } = item;
      const left = item.type === "assignment_expression" ? item.field("left") : undefined;
      if (!left) {
        const values = item.type === "initializer_expression" ? item.children : [item];
        return call(
          item,
          { kind: "member", object, name: "Add", line },
          values.map((one) => ({ value: lowering.lower(one) })),
        );
      }
      const target: Code =
        left.type === "identifier"
          ? { kind: "member", object, name: left.text, line }
          : { kind: "index", object, key: lowering.lower(left.children[0]), line };
      return lowering.assign(item, target, lowering.field(item, "right"));
    }),
    object,
  ]);
}

function memberOf(node: SyntaxNode, lowering: Lowering): Members {
  const name = node.field("name")?.text ?? null;
  if (node.type === "method_declaration") return [{ name: name ?? "", value: functionOf(node, lowering, name, true) }];
  if (node.type === "constructor_declaration")
    return [{ name: CONSTRUCTOR, value: functionOf(node, lowering, CONSTRUCTOR, true) }];
  if (node.type === "property_declaration") return propertyOf(node, lowering);
  if (CLASS_TYPES.includes(node.type) && name) return [{ name, value: classOf(node, lowering) }];
  if (node.type === "enum_member_declaration") return [{ name: name ?? "", value: lowering.self(node) as Code }];
  if (node.type !== "field_declaration")
    return node.field("body") ? [{ value: functionOf(node, lowering, name, true) }] : [];
  const declaration = node.child("variable_declaration") ?? node;
  const type = declaration.field("type");
  return declaration.all("variable_declarator").map((one) => {
    const [name, value] = [one.field("name")?.text, initialValueOf(one, type, lowering)];
    if (hasModifier(node, "const")) noteConstant(name, value, lowering);
    return { name, value: typed(value ?? UNKNOWN, typeOf(type, lowering)), annotations: attributesOf(node, lowering) };
  });
}

/** Every branch of an `#if` counts. */
function declarationsIn(node: SyntaxNode | undefined): SyntaxNode[] {
  return (node?.children ?? []).flatMap((child) =>
    /^preproc_(?:if|elif|else)$/.test(child.type) ? declarationsIn(child) : child,
  );
}

function fieldNames(node: SyntaxNode): string[] {
  if (node.type === "field_declaration")
    return node.descendants("variable_declarator").flatMap((one) => one.field("name")?.text ?? []);
  return node.type === "property_declaration" || node.type === "parameter" ? [node.field("name")?.text ?? ""] : [];
}

export function classOf(node: SyntaxNode, lowering: Lowering): Code {
  const declared = declarationsIn(node.field("body"));
  const primary = node.child("parameter_list");
  const fields = [...(primary?.children ?? []), ...declared].flatMap(fieldNames);
  const bases = (node.child("base_list")?.children ?? []).filter(({ type }) => type !== "argument_list");
  return lowering.class(node, {
    name: node.field("name")?.text ?? "",
    bases: bases.map((base) => bareTypeOf(base.field("type") ?? base, lowering)),
    annotations: attributesOf(node, lowering),
    fields,
    isEnum: node.type === "enum_declaration",
    members() {
      for (const field of fields) lowering.scope.declare(field, true);
      const members = declared.flatMap((one) => memberOf(one, lowering));
      if (primary) members.push(storingConstructor(primary, lowering, () => parametersOf(primary, lowering)));
      return members;
    },
  });
}
