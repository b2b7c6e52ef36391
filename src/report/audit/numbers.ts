import type { Interval } from "../../math/inference.js";

const NONE = "–";

export function fixed(value: number | undefined, digits = 3): string {
  return Number.isFinite(value) ? (value as number).toFixed(digits).replace(/^-(?=[0.]*$)/, "") : NONE;
}

export function percent(value: number): string {
  return Number.isFinite(value) ? `${(100 * value).toFixed(1)}%` : NONE;
}

export function between([lower, upper]: Interval, format: (value: number) => string = fixed): string {
  return Number.isFinite(lower) ? `${format(lower)} to ${format(upper)}` : NONE;
}
