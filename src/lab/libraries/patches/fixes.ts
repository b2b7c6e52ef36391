import { groupBy, unique } from "../../../system/collections.js";
import { revertedIn } from "../../dataset/mine/find-fixes.js";
import type { CatalogueEntry } from "../catalogue.js";
import { Backports } from "./backports.js";
import { chooseCommits } from "./choose.js";
import { MAX_FILES } from "./commits.js";
import { type LibraryCommit, LibraryHistory } from "./history.js";
import { type AdvisedFix, leadsIn, type PackagedFix } from "./leads.js";
import { releasedIn } from "./released.js";

/**
 * The commits that fix a library's CVEs, on all of its branches, oldest first and with the CVEs of each. `advisories`
 * has all the CVEs that are known to be the library's, and `packaged` is from `commitsOfRecipes`.
 */
export async function findLibraryFixes(
  entry: CatalogueEntry,
  advisories: readonly AdvisedFix[],
  clones: string,
  packaged: readonly PackagedFix[] = [],
): Promise<Record<string, string[]>> {
  const history = await LibraryHistory.read(entry, clones);
  const released = await releasedIn(history, { isOwnRepository: !entry.purl });
  const leads = await leadsIn(released, advisories, packaged);
  const backports = new Backports(history, released);
  await history.load(leads.flatMap(({ commit }) => [commit, ...backports.candidatesFor(commit)]));

  const reverted = revertedIn(released.commits);
  const codeFiles = (commit: LibraryCommit) => history.filesOf(commit, "code").length;
  const mayRepair = (commit: LibraryCommit) =>
    !reverted.has(commit.id) && codeFiles(commit) + history.filesOf(commit, "other").length > 0;
  // A sweeping commit that an advisory names stays, so that the rest of its series is not taken for the whole.
  const usable = leads.filter(
    ({ commit, from }) => mayRepair(commit) && (from === "advisory" || codeFiles(commit) <= MAX_FILES),
  );

  const cvesOf = new Map<LibraryCommit, string[]>();
  for (const [cve, all] of groupBy(usable, (lead) => lead.cve)) {
    const fix = chooseCommits(cve, all, released);
    const whole = unique([...fix, ...backports.of(fix).filter(mayRepair)]);
    if (!whole.some(codeFiles)) continue;
    for (const commit of whole) cvesOf.set(commit, [...(cvesOf.get(commit) ?? []), cve].sort());
  }
  const fixes = released.commits.filter((commit) => cvesOf.has(commit));
  return Object.fromEntries(fixes.map((commit) => [commit.id, cvesOf.get(commit) as string[]]));
}
