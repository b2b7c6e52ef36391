import { ANY_KEY, type Code, type Entry } from "../../flow/ir/code.js";
import { block, call, constant, entries, index, list, member, typed, UNKNOWN } from "../common/build.js";
import type { SyntaxNode } from "../common/syntax.js";
import type { GoLowering, GoRule } from "./lowering.js";
import { typeNameOf, typeOf } from "./types.js";

const LIST_TYPES = ["slice_type", "array_type", "implicit_length_array_type"];

/** A collection that is filled later. Its unknown item keeps it from passing for a fixed list of values. */
export function emptyValueOf(type: SyntaxNode | undefined, lowering: GoLowering): Code {
  if (!type) return UNKNOWN;
  // What is put into an object is found wherever that happens, but an object has no type for its elements.
  const isPlainMap = type.type === "map_type" && /^(?:string|any|interface|func|\[\]byte)/.test(typeNameOf(type.last));
  if (isPlainMap) return { kind: "object", entries: entries([UNKNOWN]), line: type.line };
  return typed(list(type, LIST_TYPES.includes(type.type) ? [] : [UNKNOWN]), typeOf(type, lowering));
}

/** An element may leave out its type, which is then that of the collection's elements. */
function elementOf(node: SyntaxNode | undefined, type: SyntaxNode | undefined, lowering: GoLowering): Code {
  const inner = node?.type === "keyed_element" ? node.last?.children[0] : node?.children[0];
  if (inner?.type !== "literal_value") return lowering.lower(inner);
  return literalOf(type?.type === "pointer_type" ? type.children[0] : type, inner, lowering);
}

function mapOf(type: SyntaxNode, body: SyntaxNode, lowering: GoLowering): Code {
  const written = body.children.flatMap((one): Entry[] => {
    const key = elementOf(one.children[0], type.field("key"), lowering);
    const value = elementOf(one, type.field("value"), lowering);
    return [{ name: key.kind === "constant" ? String(key.value) : ANY_KEY, value }];
  });
  return { kind: "object", entries: written, line: body.line };
}

/** Where a field is given a value of the type of its own name, it is most likely embedded. */
function isEmbedded(name: string, element: SyntaxNode): boolean {
  const value = element.last?.children[0];
  return typeNameOf((value?.field("operand") ?? value)?.field("type")) === name;
}

/** A new value whose fields are then assigned, so that each is found as any other assignment is. */
function structOf(type: SyntaxNode | undefined, body: SyntaxNode, lowering: GoLowering): Code {
  const made = (args: Code[]) => call(body, typeOf(type, lowering) ?? UNKNOWN, entries(args), true);
  if (body.children[0]?.type !== "keyed_element")
    return made(body.children.map((one) => elementOf(one, undefined, lowering)));
  const name = `%literal${lowering.literalDepth++}`;
  const start = lowering.declare(body, name, made([]), undefined, lowering.scope.functionScope);
  const held = lowering.name(body, name);
  const assignments = body.children.map((one) => {
    const key = one.children[0]?.children[0];
    const value = elementOf(one, undefined, lowering);
    if (key?.type !== "identifier") return lowering.assign(one, index(one, held, lowering.lower(key)), value);
    const assignment = lowering.assign(one, member(one, held, key.text), value);
    // What is put at a position stands for the whole, so the embedded value's fields are the outer one's too.
    return isEmbedded(key.text, one) ? lowering.assign(one, index(one, held, constant(0)), assignment) : assignment;
  });
  lowering.literalDepth--;
  return block(body, [start, ...assignments, held]);
}

function literalOf(type: SyntaxNode | undefined, body: SyntaxNode, lowering: GoLowering): Code {
  const isList = type ? LIST_TYPES.includes(type.type) : body.children[0]?.type !== "keyed_element";
  if (type && (isList || type.type === "map_type") && !body.children.length) return emptyValueOf(type, lowering);
  if (type?.type === "map_type") return mapOf(type, body, lowering);
  if (!isList) return structOf(type, body, lowering);
  const items = body.children.map((one): Entry => {
    const value = elementOf(one, type?.field("element"), lowering);
    return value.kind === "member" && one.children[0]?.has("&") ? { value, passes: "address" } : { value };
  });
  return { kind: "list", entries: items, line: body.line };
}

export const compositeLiteral: GoRule = (node, lowering) => {
  const body = node.field("body");
  return body ? literalOf(node.field("type"), body, lowering) : UNKNOWN;
};
