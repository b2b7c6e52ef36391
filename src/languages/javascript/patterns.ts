import type { Code } from "../../flow/ir/code.js";
import { block, constant, index, logical, member, unescaped } from "../common/build.js";
import type { Lowering } from "../common/lowering.js";
import type { SyntaxNode } from "../common/syntax.js";

/** Gives one name, or one field, its value. */
export type Bind = (target: SyntaxNode, value: Code) => Code;

export function stringOf(node: SyntaxNode): string {
  return unescaped(node.text.slice(1, -1));
}

/** The name of a property or a method. Undefined if it is computed. */
export function keyOf(node: SyntaxNode | undefined): string | undefined {
  if (node?.type === "string") return stringOf(node);
  return node?.type === "computed_property_name" ? undefined : node?.text;
}

function fromObject(entry: SyntaxNode, object: Code, lowering: Lowering): [SyntaxNode | undefined, Code] {
  if (entry.type === "rest_pattern") return [entry, object];
  if (entry.type !== "pair_pattern") return [entry, member(entry, object, (entry.field("left") ?? entry).text)];
  const key = keyOf(entry.field("key"));
  const value = key === undefined ? index(entry, object, lowering.field(entry, "key")) : member(entry, object, key);
  return [entry.field("value"), value];
}

/** Takes a value apart as the pattern says. */
export function destructure(pattern: SyntaxNode | undefined, value: Code, lowering: Lowering, bind: Bind): Code {
  switch (pattern?.type) {
    case undefined:
      return value;
    case "object_pattern":
      return lowering.withValue(pattern, value, (object) =>
        pattern.children.map((entry) => destructure(...fromObject(entry, object, lowering), lowering, bind)),
      );
    case "array_pattern": {
      // A hole shifts the positions, and has no node.
      const hasHole = /[[,]\s*,/.test(pattern.text);
      return lowering.withValue(pattern, value, (array) =>
        pattern.children.map((item, at) => {
          const key = hasHole || item.type === "rest_pattern" ? block(item, []) : constant(at);
          return destructure(item, index(item, array, key), lowering, bind);
        }),
      );
    }
    case "assignment_pattern":
    case "object_assignment_pattern": {
      const either = logical(pattern, "??", value, lowering.field(pattern, "right"));
      return destructure(pattern.field("left"), either, lowering, bind);
    }
    case "rest_pattern":
      return destructure(pattern.children[0], value, lowering, bind);
    default:
      return bind(pattern as SyntaxNode, value);
  }
}

export function declaring(lowering: Lowering, type?: Code, scope = lowering.scope): Bind {
  return (target, value) => lowering.declare(target, target.text, value, type, scope);
}

export function assigning(lowering: Lowering): Bind {
  return (target, value) => lowering.assign(target, lowering.lower(target), value);
}
