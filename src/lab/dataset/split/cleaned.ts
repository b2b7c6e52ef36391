import type { Member } from "../families.js";

/** A pair as a split holds it: normalised, and cut to hunks if it is long. */
export interface Cleaned extends Member {
  /** The lines that the fix removed and added. */
  diff: string;
}
