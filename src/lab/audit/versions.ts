// Which pairs hold versions of one function. Whoever sees two versions can guess that the shorter came before the fix.

import { forEachOverlap } from "../../math/overlaps.js";
import { groupBy, unique } from "../../system/collections.js";
import { runsOf as tokenRunsOf } from "../dataset/near-duplicates.js";
import { SIDES, wholePair } from "../dataset/pairs.js";
import type { Case } from "./cases.js";

/** Far under what makes a near-duplicate: a needless link only adds a run, and a missed one leaks. */
const SIMILAR = 0.3;

/** What still names a function after it has been rewritten. */
function identitiesOf({ pair, hashes }: Case): string[] {
  const name = /(\w+)\s*\(/.exec(wholePair(pair).vulnerable)?.[1];
  const place = pair.path && name ? [JSON.stringify([pair.project, pair.path, name])] : [];
  return [hashes.vulnerable, hashes.patched, ...place];
}

/** Hunks can be alike where their functions are not, and the reverse. */
function textsOf({ pair, text }: Case): string[] {
  return unique([text, wholePair(pair)].flatMap((sides) => SIDES.map((side) => sides[side])));
}

/** For each case's id, those of the cases with a version of its function: itself, other fixes, backports and near copies. */
export function versionsAmong(cases: readonly Case[]): Map<string, Set<string>> {
  const versions = new Map(cases.map(({ pair }) => [pair.id, new Set([pair.id])]));
  const link = (first: string, second: string) => {
    versions.get(first)?.add(second);
    versions.get(second)?.add(first);
  };
  const named = cases.flatMap((of) => identitiesOf(of).map((identity) => ({ identity, id: of.pair.id })));
  for (const same of groupBy(named, ({ identity }) => identity).values())
    for (const first of same) for (const second of same) link(first.id, second.id);

  const texts = cases.flatMap((of) => textsOf(of).map((text) => ({ text, id: of.pair.id })));
  forEachOverlap(
    texts.map(({ text }) => tokenRunsOf(text)),
    (first, second, similarity) => {
      if (similarity >= SIMILAR) link(texts[first].id, texts[second].id);
    },
  );
  return versions;
}
