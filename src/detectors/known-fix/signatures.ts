import type { Unit } from "../../source/unit.js";
import { type Outline, outlineOf } from "./outline.js";

/** The two sides of one recorded fix. */
export interface Signature {
  vulnerable: Outline;
  patched: Outline;
}

export function signatureOf(vulnerable: Unit, patched: Unit): Signature {
  return { vulnerable: outlineOf(vulnerable), patched: outlineOf(patched) };
}

/** The share of a recorded side that code must have to count as the same function. */
export const MIN_OVERLAP = 0.7;
