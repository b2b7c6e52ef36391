import { groupBy, unique } from "../../system/collections.js";

/** A run of lines in one file, with its context, as it was before and after a fix. It may start or end anywhere. */
export interface PatchHunk {
  /** In the library's own tree, as far as the patch says. */
  path: string;
  before: string;
  after: string;
}

/** One whole way in which a CVE was fixed: the commits on one branch, or a distribution's patches for one version. */
export interface Patch {
  cve: string;
  /** The library's own commits, if it was made from those. */
  commits: string[];
  /** Of C and C++ files that are no tests. */
  hunks: PatchHunk[];
  /** Whether it also changes what has no hunks here and may matter: assembly, a generator's input, a build setting. */
  changesOtherFiles: boolean;
}

/** Without those that have no hunks, and those that repeat an earlier one. */
export function distinctPatches(patches: readonly Patch[]): Patch[] {
  const repeats = groupBy(
    patches.filter(({ hunks }) => hunks.length),
    ({ cve, hunks }) => JSON.stringify([cve, hunks.map(({ before, after }) => [before, after])]),
  );
  return [...repeats.values()].map((same) => ({ ...same[0], commits: unique(same.flatMap(({ commits }) => commits)) }));
}
