import { partsOf } from "../../languages/parts.js";
import { sum } from "../../math/statistics.js";
import { isSurelyC } from "../../source/languages.js";
import { MAX_LINKED_LINES } from "../../source/limits.js";
import { bytesOf } from "../../source/sources.js";
import { isTestCode } from "../../source/test-paths.js";
import { attempt } from "../../system/cache.js";
import { groupBy } from "../../system/collections.js";
import { type Listed, languagesAmong, listed } from "./groups.js";

// A very large program is cut into parts before anything is parsed, so that each shard can take some, and the result
// is the same with any number of shards.

/** Lines of code are seldom shorter on average. A smaller program need not be read to count them. */
const LEAST_BYTES_PER_LINE = 30;
/** Neither blank nor, by its look, a comment. */
const LINE_OF_CODE = /^[ \t]*[^\s*/#]/gm;

function linesOfCodeIn(path: string, cwd: string): number {
  return attempt(() => bytesOf(path, { cwd }).toString("latin1").match(LINE_OF_CODE)?.length) ?? 0;
}

/** The language that each file is cut with. Nearly every tree has JavaScript, so a template goes with it last. */
function byOwner(files: readonly Listed[]): Listed[][] {
  const present = languagesAmong(files);
  const ownerOf = ({ families }: Listed) => {
    const hosts = families.filter((family) => present.has(family));
    return hosts.find((host) => host !== "javascript") ?? hosts[0];
  };
  return [...groupBy(files, ownerOf).values()];
}

/** The number of each file's part within its language. Those of the first part, which are mostly all, are not in the map. */
export function planParts(sizes: ReadonlyMap<string, number>, cwd: string): Map<string, number> {
  const mayBeTooLarge = (paths: readonly string[]) =>
    sum(paths.map((path) => sizes.get(path) ?? 0)) > MAX_LINKED_LINES * LEAST_BYTES_PER_LINE;
  const plan = new Map<string, number>();
  const candidates = [...sizes.keys()].filter((path) => !isSurelyC(path));
  if (!mayBeTooLarge(candidates)) return plan;

  const inWeb = listed(candidates, cwd).filter(({ families }) => families.length);
  const languages = byOwner(inWeb).map((files) => files.map(({ path }) => path));
  for (const paths of languages.filter(mayBeTooLarge)) {
    // Tests are linked apart, so their size is no reason to cut the product.
    const weighed = paths.map((path) => ({ path, size: isTestCode(path) ? 0 : linesOfCodeIn(path, cwd) }));
    for (const [number, part] of partsOf(weighed, MAX_LINKED_LINES).entries())
      if (number) for (const { path } of part) plan.set(path, number);
  }
  return plan;
}
