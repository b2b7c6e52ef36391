import { diffArrays } from "diff";
import { mix } from "../math/hash.js";
import type { Statement } from "./unit.js";

/** Statements `before.start` up to `before.end` were replaced by those of `after`. Either range may be empty. */
export interface Change {
  before: { start: number; end: number };
  after: { start: number; end: number };
}

// Past this the sides are different functions, and an exact alignment would take minutes.
const MAX_EDITS = 1_000;

export function changesBetween(before: readonly Statement[], after: readonly Statement[]): Change[] {
  const keys = (statements: readonly Statement[]) =>
    statements.map((statement) => statement.reduce((hash, token) => mix(hash, token.hash), 0));
  const parts = diffArrays(keys(before), keys(after), { maxEditLength: MAX_EDITS });
  if (!parts) return [{ before: { start: 0, end: before.length }, after: { start: 0, end: after.length } }];

  const changes: Change[] = [];
  let [inBefore, inAfter] = [0, 0];
  let open: Change | null = null;
  for (const { added, removed, count } of parts) {
    if (!added && !removed) open = null;
    else if (!open) {
      open = { before: { start: inBefore, end: inBefore }, after: { start: inAfter, end: inAfter } };
      changes.push(open);
    }
    if (!added) inBefore += count;
    if (!removed) inAfter += count;
    if (open) [open.before.end, open.after.end] = [inBefore, inAfter];
  }
  return changes;
}
