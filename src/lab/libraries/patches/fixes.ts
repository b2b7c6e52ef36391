import { groupBy, unique } from "../../../system/collections.js";
import { fixesInChangelogs } from "../../dataset/mine/changelogs.js";
import { revertedIn } from "../../dataset/mine/find-fixes.js";
import { Branches, mergesOf, tipsOf } from "../../dataset/mine/graph.js";
import { finderOf } from "../../dataset/mine/log.js";
import { cvesFixedBy, isNoRepair, isRelease } from "../../dataset/mine/messages.js";
import type { CatalogueEntry } from "../catalogue.js";
import { Backports } from "./backports.js";
import { MAX_FILES } from "./commits.js";
import { type LibraryCommit, LibraryHistory } from "./history.js";
import { releasedIn } from "./released.js";

/** A CVE, and the commits that someone names as its fix. They may be abbreviated, or another project's. */
export interface NamedCommits {
  id: string;
  commits: string[];
}

interface Lead {
  cve: string;
  commit: LibraryCommit;
  from: "advisory" | "message" | "changelog" | "recipe";
}

// A longer branch is a release or a feature.
const LONGEST_BRANCH = 40;

/**
 * The commits that fix a library's CVEs, on all of its branches, and the CVEs of each. `advisories` has all the CVEs
 * that are known to be the library's, and `packaged` is from `commitsOfRecipes`.
 */
export async function findLibraryFixes(
  entry: CatalogueEntry,
  advisories: readonly NamedCommits[],
  clones: string,
  packaged: readonly NamedCommits[] = [],
): Promise<Record<string, string[]>> {
  const history = await LibraryHistory.read(entry, clones);
  const { commits, releaseOf } = await releasedIn(history);
  const branches = new Branches(commits);
  const tips = tipsOf(commits)
    .reverse()
    .sort((a, b) => Number(b.onMainLine) - Number(a.onMainLine));
  const merges = mergesOf(
    commits,
    tips.map(({ id }) => id),
  );
  const byMerge = groupBy(merges.keys(), (commit) => merges.get(commit));
  const broughtBy = (commit: LibraryCommit): LibraryCommit[] =>
    commit.parents.length > 1 ? (byMerge.get(commit) ?? []).flatMap(broughtBy) : [commit];
  const withId = finderOf(commits);
  const named = (all: readonly NamedCommits[], from: Lead["from"]): Lead[] =>
    all.flatMap(({ id, commits }) => commits.flatMap(withId).map((commit) => ({ cve: id, commit, from })));

  let leads: Lead[] = [...named(advisories, "advisory"), ...named(packaged, "recipe")].filter(
    ({ commit }) => !isRelease(commit),
  );
  for (const commit of commits)
    if (/cve/i.test(commit.message) && !isNoRepair(commit))
      for (const cve of cvesFixedBy(commit)) leads.push({ cve, commit, from: "message" });
  for (const [{ directory }, some] of groupBy(tips, ({ clone }) => clone)) {
    for (const fix of await fixesInChangelogs(
      directory,
      commits,
      some.map(({ id }) => id),
    )) {
      let commit = fix.commit as LibraryCommit;
      const merge = fix.startedEntry && merges.get(commit);
      if (merge && !isNoRepair(merge) && broughtBy(merge).length <= LONGEST_BRANCH) commit = merge;
      if (!isNoRepair(commit)) for (const cve of fix.cves) leads.push({ cve, commit, from: "changelog" });
    }
  }
  const reverted = revertedIn(commits);
  leads = leads.flatMap((lead) => {
    if (lead.commit.parents.length < 2) return lead;
    const brought = reverted.has(lead.commit.id) ? [] : broughtBy(lead.commit);
    if (brought.length > LONGEST_BRANCH) return [];
    const isForOthers = (commit: LibraryCommit) =>
      cvesFixedBy(commit).length && !cvesFixedBy(commit).includes(lead.cve);
    return brought.filter((commit) => !isForOthers(commit)).map((commit) => ({ ...lead, commit }));
  });
  const backports = new Backports(history, commits, branches);
  await history.load(leads.flatMap(({ commit }) => [commit, ...backports.candidatesFor(commit)]));
  const repairs = (commit: LibraryCommit) =>
    !reverted.has(commit.id) && history.filesOf(commit, "code").length + history.filesOf(commit, "other").length > 0;
  leads = leads.filter(
    ({ commit, from }) =>
      repairs(commit) && (from === "advisory" || history.filesOf(commit, "code").length <= MAX_FILES),
  );

  const cvesOf = new Map<LibraryCommit, string[]>();
  for (const [cve, all] of groupBy(leads, ({ cve }) => cve)) {
    const sure = all.filter(({ from }) => from === "advisory" || from === "message").map(({ commit }) => commit);
    const releases = new Set(sure.map(releaseOf));
    const fix = unique(all.map(({ commit }) => commit)).filter(
      (commit) => !sure.length || releases.has(releaseOf(commit)),
    );
    const whole = unique([...fix, ...backports.of(fix).filter(repairs)]);
    if (!whole.some((commit) => history.filesOf(commit, "code").length)) continue;
    for (const commit of whole) cvesOf.set(commit, [...(cvesOf.get(commit) ?? []), cve].sort());
  }
  return Object.fromEntries(
    commits.flatMap((commit) => (cvesOf.has(commit) ? [[commit.id, cvesOf.get(commit) as string[]]] : [])),
  );
}
