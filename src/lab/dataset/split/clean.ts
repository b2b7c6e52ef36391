import { changesBetween } from "../../../source/changes.js";
import type { Progress } from "../../../system/progress.js";
import { compareText } from "../../../system/text.js";
import { type Example, snippetHash, toExample, type Unusable } from "../examples.js";
import { type Pair, SIDES, wholePair } from "../pairs.js";
import { isWebPair } from "../web-pairs.js";
import { cleanedWeb } from "./clean-web.js";
import type { Cleaned } from "./cleaned.js";
import { hunksOf } from "./hunks.js";

/** How many pairs were dropped, by reason. */
export type Funnel = Record<string, number>;

function cleaned({ pair, lines, hashes, vulnerable, patched }: Example): Cleaned {
  const changes = changesBetween(vulnerable.statements, patched.statements);
  const diff = changes.flatMap(({ before, after }) => [
    ...lines.vulnerable.slice(before.start, before.end).map((line) => `-${line}`),
    ...lines.patched.slice(after.start, after.end).map((line) => `+${line}`),
  ]);
  const hunks = hunksOf(lines, changes);
  const whole = { vulnerable: lines.vulnerable.join("\n"), patched: lines.patched.join("\n") };
  const text = hunks ? { ...hunks, layout: "hunks", whole } : { ...whole, layout: "normalised" };
  return { pair: { ...pair, ...text }, hashes, diff: diff.join("\n") };
}

/** Every text of a row that a model could be shown. */
export function snippetsOf(pair: Pair): string[] {
  return [pair, pair.whole].flatMap((sides) => (sides ? SIDES.map((side) => snippetHash(sides[side])) : []));
}

export async function cleanedPair(pair: Pair): Promise<Cleaned | Unusable> {
  if (isWebPair(pair)) return cleanedWeb(pair);
  const example = await toExample(pair);
  return typeof example === "string" ? example : cleaned(example);
}

/** Of two pairs that share a snippet, the one with the lower id stays, so the order of the input does not matter. */
export async function clean(
  pairs: readonly Pair[],
  whyIneligible: (pair: Pair) => string | null,
  progress: Progress,
): Promise<{ kept: Cleaned[]; dropped: Funnel }> {
  const kept: Cleaned[] = [];
  const dropped: Funnel = {};
  const seen = new Set<string>();
  const admit = async (pair: Pair): Promise<string | null> => {
    const candidate = whyIneligible(pair) ?? (await cleanedPair(wholePair(pair)));
    if (typeof candidate === "string") return candidate;
    if (candidate.pair.vulnerable === candidate.pair.patched) return "identical";
    const snippets = snippetsOf(candidate.pair);
    if (snippets.some((snippet) => seen.has(snippet))) return "duplicate";
    for (const snippet of snippets) seen.add(snippet);
    kept.push(candidate);
    return null;
  };
  for (const [index, pair] of pairs.toSorted((a, b) => compareText(a.id, b.id)).entries()) {
    const reason = await admit(pair);
    if (reason) dropped[reason] = (dropped[reason] ?? 0) + 1;
    progress("Cleaning", index + 1, pairs.length);
  }
  return { kept, dropped };
}
