import { groupBy } from "../../system/collections.js";
import { git } from "../../system/git.js";
import { cloneOfUrl } from "../libraries/clone.js";
import type { Release } from "../libraries/releases.js";

/** The day of each release, by its version. The author's date, since importing a history changes the committer's. */
export async function daysOfReleases(releases: readonly Release[], clones: string): Promise<Record<string, string>> {
  const days: Record<string, string> = {};
  for (const [url, own] of groupBy(releases, (release) => release.url)) {
    const commits = own.map(({ commit }) => commit);
    const clone = await cloneOfUrl(url, clones, commits);
    const log = await git(clone, ["log", "--no-walk", "--stdin", "--format=%H %as"], `${commits.join("\n")}\n`);
    const byCommit = new Map([...log.matchAll(/^(\w+) (.+)$/gm)].map(([, commit, day]) => [commit, day]));
    for (const { version, commit } of own) days[version] = byCommit.get(commit) as string;
  }
  return days;
}
