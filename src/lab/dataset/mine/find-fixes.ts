import { unique } from "../../../system/collections.js";
import { resolveCommits } from "../../../system/git.js";
import { fixesInChangelogs } from "./changelogs.js";
import { type Commit, type Fix, finderOf, readHistory } from "./log.js";
import { cvesFixedBy, isNoRepair } from "./messages.js";

// More commits for one CVE are mostly groundwork, and nothing says which of them is the repair.
const LONGEST_SERIES = 6;

/** A commit that someone says is a fix. It may belong to another repository. */
export interface Listed {
  commit: string;
  cves: string[];
}

export interface Leads {
  /** From the user's own list. */
  listed: readonly Listed[];
  advised: readonly Listed[];
  /** Messages that mark a fix, with or without a CVE. */
  pattern?: RegExp;
  /** Whether an advisory says that the CVE is this project's. */
  isOwn: (cve: string) => boolean;
}

/** Says whether a commit changes functions, and may be asked again at no cost. */
type IsUsable = (commit: Commit) => Promise<boolean>;

/** Commits that were reverted, and stayed so. */
export function revertedIn(history: readonly Commit[]): Set<string> {
  const withId = finderOf(history);
  const reverted = new Set<string>();
  for (const { id, message, onMainLine } of history.toReversed()) {
    if (reverted.has(id)) continue;
    for (const [, name] of message.matchAll(/This reverts commit\s+([0-9a-f]{7,64})/g)) {
      const [target] = withId(name);
      // A stable branch may drop a fix that the main line keeps.
      if (target && (onMainLine || !target.onMainLine)) reverted.add(target.id);
    }
  }
  return reverted;
}

/**
 * A CVE's commits come from the first kind of evidence that yields any: single commits before merges, the main line
 * before backports, and the project's own words before those of others. What the user names always counts.
 * `reasons` has one for each usable or reverted commit that was left out.
 */
export async function findFixes(
  repository: string,
  { listed, advised, pattern, isOwn }: Leads,
  isUsable: IsUsable,
): Promise<{ fixes: Fix[]; reasons: string[] }> {
  const history = await readHistory(repository);
  const byId = new Map(history.map((commit) => [commit.id, commit]));
  const resolve = async (some: readonly Listed[]) =>
    (
      await resolveCommits(
        repository,
        some.map(({ commit }) => commit),
      )
    ).flatMap((id, at) => {
      const commit = byId.get(id ?? "");
      return commit ? { commit, cves: some[at].cves } : [];
    });
  const named = history
    .filter(({ message }) => /cve/i.test(message))
    .map((commit) => ({ commit, cves: cvesFixedBy(commit, isOwn) }))
    .filter(({ cves }) => cves.length);
  const matching = history
    .filter(({ message, subject }) => pattern?.test(message) && !/^Revert "/.test(subject))
    .map((commit) => ({ commit, cves: cvesFixedBy(commit, isOwn) }));
  const inferred = [[...named, ...(await resolve(advised))], await fixesInChangelogs(repository, history)].map(
    (fixes) => fixes.filter(({ commit }) => !isNoRepair(commit)),
  );
  const isMerge = ({ commit }: Fix) => commit.parents.length > 1;
  const tiers = [true, false].flatMap((onMainLine) =>
    inferred.flatMap((fixes) =>
      [false, true].map((merge) =>
        fixes.filter((fix) => fix.commit.onMainLine === onMainLine && isMerge(fix) === merge),
      ),
    ),
  );

  const revertedIds = revertedIn(history);
  const [chosen, leftOut] = [new Map<Commit, string[]>(), new Map<Commit, string>()];
  const covered = new Set<string>();
  const choose = async (candidates: Fix[], longestSeries: number) => {
    const usable: Fix[] = [];
    for (const fix of candidates) {
      if (revertedIds.has(fix.commit.id)) leftOut.set(fix.commit, "reverted");
      else if (await isUsable(fix.commit)) usable.push(fix);
    }
    const isShort = (cve: string) =>
      unique(usable.filter(({ cves }) => cves.includes(cve)).map(({ commit }) => commit)).length <= longestSeries;
    for (const { commit, cves } of usable) {
      for (const cve of cves) covered.add(cve);
      if (cves.length && !cves.some(isShort)) leftOut.set(commit, "in a long series");
      else chosen.set(commit, unique([...(chosen.get(commit) ?? []), ...cves.filter(isShort)]).sort());
    }
  };
  await choose([...(await resolve(listed)), ...matching], Infinity);
  for (const tier of tiers) {
    const open = tier.filter(({ cves }) => !cves.length || cves.some((cve) => !covered.has(cve)));
    await choose(
      open.map(({ commit, cves }) => ({ commit, cves: cves.filter((cve) => !covered.has(cve)) })),
      LONGEST_SERIES,
    );
  }
  return {
    fixes: history
      .filter((commit) => chosen.has(commit))
      .map((commit) => ({ commit, cves: chosen.get(commit) as string[] })),
    reasons: [...leftOut].flatMap(([commit, reason]) => (chosen.has(commit) ? [] : reason)),
  };
}
