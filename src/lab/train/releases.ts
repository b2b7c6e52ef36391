import { KnownFixMatcher, type Match, type Strength, UNMEASURABLE } from "../../detectors/known-fix/matcher.js";
import { baseName } from "../../detectors/known-fix/outline.js";
import { fixNames, type Precedent } from "../../detectors/precedent.js";
import { filesOfCommits } from "../../languages/c/revisions.js";
import type { Pack } from "../../pack/pack.js";
import type { Unit } from "../../source/unit.js";
import { unique } from "../../system/collections.js";
import type { Progress } from "../../system/progress.js";
import { cloneOf } from "../dataset/clones.js";
import type { Lock } from "../dataset/lock.js";
import { type Standing, standingsIn } from "./history.js";

/** A known-fix flag on a release, which the repository's history shows to be right or wrong. */
export interface ReleaseFlag {
  unit: Pick<Unit, "statements">;
  strength: Strength;
  right: boolean;
}

export interface ReleaseTrial {
  flags: ReleaseFlag[];
  /** Precedents that match a release which holds their fix. */
  outlived: Map<number, NonNullable<Precedent["outlived"]>>;
}

/** Says whether a flag is right: the release is older than the fix, and the fix changed this function. */
function referee(precedents: readonly Precedent[]): (unit: Unit, match: Match, standing: Standing) => boolean | null {
  const changed = new Set(
    precedents.flatMap((precedent) => fixNames(precedent).map((fix) => `${fix} ${baseName(precedent.function)}`)),
  );
  return (unit, match, standing) => {
    const [fix] = fixNames(precedents[match.precedent]);
    if (!changed.has(`${fix} ${baseName(unit.name)}`)) return false;
    // A copy of another project's function may or may not be older than its fix.
    return standing === "before" ? true : standing === "after" ? false : null;
  };
}

/**
 * Runs the matcher on the lock's releases. A function counts once for a fix, however many releases repeat it.
 * `onFile` sees the units of each file that is read.
 */
export async function tryOnReleases(
  { precedents, signatures }: Pick<Pack, "precedents" | "signatures">,
  { lock, clones }: { lock: Lock; clones: string },
  onFile: (units: Unit[], project: string) => void,
  progress: Progress,
): Promise<ReleaseTrial> {
  const matcher = new KnownFixMatcher(signatures, precedents);
  const isRight = referee(precedents);
  const fixes = unique(precedents.flatMap(({ commit }) => commit ?? []));
  const flags = new Map<string, ReleaseFlag>();
  const outlived: ReleaseTrial["outlived"] = new Map();
  const repositories = lock.repositories.filter(({ releases }) => releases.length);

  for (const [done, repository] of repositories.entries()) {
    progress("Matching releases", done, repositories.length);
    const releases = repository.releases.map(({ commit }) => commit);
    const clone = await cloneOf(repository, clones, releases);
    const standingOf = await standingsIn(clone, releases, fixes);
    for await (const { commits, units } of filesOfCommits(clone, releases)) {
      onFile(units, repository.project);
      for (const [at, { unfixed }] of matcher.match(units).entries()) {
        for (const match of unfixed) {
          const { precedent, strength, identical } = match;
          const [fix] = fixNames(precedents[precedent]);
          for (const release of commits) {
            let standing = standingOf(release, precedents[precedent]);
            // A fix that its own project has still not taken was refused, or made another way.
            if (
              standing === "long after" &&
              release === releases.at(-1) &&
              precedents[precedent].project === repository.project
            )
              standing = "after";
            const right = isRight(units[at], match, standing);
            if (right === null || UNMEASURABLE.includes(strength)) continue;
            flags.set([fix, units[at].name, strength, right].join(), { unit: units[at], strength, right });
            const isOwnFunction = baseName(units[at].name) === baseName(precedents[precedent].function);
            if (standing === "after" && isOwnFunction && outlived.get(precedent) !== "identical") {
              outlived.set(precedent, identical ? "identical" : "edited");
            }
          }
        }
      }
    }
  }
  progress("Matching releases", repositories.length, repositories.length);
  return { flags: [...flags.values()], outlived };
}
