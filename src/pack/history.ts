import { git, resolveCommits } from "../system/git.js";

/** Whether a release came before a fix or holds it. Unknown for a later release of a branch that may have a backport. */
export type Standing = "before" | "after" | "unknown";

/** Answers for the fixes that the repository holds, and gives null for the rest. */
export async function standingsIn(
  repository: string,
  releases: readonly string[],
  fixes: readonly string[],
): Promise<(release: string, fix: string | null) => Standing | null> {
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
  return (release, fix) => {
    const id = fix === null ? null : fullIdOf.get(fix);
    if (!id) return null;
    if (ancestorsOf.get(release)?.has(id)) return "after";
    return (datesOf.get(release)?.committed ?? 0) < (datesOf.get(id)?.authored ?? 0) ? "before" : "unknown";
  };
}
