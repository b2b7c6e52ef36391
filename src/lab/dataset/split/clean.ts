import { changesBetween } from "../../../source/changes.js";
import { statementText } from "../../../source/unit.js";
import type { Progress } from "../../../system/progress.js";
import { compareText } from "../../../system/text.js";
import { type Example, isReadable, snippetHash, toExample, type Unusable } from "../examples.js";
import { PAIR_LANGUAGES, type PairLanguage } from "../pair-languages.js";
import { type Pair, SIDES, wholePair } from "../pairs.js";
import { isWebPair } from "../web-pairs.js";
import { cleanedWeb } from "./clean-web.js";
import type { Cleaned } from "./cleaned.js";
import { hunksOf } from "./hunks.js";

/** How many pairs were dropped, by reason. */
export type Funnel = Record<string, number>;

export function cleaned({ pair, hashes, vulnerable, patched }: Example): Cleaned {
  const lines = {
    vulnerable: vulnerable.statements.map(statementText),
    patched: patched.statements.map(statementText),
  };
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

export interface Wanted {
  cwes?: readonly string[];
  languages?: readonly PairLanguage[];
}

function languageOfPair(pair: Pair): PairLanguage | undefined {
  return isWebPair(pair) ? pair.language : isReadable(pair) ? "c" : undefined;
}

/** One model judges C, and another the web languages, so by default a split is for one of them. */
function commonerLanguages(pairs: readonly Pair[]): PairLanguage[] {
  const isMostlyC = pairs.filter(isReadable).length >= pairs.filter(isWebPair).length;
  return PAIR_LANGUAGES.filter((language) => (language === "c") === isMostlyC);
}

/** Gives the reason why a pair is not wanted. Where no pair has a year, there is no temporal group to need one. */
function eligibility(pairs: readonly Pair[], { cwes, languages }: Wanted): (pair: Pair) => string | null {
  const isOfClass = ({ cwe }: Pair) => !cwes || cwe.some((name) => cwes.includes(name));
  const kept: readonly (PairLanguage | undefined)[] = languages ?? commonerLanguages(pairs.filter(isOfClass));
  const needsYear = pairs.some((pair) => pair.year !== null && kept.includes(languageOfPair(pair)));
  return (pair) => {
    if (!isOfClass(pair)) return "another CWE";
    if (!pair.project) return "no project";
    if (needsYear && pair.year === null) return "no year";
    return kept.includes(languageOfPair(pair)) ? null : "another language";
  };
}

async function cleanedPair(pair: Pair): Promise<Cleaned | Unusable> {
  if (isWebPair(pair)) return cleanedWeb(pair);
  const example = await toExample(pair);
  return typeof example === "string" ? example : cleaned(example);
}

/** Of two pairs that share a snippet, the one with the lower id stays, so the order of the input does not matter. */
export async function clean(
  pairs: readonly Pair[],
  wanted: Wanted,
  progress: Progress,
): Promise<{ kept: Cleaned[]; dropped: Funnel }> {
  const kept: Cleaned[] = [];
  const dropped: Funnel = {};
  const seen = new Set<string>();
  const whyIneligible = eligibility(pairs, wanted);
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
