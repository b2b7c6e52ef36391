import { diffArrays } from "diff";
import { Unjudgeable } from "../../../source/unit.js";
import type { PatchHunk } from "../patch.js";
import { isContinued } from "./code-lines.js";

/** Lines of code in one file, all of them or a stretch, before and after a change. */
export interface Edit {
  path: string;
  before: string[];
  after: string[];
}

const CONTEXT = 8;
// Two hunks that touch each other's lines share at least the three lines of context that a diff has, and one more.
const MIN_OVERLAP = 4;

function withoutLayout(line: string): string {
  return line.replace(/\s+/g, "");
}

interface Row {
  before?: string;
  after?: string;
}

/** A line that stays is one row, with both sides. */
function rowsOf({ path, before, after }: Edit, maxEditLength: number): Row[] {
  const parts = diffArrays(before.map(withoutLayout), after.map(withoutLayout), { maxEditLength });
  if (!parts) throw new Unjudgeable(`${path} has more than ${maxEditLength} changed lines`);
  let [old, current] = [0, 0];
  return parts.flatMap(({ added, removed, value }) =>
    value.map(() => ({ before: added ? undefined : before[old++], after: removed ? undefined : after[current++] })),
  );
}

/** The changed lines, with context. A macro is never cut. Throws `Unjudgeable` if there are too many. */
export function cutAroundChanges(edit: Edit, maxChangedLines = Infinity): Edit[] {
  const rows = rowsOf(edit, maxChangedLines);
  const goesOn = (row: Row) => isContinued(row.before) || isContinued(row.after);
  const spans: { start: number; end: number }[] = [];
  for (const [at, row] of rows.entries()) {
    if (row.before !== undefined && row.after !== undefined) continue;
    let [start, end] = [Math.max(0, at - CONTEXT), Math.min(rows.length, at + 1 + CONTEXT)];
    while (start > 0 && goesOn(rows[start - 1])) start--;
    while (end < rows.length && goesOn(rows[end - 1])) end++;
    const last = spans.at(-1);
    if (last && start < last.end) last.end = end;
    else spans.push({ start, end });
  }
  return spans.map(({ start, end }) => ({
    path: edit.path,
    before: rows.slice(start, end).flatMap(({ before }) => before ?? []),
    after: rows.slice(start, end).flatMap(({ after }) => after ?? []),
  }));
}

/** Where `second` starts, counted from the start of `first`, if the two are overlapping stretches of one text. */
function offsetOf(first: readonly string[], second: readonly string[]): number | undefined {
  const [ours, theirs] = [first.map(withoutLayout), second.map(withoutLayout)];
  let best: { offset: number; length: number } | undefined;
  for (let offset = MIN_OVERLAP - theirs.length; offset <= ours.length - MIN_OVERLAP; offset++) {
    const [start, end] = [Math.max(0, offset), Math.min(ours.length, offset + theirs.length)];
    let at = start;
    while (at < end && ours[at] === theirs[at - offset]) at++;
    if (at < end || end - start <= (best?.length ?? 0)) continue;
    const telling = ours.slice(start, end).filter((line) => /\w.{8}/.test(line));
    if (telling.length >= 2) best = { offset, length: end - start };
  }
  return best?.offset;
}

/** One edit that does what both do, if the later starts from lines that the earlier left. */
function joined(earlier: Edit, later: Edit): Edit | undefined {
  const offset = earlier.path === later.path ? offsetOf(earlier.after, later.before) : undefined;
  if (offset === undefined) return undefined;
  return {
    path: later.path,
    before: [
      ...later.before.slice(0, Math.max(0, -offset)),
      ...earlier.before,
      ...later.before.slice(earlier.after.length - offset),
    ],
    after: [
      ...earlier.after.slice(0, Math.max(0, offset)),
      ...later.after,
      ...earlier.after.slice(later.before.length + offset),
    ],
  };
}

/** The net change of a series. Each step is the hunks of one diff, and they apply in this order. */
export function hunksOfSeries(steps: readonly Edit[][]): PatchHunk[] {
  let net: Edit[] = [];
  for (const step of steps) {
    // Hunks of one diff never overlap, however alike they look, so each is joined only with what earlier steps made.
    const untouched: Edit[] = [];
    for (const hunk of step) {
      let edit = hunk;
      net = net.filter((earlier) => {
        const both = joined(earlier, edit);
        edit = both ?? edit;
        return !both;
      });
      (edit === hunk ? untouched : net).push(edit);
    }
    net.push(...untouched);
  }
  const hunks = net
    .flatMap((edit) => cutAroundChanges(edit))
    .map(({ path, before, after }) => ({ path, before: before.join("\n"), after: after.join("\n") }));
  return [...new Map(hunks.map((hunk) => [JSON.stringify(hunk), hunk])).values()];
}
