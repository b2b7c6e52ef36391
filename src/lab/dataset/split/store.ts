import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { replaceDirectory } from "../../../system/atomic.js";
import { KenscanError } from "../../../system/errors.js";
import { jsonLines, readJson, validate } from "../../../system/json.js";
import { assertFolderReplaceable } from "../../../system/replaceable.js";
import { count } from "../../../system/text.js";
import { type Pair, readPairs } from "../pairs.js";
import { SPLIT_VERSION, type SplitCard, splitCardSchema } from "./card.js";
import { byGroup, GROUPS, type Groups } from "./groups.js";
import { findLeaks } from "./leaks.js";

const CARD = "card.json";

export interface Split {
  card: SplitCard;
  groups: Groups<Pair>;
}

function assertLeakFree({ card, groups }: Split, remedy: string): void {
  const leaks = findLeaks(groups, card);
  if (leaks.length)
    throw new KenscanError(`the split has ${count(leaks.length, "leak")}: ${leaks[0].description}; ${remedy}`);
}

export function assertSplitWritable(directory: string): Promise<void> {
  const files = GROUPS.map((group) => `${group}.jsonl`);
  return assertFolderReplaceable(directory, { marker: CARD, schema: splitCardSchema, files });
}

export async function saveSplit(split: Split, directory: string): Promise<void> {
  assertLeakFree(split, "nothing was written. Please report this");
  await assertSplitWritable(directory);
  const files = GROUPS.map((group): [string, Iterable<string>] => [`${group}.jsonl`, jsonLines(split.groups[group])]);
  await replaceDirectory(directory, new Map([...files, [CARD, `${JSON.stringify(split.card, null, 2)}\n`]]));
}

/** Reads a folder from `dataset split`, and refuses it if it leaks. */
export async function openSplit(directory: string): Promise<Split> {
  const path = join(directory, CARD);
  if (!existsSync(path)) throw new KenscanError(`no split at ${directory}; name a folder from "kenscan dataset split"`);
  const stored = await readJson(path, z.looseObject({ version: z.number() }));
  if (stored.version > SPLIT_VERSION)
    throw new KenscanError(`${directory} was made by a newer kenscan; upgrade kenscan`);
  const split: Split = { card: validate(stored, splitCardSchema, path), groups: byGroup(() => []) };
  for (const group of GROUPS) split.groups[group] = await readPairs([join(directory, `${group}.jsonl`)]);
  assertLeakFree(split, "split the pairs again");
  return split;
}
