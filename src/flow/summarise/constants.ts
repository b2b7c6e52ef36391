import type { Constant } from "../ir/code.js";

// Constants are folded, so that a branch which can never be taken feeds no sink.

const MAX_FOLDED_TEXT = 600;

const ON_NUMBERS = new Map<string, (a: number, b: number) => Constant | undefined>([
  ["+", (a, b) => a + b],
  ["-", (a, b) => a - b],
  ["*", (a, b) => a * b],
  // Languages differ on a division that leaves a remainder.
  ["/", (a, b) => (a % b === 0 ? a / b : undefined)],
  ["<", (a, b) => a < b],
  [">", (a, b) => a > b],
  ["<=", (a, b) => a <= b],
  [">=", (a, b) => a >= b],
]);

function foldUnary(operator: string, operand: Constant): Constant | undefined {
  if (operator === "!") return !operand;
  return operator === "-" && typeof operand === "number" ? -operand : undefined;
}

/** Undefined where the result is not sure in every language. */
export function fold(operator: string, operands: readonly (Constant | undefined)[]): Constant | undefined {
  const [a, b] = operands;
  if (a === undefined || operands.length > 2) return undefined;
  if (operands.length === 1) return foldUnary(operator, a);
  if (b === undefined) return undefined;
  if (operator === "==" || operator === "!=")
    return typeof a === typeof b && a !== null ? (a === b) === (operator === "==") : undefined;
  if (typeof a === "number" && typeof b === "number") return ON_NUMBERS.get(operator)?.(a, b);
  if (operator === "[]") return typeof a === "string" && typeof b === "number" ? a[b] : undefined;
  return operator === "in" && typeof a === "string" && typeof b === "string" ? b.includes(a) : undefined;
}

export function foldText(parts: readonly (Constant | undefined)[]): Constant | undefined {
  if (parts.length === 2 && parts.every((part) => typeof part === "number")) return fold("+", parts);
  if (!parts.every((part) => typeof part === "string")) return undefined;
  const text = parts.join("");
  return text.length <= MAX_FOLDED_TEXT ? text : undefined;
}
