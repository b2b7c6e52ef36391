import { lot } from "../../math/random.js";
import { groupBy } from "../../system/collections.js";
import { familiesOf, type Member } from "./families.js";

export interface Holdout<T> {
  train: T[];
  /** Whole projects. */
  newProjects: T[];
  /** Whole CVEs and commits of the projects that remain. */
  newFixes: T[];
}

/** Takes whole groups, in seeded order, while they fit the budget. None may be larger than `largest`. */
export function drawGroups<T>(
  groups: Iterable<[name: string, members: T[]]>,
  budget: number,
  seed: number,
  largest = budget,
): Set<T> {
  const drawn = new Set<T>();
  const ordered = [...groups].map(([name, members]) => ({ members, place: lot(name, seed) }));
  for (const { members } of ordered.sort((a, b) => a.place - b.place)) {
    if (members.length > largest || drawn.size + members.length > budget) continue;
    for (const member of members) drawn.add(member);
  }
  return drawn;
}

/** The members of whole projects. No one project is more than a third, or the sample would describe that project. */
export function drawProjects<T extends Member>(members: readonly T[], budget: number, seed: number): Set<T> {
  const named = members.filter(({ pair }) => pair.project);
  const projects = groupBy(named, ({ pair }) => (pair.project as string).toLowerCase());
  if (projects.size < 2) return new Set();
  const drawn = drawGroups(projects, budget, seed, budget / 3);
  return drawn.size ? drawn : drawGroups(projects, budget, seed);
}

/** Holds out about `share` of the members: half as whole projects, as far as there are any, and the rest as whole fixes. */
export function holdOut<T extends Member>(members: readonly T[], share: number, seed: number): Holdout<T> {
  const budget = Math.ceil(members.length * share);
  const projects = drawProjects(members, budget / 2, seed);
  const families = familiesOf(members);
  // A fork shares fixes with its origin, so a held-out project takes its relatives along.
  const touched = families.filter((family) => family.members.some((member) => projects.has(member)));
  const withProjects = new Set(touched.flatMap((family) => family.members));
  const rest = families.filter((family) => !withProjects.has(family.members[0]));
  const fixes = drawGroups(
    rest.map((family) => [family.name, family.members]),
    budget - projects.size,
    seed,
  );
  return {
    train: members.filter((member) => !withProjects.has(member) && !fixes.has(member)),
    newProjects: members.filter((member) => projects.has(member)),
    newFixes: members.filter((member) => fixes.has(member) || (withProjects.has(member) && !projects.has(member))),
  };
}
