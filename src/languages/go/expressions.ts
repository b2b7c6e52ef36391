import type { Code } from "../../flow/ir/code.js";
import {
  type At,
  binary,
  constant,
  element,
  index,
  list,
  member,
  operation,
  typed,
  unescaped,
} from "../common/build.js";
import { binaryChain, forTypes, number } from "../common/rules.js";
import type { SyntaxNode } from "../common/syntax.js";
import { callExpression, conversion, slice } from "./calls.js";
import { functionOf } from "./functions.js";
import { compositeLiteral } from "./literals.js";
import type { GoLowering, GoRules } from "./lowering.js";
import { typeOf } from "./types.js";

function isConstant(code: Code, type: "number" | "object"): boolean {
  return code.kind === "constant" && typeof code.value === type;
}

/** A constant of a package, or several. */
function isFlag(code: Code): boolean {
  return code.kind === "list" || (code.kind === "member" && code.object.kind === "name" && /^[A-Z]/.test(code.name));
}

/** `allowed[name]`, as a condition, asks whether the name is among the keys. */
function asTest(code: Code): Code {
  return code.kind === "index" ? operation(code, "in", code.key, code.object) : code;
}

export function conditionOf(node: SyntaxNode | undefined, lowering: GoLowering): Code {
  return asTest(lowering.lower(node));
}

function combined(at: At, operator: string, left: Code, right: Code): Code {
  if (operator === "&&" || operator === "||") return binary(at, operator, asTest(left), asTest(right));
  // To the engine nil is false, so a function that returns an error is a test that is false when all is well.
  const compared = isConstant(right, "object") ? left : isConstant(left, "object") ? right : undefined;
  if (compared) return operation(at, "!", operator === "==" ? compared : operation(at, "!", compared));
  // A model's conditions can read a list of options.
  if (operator === "|" && isFlag(left) && isFlag(right)) return list(at, [left, right]);
  const isSum = operator === "+" && (isConstant(left, "number") || isConstant(right, "number"));
  return isSum ? operation(at, "+", left, right) : binary(at, operator, left, right);
}

export const EXPRESSIONS: GoRules = {
  ...forTypes("int_literal float_literal imaginary_literal", number),
  iota: (node) => operation(node, "number"),
  true: () => constant(true),
  false: () => constant(false),
  nil: () => constant(null),
  ...forTypes("interpreted_string_literal rune_literal", ({ text }) => constant(unescaped(text.slice(1, -1)))),
  raw_string_literal: ({ text }) => constant(text.slice(1, -1)),
  binary_expression: binaryChain(combined),
  unary_expression(node, lowering) {
    const [operator, operand] = [node.tokens?.[0] ?? "", lowering.field(node, "operand")];
    // A pointer stands for what it points to.
    if (operator === "&" || operator === "*") return operand;
    return operator === "<-"
      ? element(operand)
      : operation(node, operator, operator === "!" ? asTest(operand) : operand);
  },
  selector_expression(node, lowering) {
    const field = node.field("field") ?? node;
    return member(field, lowering.field(node, "operand"), field.text);
  },
  index_expression: (node, lowering) => index(node, lowering.field(node, "operand"), lowering.field(node, "index")),
  slice_expression: slice,
  call_expression: callExpression,
  type_conversion_expression: conversion,
  type_assertion_expression: (node, lowering) =>
    typed(lowering.field(node, "operand"), typeOf(node.field("type"), lowering)),
  type_instantiation_expression: (node, lowering) => typeOf(node.field("type"), lowering) ?? constant(null),
  composite_literal: compositeLiteral,
  func_literal: functionOf,
  method_elem: functionOf,
};
