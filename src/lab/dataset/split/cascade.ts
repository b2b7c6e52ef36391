import { lot } from "../../../math/random.js";
import { groupBy, tally } from "../../../system/collections.js";
import { familiesOf, type Member } from "../families.js";
import { drawGroups, drawProjects } from "../holdout.js";
import { type Groups, isPastCutoff, type Rules } from "./groups.js";

// Of all pairs. The temporal group is whatever lies past the cut-off.
const SHARES = { project: 0.06, pattern: 0.05, random: 0.06, seen: 0.04 };
const CALIBRATION_SHARES = { project: 0.03, pattern: 0.025, random: 0.04 };
const TEMPORAL_SHARE = 0.05;

/** The latest year that gives the temporal group a twentieth of the pairs, if it leaves most for training. */
export function chooseCutoff(members: readonly Member[]): number | null {
  const years = members.flatMap(({ pair }) => pair.year ?? []).sort((a, b) => b - a);
  if (!years.length) return null;
  const cutoff = years[Math.floor(years.length * TEMPORAL_SHARE)];
  return years.lastIndexOf(cutoff) < years.length / 2 ? cutoff : null;
}

/** What no group has claimed yet. */
class Pool<T extends Member> {
  readonly #familyOf = new Map<T, T[]>();
  /** Pairs that share a fix with a held-out pair, but do not meet its group's condition. */
  readonly stranded: T[] = [];

  constructor(
    public members: T[],
    rule: Rules["groupBy"],
  ) {
    const families =
      rule === "cve" ? familiesOf(members).map((family) => family.members) : members.map((member) => [member]);
    for (const family of families) for (const member of family) this.#familyOf.set(member, family);
  }

  take(chosen: Iterable<T>): T[] {
    const taken = new Set(chosen);
    const families = new Set([...taken].map((member) => this.#familyOf.get(member)));
    const leaving = groupBy(this.members, (member) =>
      taken.has(member) ? "taken" : families.has(this.#familyOf.get(member)) ? "stranded" : "left",
    );
    for (const member of leaving.get("stranded") ?? []) this.stranded.push(member);
    this.members = leaving.get("left") ?? [];
    return leaving.get("taken") ?? [];
  }

  families(): Map<string, T[]> {
    return groupBy(this.members, (member) => (this.#familyOf.get(member) as T[])[0].pair.id);
  }
}

/** No one cluster or fix is more than a quarter of its group, as long as there are smaller ones. */
function drawVaried<T>(groups: Map<string, T[]>, budget: number, seed: number): Set<T> {
  const drawn = drawGroups(groups, budget, seed, budget / 4);
  return drawn.size ? drawn : drawGroups(groups, budget, seed);
}

/** Whole families, each of whose clusters keeps a pair in the pool. */
function drawSeenPatterns<T extends Member>(pool: Pool<T>, budget: number, seed: number): T[] {
  const left = tally(pool.members.map(({ pair }) => pair.cluster));
  const drawn: T[] = [];
  for (const [, family] of [...pool.families()].sort(([a], [b]) => lot(a, seed) - lot(b, seed))) {
    const wanted = [...tally(family.map(({ pair }) => pair.cluster))];
    if (family.length > Math.max(2, budget / 4) || drawn.length + family.length > budget) continue;
    if (wanted.some(([cluster, amount]) => amount >= (left.get(cluster) as number))) continue;
    for (const [cluster, amount] of wanted) left.set(cluster, (left.get(cluster) as number) - amount);
    drawn.push(...family);
  }
  return drawn;
}

/**
 * Holds out projects, then later years, then fix patterns, then random pairs. Calibration gets projects and patterns of
 * its own, marked with `shift`, so that a distance measure can be chosen without the test groups.
 */
export function cascade<T extends Member>(
  members: T[],
  rules: Rules,
  seed: number,
  holdsOutProjects: boolean,
): { groups: Groups<T>; stranded: number } {
  const pool = new Pool(members, rules.groupBy);
  const budget = (share: number) => Math.ceil(members.length * share);
  const projects = (share: number) =>
    holdsOutProjects ? pool.take(drawProjects(pool.members, budget(share), seed)) : [];
  const patterns = (share: number) =>
    pool.take(
      drawVaried(
        groupBy(pool.members, ({ pair }) => pair.cluster as string),
        budget(share),
        seed,
      ),
    );
  const random = (share: number) => pool.take(drawVaried(pool.families(), budget(share), seed));
  const marked = (some: T[], shift: "project" | "new-pattern") =>
    some.map((member) => ({ ...member, pair: { ...member.pair, shift } }));

  const project = projects(SHARES.project);
  const temporal = pool.take(pool.members.filter(({ pair }) => isPastCutoff(pair, rules)));
  const newPattern = patterns(SHARES.pattern);
  const shifted = [
    ...marked(projects(CALIBRATION_SHARES.project), "project"),
    ...marked(patterns(CALIBRATION_SHARES.pattern), "new-pattern"),
  ];
  const randomId = random(SHARES.random);
  const calibration = [...random(CALIBRATION_SHARES.random), ...shifted];
  const seenPattern = pool.take(drawSeenPatterns(pool, budget(SHARES.seen), seed));
  return {
    groups: {
      train: pool.members,
      calibration,
      "random-id": randomId,
      "seen-pattern": seenPattern,
      "new-pattern": newPattern,
      project,
      temporal,
    },
    stranded: pool.stranded.length,
  };
}
