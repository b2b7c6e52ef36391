import { partsOf } from "../../languages/parts.js";
import { sum } from "../../math/statistics.js";
import { isSurelyC } from "../../source/languages.js";
import { MAX_LINKED_LINES } from "../../source/limits.js";
import { bytesOf } from "../../source/sources.js";
import { isTestCode } from "../../source/test-paths.js";
import { attempt } from "../../system/cache.js";
import { groupBy } from "../../system/collections.js";
import { groupsOf, type Listed, listed } from "./groups.js";

// A very large program is cut into parts before anything is parsed, so that each shard can take some, and the result
// is the same with any number of shards.

/** Lines of code are seldom shorter on average. A smaller program need not be read to count them. */
const LEAST_BYTES_PER_LINE = 30;
/** Neither blank nor, by its look, a comment. */
const LINE_OF_CODE = /^[ \t]*[^\s*/#]/gm;

function linesOfCodeIn(path: string, cwd: string): number {
  return attempt(() => bytesOf(path, { cwd }).toString("latin1").match(LINE_OF_CODE)?.length) ?? 0;
}

function programOf({ path, families }: Listed): string {
  return `${families[0]} ${isTestCode(path)}`;
}

/** The number of each file's part within its group. Those of the first part, which are mostly all, are not in the map. */
export function planParts(sizes: ReadonlyMap<string, number>, cwd: string): Map<string, number> {
  const mayBeTooLarge = (paths: readonly string[]) =>
    sum(paths.map((path) => sizes.get(path) ?? 0)) > MAX_LINKED_LINES * LEAST_BYTES_PER_LINE;
  const plan = new Map<string, number>();
  const candidates = [...sizes.keys()].filter((path) => !isSurelyC(path));
  if (!mayBeTooLarge(candidates)) return plan;

  const inWeb = listed(candidates, cwd).filter(({ families }) => families.length);
  for (const group of groupsOf(inWeb)) {
    const programs = [...groupBy(group, programOf).values()].map((files) => files.map(({ path }) => path));
    const counted = new Set(programs.filter(mayBeTooLarge).flat());
    const weighed = group.map((file) => ({
      path: file.path,
      program: programOf(file),
      size: counted.has(file.path) ? linesOfCodeIn(file.path, cwd) : 0,
    }));
    for (const [number, part] of partsOf(weighed, MAX_LINKED_LINES).entries())
      if (number) for (const { path } of part) plan.set(path, number);
  }
  return plan;
}
