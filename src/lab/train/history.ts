import { yearOf } from "../../detectors/identifiers.js";
import type { Precedent } from "../../detectors/precedent.js";
import { git, resolveCommits } from "../../system/git.js";

/**
 * Whether a release came before a fix or holds it. A later release without the commit may have a backport; it is
 * "long after" when it has had the time for one. The rest is unknown.
 */
export type Standing = "before" | "after" | "long after" | "unknown";

const TIME_FOR_A_BACKPORT = 120 * 24 * 3_600;

/** Where the repository lacks a fix's commit, the end of its CVE's year stands for its date. */
export async function standingsIn(
  repository: string,
  releases: readonly string[],
  fixes: readonly string[],
): Promise<(release: string, fix: Pick<Precedent, "commit" | "cve">) => Standing> {
  const resolved = await resolveCommits(repository, fixes);
  const fullIdOf = new Map(fixes.map((fix, index) => [fix, resolved[index]]));
  const known = [...releases, ...resolved.filter((id) => id !== null)];
  const dates = await git(repository, ["log", "--no-walk", "--stdin", "--format=%H %ct %at"], known.join("\n"));
  const datesOf = new Map(
    dates.split("\n").map((line) => {
      const [id, committed, authored] = line.split(" ");
      return [id, { committed: Number(committed), authored: Number(authored) }];
    }),
  );
  const ancestorsOf = new Map<string, Set<string>>();
  for (const release of releases) {
    ancestorsOf.set(release, new Set((await git(repository, ["rev-list", release])).split("\n")));
  }
  return (release, { commit, cve }) => {
    const id = fullIdOf.get(commit ?? "");
    if (id && ancestorsOf.get(release)?.has(id)) return "after";
    const fixed = datesOf.get(id ?? "")?.authored ?? NaN;
    const wait = (datesOf.get(release)?.committed ?? NaN) - (id ? fixed : Date.UTC((yearOf(cve) ?? NaN) + 1) / 1_000);
    return wait > TIME_FOR_A_BACKPORT ? "long after" : id && wait < 0 ? "before" : "unknown";
  };
}
