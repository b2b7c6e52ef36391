import type { Constant } from "../web/program.js";
import { anyOf, concatenated, constantValue, derived, UNKNOWN, type Value } from "./value.js";

const MAX_CONSTANT = 1_000;

const ON_NUMBERS: Record<string, (a: number, b: number) => Constant | undefined> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  // Languages differ on a division that leaves a remainder.
  "/": (a, b) => (a % b === 0 ? a / b : undefined),
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
};

export const EQUAL = /^(?:===?|is)$/;
export const UNEQUAL = /^(?:!==?|is not)$/;
export const AND = /^(?:&&|and)$/;
export const OR = /^(?:\|\||or)$/;

function folded(operator: string, [a, b, ...more]: Constant[]): Constant | undefined {
  if (operator === "text") return [a, b, ...more].map((part) => part ?? "").join("");
  if (b === undefined) return operator === "!" ? !a : operator === "-" && typeof a === "number" ? -a : undefined;
  if (EQUAL.test(operator) || UNEQUAL.test(operator))
    return typeof a === typeof b || a === null || b === null ? (a === b) === EQUAL.test(operator) : undefined;
  if (typeof a === "number" && typeof b === "number")
    return Object.hasOwn(ON_NUMBERS, operator) ? ON_NUMBERS[operator](a, b) : undefined;
  if (typeof a !== "string" || typeof b !== "string") return undefined;
  return operator === "+" ? a + b : operator.endsWith("in") ? b.includes(a) === (operator === "in") : undefined;
}

/** Constants are folded, so that a branch which can never be taken feeds no sink. */
export function operate(operator: string, operands: readonly Value[]): Value {
  const [first, second] = operands;
  if (operator === "any" || operator === "??") return anyOf(operands);
  if (AND.test(operator) || OR.test(operator)) {
    if (first.constant === undefined) return anyOf(AND.test(operator) ? [UNKNOWN, second] : operands);
    return Boolean(first.constant) === AND.test(operator) ? second : first;
  }
  const constant = operands.every((operand) => operand.constant !== undefined)
    ? folded(
        operator,
        operands.map((operand) => operand.constant as Constant),
      )
    : undefined;
  if (constant !== undefined && String(constant).length <= MAX_CONSTANT) return constantValue(constant);
  if (operands.length === 1 && operator !== "text") return UNKNOWN;
  if (operator === "+" && first.length !== undefined) return derived(operands, "listed argument");
  // Python formats with % and joins paths with /.
  if (operator === "/") return { ...concatenated(operands, "joined"), names: first.names };
  return /^(?:text|[+%])$/.test(operator) ? concatenated(operands, "joined") : UNKNOWN;
}
