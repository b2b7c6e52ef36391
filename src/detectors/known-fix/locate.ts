import { diffArrays } from "diff";
import type { Unit } from "../../source/unit.js";
import { range, unique } from "../../system/collections.js";
import { outlinedStatements, shapeOf } from "./outline.js";
import type { Signature } from "./signatures.js";

const MAX_EDITS = 1_000;

/** For each item of `from`, its place in `to`, or -1. */
function align(from: Int32Array, to: Int32Array): Int32Array {
  const places = new Int32Array(from.length).fill(-1);
  let [inFrom, inTo] = [0, 0];
  for (const { added, removed, count } of diffArrays([...from], [...to], { maxEditLength: MAX_EDITS }) ?? []) {
    if (!added && !removed) for (const step of range(count)) places[inFrom + step] = inTo + step;
    if (!added) inFrom += count;
    if (!removed) inTo += count;
  }
  return places;
}

/** The statements that the fix replaced or removed, and those in front of which it inserted others. */
function touchedStatements({ vulnerable, patched }: Signature): number[] {
  const places = align(vulnerable.keys, patched.keys);
  const touched = range(places.length).filter((at) => {
    const previous = at ? places[at - 1] : -1;
    return places[at] < 0 || (places[at] > previous + 1 && (previous >= 0 || at === 0));
  });
  return touched.length ? touched : [places.length - 1];
}

/** The first line of each of the unit's statements that the fix would change. */
export function linesToFix(unit: Unit, shapes: Int32Array, signature: Signature): number[] {
  const statements = outlinedStatements(unit);
  const places = align(signature.vulnerable.keys.map(shapeOf), shapes);
  const found = touchedStatements(signature).filter((at) => places[at] >= 0);
  return found.length ? unique(found.map((at) => statements[places[at]][0].line)) : [unit.startLine];
}
