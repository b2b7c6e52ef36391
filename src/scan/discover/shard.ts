import type { Counted } from "../../detectors/injection/borrowed.js";
import { sum } from "../../math/statistics.js";
import { webLanguageAt } from "../../source/sources.js";
import { groupBy } from "../../system/collections.js";
import { KenscanError } from "../../system/errors.js";
import { groupsOf, listed } from "./groups.js";

/** `index` counts from 1. */
export interface Shard {
  index: number;
  total: number;
}

const MAX_SHARDS = 1_000;

export function parseShard(text: string): Shard {
  const [index, total] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (!(index >= 1 && index <= total && total <= MAX_SHARDS))
    throw new KenscanError(`--shard takes I/N, from 1/N to N/N, with N at most ${MAX_SHARDS}`);
  return { index, total };
}

/**
 * One shard's files, of those whose sizes are given. The files of a group stay together, unless they lie in different
 * parts. The largest group goes first, each to the lightest shard.
 */
export function filesOfShard(
  sizes: ReadonlyMap<string, number>,
  parts: ReadonlyMap<string, number>,
  { index, total }: Shard,
  cwd: string,
): string[] {
  const byPart = groupBy(listed([...sizes.keys()], cwd), ({ path }) => parts.get(path));
  const groups = [...byPart.values()].flatMap(groupsOf).map((files) => files.map(({ path }) => path));
  const weighed = groups.map((paths) => ({ paths, size: sum(paths.map((path) => 1 + (sizes.get(path) ?? 0))) }));
  const loads = new Array<number>(total).fill(0);
  const own = new Set(
    weighed
      .sort((a, b) => b.size - a.size)
      .flatMap(({ paths, size }) => {
        const lightest = loads.indexOf(Math.min(...loads));
        loads[lightest] += size;
        return lightest === index - 1 ? paths : [];
      }),
  );
  return [...sizes.keys()].filter((path) => own.has(path));
}

/** What a shard knows of other shards' files in the web languages. It does not parse them. */
export function countedByPath(paths: readonly string[], cwd: string): Counted[] {
  return paths.flatMap((path) => {
    const language = webLanguageAt(path, { cwd });
    return language ? { path, language, isReleased: false } : [];
  });
}
