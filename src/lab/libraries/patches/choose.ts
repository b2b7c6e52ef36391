import { yearOf } from "../../../detectors/identifiers.js";
import { groupBy } from "../../../system/collections.js";
import type { LibraryCommit } from "./history.js";
import type { Lead } from "./leads.js";
import type { Released } from "./released.js";

/** The commits of one CVE's fix, from the leads to it. */
export function chooseCommits(cve: string, leads: readonly Lead[], { branches, releaseOf }: Released): LibraryCommit[] {
  const byCommit = groupBy(leads, ({ commit }) => commit);
  const all = [...byCommit.keys()];
  const has = (commit: LibraryCommit, ...kinds: Lead["from"][]) =>
    byCommit.get(commit)?.some(({ from }) => kinds.includes(from)) ?? false;
  const shipsWith = (commit: LibraryCommit, others: LibraryCommit[]) =>
    others.some((other) => releaseOf(other) === releaseOf(commit));
  const onItsBranch = (commit: LibraryCommit, others: LibraryCommit[]) =>
    others.filter((other) => branches.holding(other) & branches.holding(commit));

  const confirmed = all.filter((commit) => has(commit, "advisory") && has(commit, "message", "changelog", "recipe"));
  const timely = all.filter(({ year }) => year >= (yearOf(cve) ?? 0) - 1);
  // Advisories also list the commit that brought the flaw in.
  const isCause = (commit: LibraryCommit) =>
    !has(commit, "message", "changelog", "recipe") &&
    onItsBranch(commit, timely.includes(commit) ? confirmed : timely).some(({ time }) => time > commit.time);
  // Later work recalls old CVEs.
  const isEcho = (commit: LibraryCommit) =>
    !has(commit, "advisory") &&
    !commit.subject.includes(cve) &&
    onItsBranch(commit, confirmed).some(({ time }) => time < commit.time);

  // The strongest evidence says which releases brought the fix. The rest can only add to the fix in those.
  const sure = all.filter((commit) => has(commit, "advisory", "message") && !isCause(commit) && !isEcho(commit));
  const strongest = sure.length ? sure : all.filter((commit) => has(commit, "changelog", "recipe"));
  return all.filter((commit) => shipsWith(commit, strongest));
}
