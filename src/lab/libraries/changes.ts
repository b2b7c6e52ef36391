import { diffArrays } from "diff";
import { WINDOW_LENGTHS, windowsOf } from "../../detectors/components/hashes.js";
import type { ChangeSignature } from "../../detectors/components/library.js";
import { tokenize } from "../../languages/c/tokens.js";
import type { Token } from "../../source/unit.js";
import { range, unique } from "../../system/collections.js";
import { type Edit, essentialEdits } from "./essential.js";
import type { Patch, PatchHunk } from "./patch.js";

/** Edits with fewer tokens between them are one change. */
const MIN_GAP = 8;
const MAX_EDITS = 1_500;
/** How many windows of each length are tried against the releases, for each side of a change. */
const CANDIDATES = 7;

/** Where the two sides of a hunk differ. Layout and comments make no edit. */
function editsOf({ path, ...sides }: PatchHunk): Edit[] {
  const [before, after] = [tokenize(sides.before), tokenize(sides.after)];
  const texts = (tokens: Token[]) => tokens.map(({ text }) => text);
  const parts = diffArrays(texts(before), texts(after), { maxEditLength: MAX_EDITS });
  const edit = (from: number[], to: number[]): Edit => ({
    path,
    before: { tokens: before, start: from[0], end: to[0] },
    after: { tokens: after, start: from[1], end: to[1] },
  });
  if (!parts) return [edit([0, 0], [before.length, after.length])];

  const edits: Edit[] = [];
  let at = [0, 0];
  for (const { added, removed, count } of parts) {
    const next = [at[0] + (added ? 0 : count), at[1] + (removed ? 0 : count)];
    const last = edits.at(-1);
    if ((added || removed) && last && at[0] - last.before.end < MIN_GAP) [last.before.end, last.after.end] = next;
    else if (added || removed) edits.push(edit(at, next));
    at = next;
  }
  return edits;
}

/** Evenly spaced, with the first and the last. */
export function spread<T>(items: readonly T[], count: number): T[] {
  if (items.length <= count) return [...items];
  if (count === 1) return [items[Math.floor(items.length / 2)]];
  return range(count).map((step) => items[Math.round((step * (items.length - 1)) / (count - 1))]);
}

/** Windows over one side of an edit that the other side of the hunk lacks. Over an insertion, they join its two edges. */
function windowsOver({ tokens, start, end }: Edit["before"], other: readonly Token[]): number[] {
  return WINDOW_LENGTHS.flatMap((length) => {
    const others = new Set(windowsOf(other, length));
    const over = windowsOf(tokens, length).subarray(Math.max(0, start - length + 1), end);
    return spread(unique([...over].filter((window) => !others.has(window))), CANDIDATES);
  });
}

/** A patch's essential changes, each with windows that may tell its two sides apart. */
export function changesOf(patch: Patch): ChangeSignature[] {
  return essentialEdits(patch.hunks.flatMap(editsOf)).map(({ path, before, after }) => ({
    file: path.slice(path.lastIndexOf("/") + 1),
    removed: windowsOver(before, after.tokens),
    added: windowsOver(after, before.tokens),
  }));
}
