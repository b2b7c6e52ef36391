import type { Code } from "../../flow/ir/code.js";
import { type At, binary, block, constant, list, merged, operation } from "../common/build.js";
import type { SyntaxNode } from "../common/syntax.js";
import type { PhpRule } from "./lowering.js";
import { bind } from "./places.js";
import { aNumber, joined } from "./strings.js";
import { SUPERGLOBAL } from "./variables.js";

const SPELLINGS: Record<string, string> = { and: "&&", or: "||", "<>": "!=" };
/** They count their matches, which are 0 or 1. */
const COUNTS_MATCHES = /^(?:preg_match|mb_ereg|eregi?)$/i;

function isArray(code: Code): boolean {
  return code.kind === "list" || code.kind === "object" || (code.kind === "global" && SUPERGLOBAL.test(code.name));
}

function isFlag(code: Code): boolean {
  return code.kind === "list" || (code.kind === "global" && /^[A-Z]/.test(code.name));
}

function compared(at: At, operator: string, left: Code, right: Code): Code {
  // The engine reads a test with its constant on the right.
  if (left.kind === "constant" && right.kind !== "constant" && /^[!=]=/.test(operator))
    return compared(at, operator, right, left);
  const isMatch = left.kind === "call" && left.callee.kind === "global" && COUNTS_MATCHES.test(left.callee.name);
  if (!isMatch || right.kind !== "constant" || typeof right.value !== "number")
    return binary(at, operator, left, right);
  const meansMatch = /^(?:={2,3}1|!={1,2}0|>0|>=1)$/.test(operator + right.value);
  return operation(at, "==", left, constant(meansMatch));
}

function combined(at: At, operator: string, left: Code, right: Code): Code {
  if (operator === ".") return joined(at, [left, right]);
  if (operator === "+")
    return isArray(left) || isArray(right) ? merged(at, [left, right]) : operation(at, "+", left, right);
  // A model's conditions can read a list of options.
  if (operator === "|" && isFlag(left) && isFlag(right)) return list(at, [left, right]);
  return /^[!=<>]=*$/.test(operator) ? compared(at, operator, left, right) : binary(at, operator, left, right);
}

/** The dot is no token of a node, as it is punctuation in other languages. */
function operatorOf({ tokens }: SyntaxNode): string {
  const written = tokens?.[0] ?? ".";
  return SPELLINGS[written] ?? written;
}

/** A long chain leans to the left, and is read in a loop so that it needs no stack. */
export const binaryExpression: PhpRule = (node, lowering) => {
  const links: SyntaxNode[] = [];
  let first: SyntaxNode | undefined = node;
  for (; first?.type === node.type; first = first.field("left")) links.push(first);
  let parts = [lowering.lower(first)];
  const whole = () => (parts.length > 1 ? joined(node, parts) : parts[0]);
  for (const link of links.reverse()) {
    const [operator, right] = [operatorOf(link), lowering.field(link, "right")];
    if (operator === ".") parts.push(right);
    else parts = [combined(link, operator, whole(), right)];
  }
  return whole();
};

export const assignment: PhpRule = (node, lowering) => {
  const value = lowering.field(node, "right");
  // An array is copied, so the two variables are not one object.
  const isCopy = node.type === "assignment_expression" && node.field("right")?.type === "variable_name";
  return bind(node.field("left"), isCopy ? block(node, [value]) : value, lowering);
};

export const augmentedAssignment: PhpRule = (node, lowering) => {
  const value = combined(
    node,
    operatorOf(node).slice(0, -1),
    lowering.field(node, "left"),
    lowering.field(node, "right"),
  );
  return bind(node.field("left"), value, lowering);
};

export const cast: PhpRule = (node, lowering) => {
  const [type, value] = [node.field("type")?.text ?? "", lowering.field(node, "value")];
  if (/^bool/i.test(type)) return operation(node, "!", operation(node, "!", value));
  return /^(?:string|binary|array|object)$/i.test(type) ? value : aNumber(node, value);
};
