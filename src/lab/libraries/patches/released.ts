import { git } from "../../../system/git.js";
import { Branches, firstToHold } from "../../dataset/mine/graph.js";
import type { LibraryCommit, LibraryHistory } from "./history.js";

// Such as master, stable, v1.x, release/2.4, archive/name-2.28 and Name_1_0_2-stable.
const KEPT_BRANCH =
  /^(?:(?:archive|releases?|stable|maint)\/)?(?:main|master|develop(?:ment)?|stable|maint|(?:[a-z]+[-_]?)?\d+(?:[._](?:\d+|x))*(?:[-_](?:stable|maint|branch|lts))?)$/i;

export interface Released {
  /** Parents come before their children. Drafts on other branches are left out. */
  commits: LibraryCommit[];
  branches: Branches;
  /** The commit of the first release that holds it. Undefined if none does yet. */
  releaseOf(commit: LibraryCommit): string | undefined;
  /** Whether the project made it. A mirror or a fork may have added what no release holds. */
  isOwnWork(commit: LibraryCommit): boolean;
}

/** The commits that are in a release, or on their way to one. */
export async function releasedIn(
  { clones, commits }: LibraryHistory,
  { isOwnRepository }: { isOwnRepository: boolean },
): Promise<Released> {
  const [tagged, heads] = [new Set<string>(), new Set<string>()];
  for (const [at, { directory, tags }] of clones.entries()) {
    const format = "--format=%(objectname) %(*objectname) %(refname)";
    const refs = await git(directory, ["for-each-ref", format, "refs/heads", "refs/tags"]);
    for (const [, id, peeled, kind, name] of refs.matchAll(/^(\w+) (\w*) refs\/(\w+)\/(.+)$/gm)) {
      if (kind === "tags" && new RegExp(tags ?? "\\d").test(name)) tagged.add(peeled || id);
      if (kind === "heads" && at === 0 && KEPT_BRANCH.test(name)) heads.add(id);
    }
    if (at === 0 || !tags) heads.add((await git(directory, ["rev-parse", "HEAD"])).trim());
  }
  const releases = commits.map(({ id }) => id).filter((id) => tagged.has(id));
  const holders = firstToHold(commits, [...releases, ...heads]);
  const releaseOf = ({ id }: LibraryCommit) => (tagged.has(holders.get(id) ?? "") ? holders.get(id) : undefined);
  const kept = commits.filter(({ id }) => holders.has(id));
  return {
    commits: kept,
    branches: new Branches(kept),
    releaseOf,
    isOwnWork: (commit) => isOwnRepository || !commit.clone.tags || releaseOf(commit) !== undefined,
  };
}
