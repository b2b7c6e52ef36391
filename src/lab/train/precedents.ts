import { cvesOf } from "../../detectors/identifiers.js";
import type { Precedent } from "../../detectors/precedent.js";
import { groupBy, unique } from "../../system/collections.js";
import type { Lock } from "../dataset/lock.js";
import type { Pair } from "../dataset/pairs.js";
import type { Digest } from "./digest.js";

type Facts = Pick<Pair, "cve" | "otherCves" | "cwe" | "project" | "repository" | "commit">;

/** What two records of one change know together. The one that links to its commit leads. */
export function withFactsOf<T extends Facts>(own: T, other: Facts): T {
  const [lead, rest] = other.repository && !own.repository ? [other, own] : [own, other];
  const [cve = null, ...otherCves] = unique([...cvesOf(own), ...cvesOf(other)]);
  return {
    ...own,
    cve,
    otherCves: otherCves.length ? otherCves : undefined,
    cwe: unique([...own.cwe, ...other.cwe]),
    project: lead.project ?? rest.project,
    repository: lead.repository,
    commit: lead.commit ?? rest.commit,
  };
}

export function changeKey({ hashes }: Digest): string {
  return `${hashes.vulnerable},${hashes.patched}`;
}

/** Datasets and histories overlap. Each change is kept once. */
export function withoutRepeats(digests: readonly Digest[]): Digest[] {
  return [...groupBy(digests, changeKey).values()].map(([first, ...repeats]) => ({
    ...first,
    pair: repeats.reduce((pair, repeat) => withFactsOf(pair, repeat.pair), first.pair),
  }));
}

export function precedentOf(
  { pair, hashes, function: name, brushed, outlived }: Digest,
  role: Precedent["role"],
  lock?: Lock,
): Precedent {
  const { id, cve, otherCves, cwe, project, commit } = pair;
  return {
    id,
    cve,
    otherCves,
    cwe,
    project,
    repository: pair.repository ?? lock?.repositories.find((repository) => repository.project === project)?.url,
    commit,
    function: name,
    hashes: [hashes.vulnerable, hashes.patched],
    role,
    doubted: pair.doubted || undefined,
    brushed: brushed || undefined,
    outlived: outlived ? "edited" : undefined,
  };
}

export function describePrecedents(precedents: readonly Precedent[]): {
  pairs: number;
  cves: number;
  projects: number;
} {
  return {
    pairs: precedents.length,
    cves: unique(precedents.flatMap(cvesOf)).length,
    projects: unique(precedents.flatMap(({ project }) => project ?? [])).length,
  };
}
