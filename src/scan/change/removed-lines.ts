import { diffArrays } from "diff";
import { shortened } from "../../detectors/excerpt.js";
import { linesWithoutComments } from "../../languages/comments.js";
import type { LinesOf } from "../../source/sources.js";
import type { Item } from "../result.js";
import type { Sides } from "./sides.js";
import type { Versions } from "./versions.js";

const NEARBY_LINES = 8;
const MAX_REMOVED = 6;

/** The lines that the change took from around an injection's path, where a check or a sanitiser would have been. */
export async function removedAlong(
  { trace = [] }: Item,
  { oldPathOf }: Versions,
  lines: Sides<LinesOf>,
): Promise<Item["removed"]> {
  const removed: NonNullable<Item["removed"]> = [];
  for (const path of new Set(trace.map((step) => step.path))) {
    const oldPath = oldPathOf.get(path);
    let [inOld, inNew] = [1, 1];
    if (!oldPath) continue;
    const before = await linesWithoutComments(oldPath, lines.before(oldPath));
    const after = await linesWithoutComments(path, lines.after(path));
    for (const part of diffArrays(before, after, { maxEditLength: 2_000 }) ?? []) {
      const isNear = trace.some((step) => step.path === path && Math.abs(step.line - inNew) <= NEARBY_LINES);
      if (part.removed && isNear)
        removed.push(
          ...part.value
            .slice(0, MAX_REMOVED)
            .map((text, step) => ({ line: inOld + step, text: shortened(text.trim()) })),
        );
      if (!part.added) inOld += part.count;
      if (!part.removed) inNew += part.count;
    }
  }
  return removed.length ? removed.filter(({ text }) => text).slice(0, MAX_REMOVED) : undefined;
}
