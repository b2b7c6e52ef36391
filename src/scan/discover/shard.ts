import { posix } from "node:path";
import { sum } from "../../math/statistics.js";
import { familiesAt } from "../../source/sources.js";
import { groupBy } from "../../system/collections.js";
import { KenscanError } from "../../system/errors.js";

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

/** Names the group of each file. Languages that can render the same template are one group. */
function grouping(paths: readonly string[], cwd: string): (path: string) => string {
  const families = new Map(paths.map((path) => [path, familiesAt(path, { cwd })]));
  const present = new Set([...families.values()].flatMap((some) => (some.length === 1 ? some : [])));
  const joinedTo = new Map<string, string>();
  const rootOf = (family: string): string => (joinedTo.has(family) ? rootOf(joinedTo.get(family) as string) : family);
  const hostsOf = (path: string) => families.get(path)?.filter((family) => present.has(family)) ?? [];
  for (const [first, ...others] of paths.map(hostsOf))
    for (const other of others) if (rootOf(other) !== rootOf(first)) joinedTo.set(rootOf(other), rootOf(first));
  return (path) => {
    const family = hostsOf(path)[0] ?? families.get(path)?.[0];
    return family ? rootOf(family) : `${posix.dirname(path)}/`;
  };
}

/**
 * One shard's files, of those whose sizes are given. Files that bear on each other's outcomes stay together: a folder
 * of C and C++, and all of one web language with its templates. The largest group goes first, each to the lightest shard.
 */
export function filesOfShard(sizes: ReadonlyMap<string, number>, { index, total }: Shard, cwd: string): string[] {
  const groups = groupBy(sizes.keys(), grouping([...sizes.keys()], cwd));
  const weighed = [...groups.values()].map((paths) => ({
    paths,
    size: sum(paths.map((path) => 1 + (sizes.get(path) ?? 0))),
  }));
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
