import { diffArrays } from "diff";
import { snippetHash, type Unusable } from "../examples.js";
import { linesOfSnippet, type WebPair } from "../web-pairs.js";
import type { Cleaned } from "./cleaned.js";

// Past this the sides are different functions, and an exact alignment would take minutes.
const MAX_EDITS = 1_000;

/** Only comments and blank lines go, since the flow engine must still read each side whole. */
export async function cleanedWeb(pair: WebPair): Promise<Cleaned | Unusable> {
  const [before, after] = [await linesOfSnippet(pair.vulnerable, pair), await linesOfSnippet(pair.patched, pair)];
  if (!before.length || !after.length) return "empty";
  const [old, current] = [before, after].map((lines) => lines.map((line) => line.trim()));
  const parts = diffArrays(old, current, { maxEditLength: MAX_EDITS });
  const diff = parts?.flatMap(({ added, removed, value }) =>
    added || removed ? value.map((line) => (added ? "+" : "-") + line) : [],
  );
  const [vulnerable, patched] = [before.join("\n"), after.join("\n")];
  return {
    pair: { ...pair, vulnerable, patched, layout: "without comments" },
    hashes: { vulnerable: snippetHash(vulnerable), patched: snippetHash(patched) },
    diff: (diff ?? [...old, ...current]).join("\n"),
  };
}
