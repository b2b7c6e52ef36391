import type { Parser, Tree } from "@vscode/tree-sitter-wasm";
import { Unjudgeable } from "../source/unit.js";

// Tree-sitter's time grows with the square of a run of tokens that it must skip, so a megabyte of them takes over an
// hour. It reports no count of that work, so the limit is one of time, far above what any code needs.

const BASE_MS = 20_000;
const MS_PER_CHARACTER = 0.02;

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1_000;
}

/** Throws `Unjudgeable` past the limit. */
export function parseInTime(parser: Parser, text: string): Tree {
  const limit = BASE_MS + MS_PER_CHARACTER * text.length;
  const [start, cpuAtStart] = [performance.now(), cpuMs()];
  // A busy machine stretches the one time, and other threads add to the other.
  const isLate = () => performance.now() - start > limit && cpuMs() - cpuAtStart > limit;
  const tree = parser.parse(text, null, { progressCallback: isLate });
  if (tree) return tree;
  // Otherwise its next parse would resume this one.
  parser.reset();
  throw new Unjudgeable("so long a run of syntax errors that the parser was stopped");
}
