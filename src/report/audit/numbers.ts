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

/** A share that was chosen, not measured: "3%", "0.05%". */
export function statedPercent(value: number): string {
  return `${Number((100 * value).toPrecision(6))}%`;
}

export function pValue(p: number): string {
  return p < 0.001 ? "< 0.001" : fixed(p);
}
