import { groupBy } from "../../../system/collections.js";
import type { Pair } from "../pairs.js";
import { describeGroups, SPLIT_VERSION, type SplitCard } from "../split/card.js";
import { snippetsOf } from "../split/clean.js";
import { byGroup, type Group } from "../split/groups.js";
import { assertSplitWritable, saveSplit } from "../split/store.js";
import { FILLS, readMoulds } from "./read.js";
import { renderFamily } from "./render.js";

const EVERY_NTH_HELD_OUT = 4;

export interface MouldOptions {
  out: string;
}

/**
 * Renders the shipped moulds, and those in `directory`, as a split. Every fourth family of each class is held out whole,
 * as new-pattern. Of the others, one fill calibrates, and one is random-id: the exam that a split by row would set.
 */
export async function renderMoulds(directory: string | undefined, { out }: MouldOptions): Promise<SplitCard> {
  await assertSplitWritable(out);
  const { families, frames } = readMoulds(directory);
  const groups = byGroup((): Pair[] => []);
  const seen = new Set<string>();
  let read = 0;
  for (const ofClass of groupBy(families, ({ cwe }) => cwe).values()) {
    for (const [index, family] of ofClass.entries()) {
      for (const pair of renderFamily(family, frames)) {
        read++;
        const snippets = snippetsOf(pair);
        if (snippets.some((snippet) => seen.has(snippet))) continue;
        for (const snippet of snippets) seen.add(snippet);
        const byFill: Group[] = ["random-id", "calibration"];
        groups[
          (index + 1) % EVERY_NTH_HELD_OUT ? (byFill[FILLS - 1 - (pair.mould?.fill ?? 0)] ?? "train") : "new-pattern"
        ].push(pair);
      }
    }
  }
  const kept = Object.values(groups).flat().length;
  const funnel = { read, dropped: kept < read ? { duplicate: read - kept } : ({} as Record<string, number>), kept };
  const card: SplitCard = {
    version: SPLIT_VERSION,
    seed: 0,
    groupBy: "mould",
    cutoffYear: null,
    cwes: null,
    funnel,
    groups: describeGroups(groups),
    warnings: [],
  };
  await saveSplit({ card, groups }, out);
  return card;
}
