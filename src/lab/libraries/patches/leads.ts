import { groupBy } from "../../../system/collections.js";
import { fixesInChangelogs } from "../../dataset/mine/changelogs.js";
import { tipsOf } from "../../dataset/mine/graph.js";
import { finderOf } from "../../dataset/mine/log.js";
import { cvesFixedBy, isNoRepair } from "../../dataset/mine/messages.js";
import type { LibraryCommit } from "./history.js";
import { MergedBranches } from "./merged-branches.js";
import type { Released } from "./released.js";

/** A CVE of the library, and the commits that advisories name as its fix. They may be abbreviated, or another project's. */
export interface AdvisedFix {
  id: string;
  commits: string[];
}

/** A distribution's fix for a CVE. Each of its files has a part, with the ids that the file gives for its origin. */
export interface PackagedFix {
  id: string;
  parts: string[][];
}

/** A reason to think that a commit belongs to a CVE's fix. An `aside` names the CVE, but reads like housekeeping. */
export interface Lead {
  cve: string;
  commit: LibraryCommit;
  from: "advisory" | "message" | "changelog" | "recipe" | "aside";
}

function fromMessages(commits: readonly LibraryCommit[], isOwn: (cve: string) => boolean): Lead[] {
  return commits
    .filter(({ message }) => /cve/i.test(message))
    .flatMap((commit) =>
      cvesFixedBy(commit, isOwn).map((cve): Lead => ({ cve, commit, from: isNoRepair(commit) ? "aside" : "message" })),
    );
}

async function fromChangelogs(
  commits: readonly LibraryCommit[],
  tips: readonly LibraryCommit[],
  merged: MergedBranches,
): Promise<Lead[]> {
  const leads: Lead[] = [];
  for (const [{ directory }, some] of groupBy(tips, ({ clone }) => clone)) {
    for (const fix of await fixesInChangelogs(
      directory,
      commits,
      some.map(({ id }) => id),
    )) {
      const commit = fix.startedEntry ? merged.around(fix.commit) : fix.commit;
      for (const cve of fix.cves) leads.push({ cve, commit, from: isNoRepair(commit) ? "aside" : "changelog" });
    }
  }
  return leads;
}

/** All the evidence. A lead to a merge becomes leads to the commits that it brought in, and one to a release is dropped. */
export async function leadsIn(
  { commits, isOwnWork }: Released,
  advised: readonly AdvisedFix[],
  packaged: readonly PackagedFix[],
): Promise<Lead[]> {
  const tips = tipsOf(commits)
    .reverse()
    .sort((a, b) => Number(b.onMainLine) - Number(a.onMainLine));
  const merged = new MergedBranches(commits, tips);
  const withId = finderOf(commits);
  const named = (cve: string, ids: string[], from: Lead["from"]) =>
    ids.flatMap(withId).map((commit): Lead => ({ cve, commit, from }));
  const known = new Set([...advised, ...packaged].map(({ id }) => id));
  const isOwn = (cve: string) => known.has(cve);
  // A series that is only found in part says nothing.
  const whole = packaged.filter(({ parts }) => parts.every((ids) => ids.flatMap(withId).length));
  const stated = [...fromMessages(commits, isOwn), ...(await fromChangelogs(commits, tips, merged))];

  const leads = [
    ...advised.flatMap(({ id, commits }) => named(id, commits, "advisory")),
    ...whole.flatMap(({ id, parts }) => named(id, parts.flat(), "recipe")),
    ...stated.filter(({ commit }) => isOwnWork(commit)),
  ];
  return leads.flatMap((lead) => {
    const isForOthers = (commit: LibraryCommit) => {
      const cves = cvesFixedBy(commit, isOwn);
      return commit !== lead.commit && cves.length > 0 && !cves.includes(lead.cve);
    };
    return merged.broughtBy(lead.commit).flatMap((commit) => (isForOthers(commit) ? [] : { ...lead, commit }));
  });
}
