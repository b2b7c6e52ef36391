import { tally } from "../../system/collections.js";
import { type Grams, gramsOf, marksOf, readMarks } from "./marks.js";
import { type Outline, shapeOf } from "./outline.js";
import { MIN_OVERLAP, type Signature } from "./signatures.js";

/** How a unit stands to one recorded fix. */
export interface Comparison {
  /** "partly": it has most of what the fix removed and little of what it added. "unclear": it has changed another way. */
  state: "vulnerable" | "partly" | "patched" | "unclear";
  identical: boolean;
  /** The share of the recorded side's statements that the unit has, and of the unit's that the recorded side has. */
  overlap: number;
  coverage: number;
}

/** An outline, with what comparing it needs. Most units resemble no fix, so the counts and grams wait until one does. */
export class Subject {
  readonly shapes: Int32Array;
  #counts?: Map<number, number>;
  #grams?: { exact: Grams; shape: Grams };

  constructor(readonly outline: Outline) {
    this.shapes = outline.keys.map(shapeOf);
  }

  get grams(): { exact: Grams; shape: Grams } {
    this.#grams ??= { exact: gramsOf(this.outline.keys), shape: gramsOf(this.shapes) };
    return this.#grams;
  }

  /** How many of the statements the unit has, a repeated one counting as often as both have it. */
  sharedWith(keys: Int32Array): number {
    this.#counts ??= tally(this.shapes);
    const used = new Map<number, number>();
    let shared = 0;
    for (const key of keys) {
      const available = this.#counts.get(shapeOf(key));
      if (!available) continue;
      const taken = used.get(shapeOf(key)) ?? 0;
      if (taken < available) shared++;
      used.set(shapeOf(key), taken + 1);
    }
    return shared;
  }
}

function stateOf(subject: Subject, { vulnerable, patched }: Signature): Comparison["state"] {
  const exact = readMarks(marksOf(vulnerable.keys, patched.keys), subject.grams.exact);
  const shape = readMarks(marksOf(vulnerable.keys.map(shapeOf), patched.keys.map(shapeOf)), subject.grams.shape);
  if (!exact.added && (exact.removed === 1 || (shape.removed === 1 && !shape.added))) return "vulnerable";
  const [removed, added] = [Math.max(exact.removed, shape.removed), Math.max(exact.added, shape.added)];
  if (added >= 0.5 && added > removed) return "patched";
  return removed >= 0.5 && exact.added <= 0.2 && shape.added < 0.5 ? "partly" : "unclear";
}

/** Null when the unit is another function altogether. */
export function compare(subject: Subject, signature: Signature): Comparison | null {
  const { identity, keys } = subject.outline;
  const { vulnerable, patched } = signature;
  // Counting statements too makes a chance collision of 32-bit identities harmless.
  const isSide = (side: Outline) => side.identity === identity && subject.sharedWith(side.keys) >= keys.length / 2;
  if (isSide(patched)) return { state: "patched", identical: true, overlap: 1, coverage: 1 };
  if (isSide(vulnerable)) return { state: "vulnerable", identical: true, overlap: 1, coverage: 1 };

  if (keys.length < MIN_OVERLAP * vulnerable.keys.length) return null;
  const shared = subject.sharedWith(vulnerable.keys);
  const [overlap, coverage] = [shared / vulnerable.keys.length, shared / keys.length];
  if (overlap < MIN_OVERLAP) return null;
  const state = stateOf(subject, signature);
  const identical = state === "vulnerable" && overlap === 1 && coverage === 1;
  return { state, identical, overlap, coverage };
}
