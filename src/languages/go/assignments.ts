import { type Code, resultField } from "../../flow/ir/code.js";
import { block, constant, index, member, operation, UNKNOWN } from "../common/build.js";
import type { SyntaxNode } from "../common/syntax.js";
import { fillingCall } from "./calls.js";
import { type GoLowering, type GoRule, isPlace } from "./lowering.js";
import { isScalar, typeOf } from "./types.js";

/** Gives a value to the variable or other place that a node names. */
export type Bind = (target: SyntaxNode, value: Code) => Code;

const OUTCOME = /^(?:_|n|e|ok|\w*[eE]rr\w*)$/;

export function declaring(lowering: GoLowering, type?: Code): Bind {
  return (target, value) => (target.text === "_" ? value : lowering.declare(target, target.text, value, type));
}

export function assigning(lowering: GoLowering): Bind {
  return (target, value) => {
    // What a pointer points to is written as its only item, which stands for the whole.
    const isPointee = target.type === "unary_expression" && target.has("*");
    const place = isPointee ? index(target, lowering.lower(target), constant(0)) : lowering.lower(target);
    return lowering.assign(target, place, value);
  };
}

/** `v, err := f()`, and `v, ok := m[k]` with its kin. */
function fromOneValue(targets: SyntaxNode[], node: SyntaxNode, value: Code, bind: Bind, lowering: GoLowering): Code {
  const [first, ...others] = targets;
  if (value.kind === "index")
    return lowering.withValue(node, value.key, (key) => [
      bind(others[0], isPlace(value.object) ? operation(node, "in", key, value.object) : UNKNOWN),
      bind(first, { ...value, key }),
    ]);
  if (value.kind !== "call") return block(node, [bind(first, value), ...others.map((one) => bind(one, UNKNOWN))]);
  const later = (held: Code) =>
    others.flatMap((one, at) => (one.text === "_" ? [] : bind(one, member(node, held, resultField(at + 1)))));
  if (first.type !== "identifier" || first.text === "_")
    return lowering.withValue(node, value, (held) => [bind(first, held), ...later(held)]);
  const assignment = bind(first, value);
  return block(node, [assignment, ...later(lowering.name(first, first.text))]);
}

/** Every value is worked out before any is assigned, as a swap needs. */
function fromValues(targets: SyntaxNode[], values: Code[], bind: Bind, lowering: GoLowering): Code[] {
  const names = values.map((_, at) => `%value${at}`);
  return [
    ...values.map((value, at) => lowering.declare(targets[0], names[at], value)),
    ...targets.map((target, at) => bind(target, names[at] ? lowering.name(target, names[at]) : UNKNOWN)),
  ];
}

export function assignAll(targets: SyntaxNode[], written: SyntaxNode[], bind: Bind, lowering: GoLowering): Code {
  const [node] = written;
  if (!node || !targets.length) return UNKNOWN;
  if (written.length > 1) return block(node, fromValues(targets, written.map(lowering.lower), bind, lowering));
  const isOutcome = targets.every(({ text }) => OUTCOME.test(text));
  const value = isOutcome ? fillingCall(node, lowering) : lowering.lower(node);
  return targets.length > 1 ? fromOneValue(targets, node, value, bind, lowering) : bind(targets[0], value);
}

export function listed(node: SyntaxNode | undefined): SyntaxNode[] {
  if (!node) return [];
  return node.type === "expression_list" ? node.children : [node];
}

export function binderOf(node: SyntaxNode, lowering: GoLowering): Bind {
  return node.has(":=") ? declaring(lowering) : assigning(lowering);
}

/** `seen[name] = true` keeps the name, and nothing else. */
function isAddedToSet(target: SyntaxNode, value: SyntaxNode): boolean {
  return target.type === "index_expression" && (value.type === "true" || value.text === "struct{}{}");
}

export const assignment: GoRule = (node, lowering) => {
  const [targets, values] = [listed(node.field("left")), listed(node.field("right"))];
  const operator = node.tokens?.[0] ?? "=";
  const isSingle = targets.length === 1 && values.length === 1;
  // These name their target's key twice.
  const withKeyHeld = (use: (target: Code, key: Code) => Code) => {
    const target = lowering.lower(targets[0]);
    if (target.kind !== "index") return use(target, UNKNOWN);
    return lowering.withValue(node, target.key, (key) => [use({ ...target, key }, key)]);
  };
  if (isSingle && operator !== "=" && operator !== ":=")
    return withKeyHeld((target) => lowering.assignWith(node, operator, target, lowering.lower(values[0])));
  if (isSingle && isAddedToSet(targets[0], values[0]))
    return withKeyHeld((target, key) => lowering.assign(node, target, key));
  return assignAll(targets, values, binderOf(node, lowering), lowering);
};

export function specsOf(declaration: SyntaxNode): SyntaxNode[] {
  return (declaration.child("var_spec_list") ?? declaration).children;
}

/** One line of `var` or `const`. */
export function valueSpec(spec: SyntaxNode, bind: Bind, lowering: GoLowering): Code {
  const [names, values] = [spec.fields("name"), listed(spec.field("value"))];
  if (values.length) return assignAll(names, values, bind, lowering);
  // A constant without a value counts on from the one before.
  const start = spec.type === "const_spec" ? operation(spec, "number") : UNKNOWN;
  return block(
    spec,
    names.map((name) => bind(name, start)),
  );
}

export const localValues: GoRule = (node, lowering) => {
  const declare = (spec: SyntaxNode) => {
    const type = spec.field("type");
    const code = valueSpec(spec, declaring(lowering, typeOf(type, lowering)), lowering);
    if (isScalar(type)) for (const { text } of spec.fields("name")) lowering.scalars.add(lowering.scope.lookup(text));
    return code;
  };
  return block(node, specsOf(node).map(declare));
};
