import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { unique } from "../../system/collections.js";
import { KenscanError } from "../../system/errors.js";
import { readBlobs, resolveCommits } from "../../system/git.js";
import { originOf } from "../dataset/origin.js";
import { cloneOfUrl } from "../libraries/clone.js";
import type { Fix } from "./diff.js";
import type { Place, Row } from "./list.js";
import { placesOfFix } from "./places.js";

/** A CVE that can be examined: its clone is here, its commits are full ids, and it has places. */
export interface Prepared extends Fix {
  places: Place[];
}

/** A clone that holds the commits. `repo` is OWNER/NAME on GitHub, an address, or the absolute path of a repository. */
export async function cloneOfRepo(repo: string, clones: string, commits: string[]): Promise<string> {
  if (isAbsolute(repo)) {
    if (!existsSync(repo)) throw new KenscanError(`${repo} does not exist`);
    return repo;
  }
  const url = /^[\w-]+\/[\w.-]+$/.test(repo) ? `https://github.com/${repo}` : URL.canParse(repo) && repo;
  const address = url || originOf(repo)?.repository;
  if (!address) throw new KenscanError(`${repo} is no folder, address or OWNER/NAME`);
  return cloneOfUrl(address, clones, commits);
}

/** Throws the reason why the row cannot be examined. */
export async function prepare(row: Row, clones: string): Promise<Prepared> {
  const names = [row.before ?? `${row.after}^`, row.after];
  const clone = await cloneOfRepo(row.repo, clones, names.toReversed());
  const [before, after] = await resolveCommits(clone, names);
  if (!before || !after) throw new KenscanError(`${clone} lacks commit ${after ? names[0] : names[1]}`);
  if (before === after) throw new KenscanError("before and after are the same commit");
  const places = row.places ?? (await placesOfFix({ clone, before, after }));
  if (!places.length) throw new KenscanError("its fix changes no code that kenscan reads; give its places");
  // No scanner could flag it, and each would be given a miss.
  const paths = unique(places.map(({ path }) => path));
  const files = await readBlobs(
    clone,
    paths.map((path) => `${before}:${path}`),
  );
  if (!files.some(Boolean)) throw new KenscanError(`the commit before the fix has no ${paths[0]}`);
  return { clone, before, after, places };
}
