import type { Change } from "../../../source/changes.js";
import type { Side } from "../pairs.js";

const LONG_FUNCTION = 1_500;
const CONTEXT_LINES = 8;

/** The changed lines of both sides, with the same lines around them. Null when both sides are short enough to keep whole. */
export function hunksOf(lines: Record<Side, string[]>, changes: readonly Change[]): Record<Side, string> | null {
  if (Object.values(lines).every((side) => side.join("\n").length <= LONG_FUNCTION)) return null;
  const cut = (side: string[], part: keyof Change) => {
    const kept = new Uint8Array(side.length);
    for (const change of changes)
      kept.fill(1, Math.max(0, change[part].start - CONTEXT_LINES), change[part].end + CONTEXT_LINES);
    return side.filter((_, line) => kept[line]).join("\n");
  };
  return { vulnerable: cut(lines.vulnerable, "before"), patched: cut(lines.patched, "after") };
}
