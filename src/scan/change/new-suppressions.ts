import type { FileAnalysis } from "../../detectors/analysis.js";
import type { LinesOf } from "../../source/sources.js";
import { compareText } from "../../system/text.js";
import { placeOf, suppressionsIn, suppressionsOf } from "../filter/suppressions.js";
import type { Suppression } from "../result.js";
import { twinsAmong } from "../sameness/twins.js";
import type { Novelty } from "./novelty.js";
import { onBothSides, type Sides } from "./sides.js";

/** The comments that a change adds, and the old ones that now cover a flow which they did not. */
export function newSuppressionsOf(
  { fresh, kept, wereSuppressed }: Novelty,
  changed: Sides<readonly FileAnalysis[]>,
  lines: Sides<LinesOf>,
): Suppression[] {
  const [items, covering] = [[...fresh, ...kept], new Map<string, Suppression>()];
  const standing = new Set<string>();
  for (const one of items)
    for (const suppression of suppressionsOf(one, lines.after)) {
      if (wereSuppressed.has(one)) standing.add(placeOf(suppression));
      else covering.set(placeOf(suppression), suppression);
    }

  const written = onBothSides((side) => changed[side].flatMap(({ path }) => suppressionsIn(path, lines[side](path))));
  const twins = twinsAmong(written.after, written.before, ({ reason }) => reason, [
    (one) => standing.has(placeOf(one)),
    (one) => !covering.has(placeOf(one)),
  ]);
  const added = written.after.filter((one) => !twins.has(one) && !covering.has(placeOf(one)));
  return [...covering.values(), ...added].sort((a, b) => compareText(a.path, b.path) || a.line - b.line);
}
