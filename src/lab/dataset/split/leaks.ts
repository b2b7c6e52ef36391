import { fixKeys } from "../families.js";
import type { Pair } from "../pairs.js";
import { snippetsOf } from "./clean.js";
import { GROUPS, type Group, type Groups, IN_DISTRIBUTION, isPastCutoff, type Rules } from "./groups.js";

export interface Leak {
  kind: "pair" | "snippet" | "fix" | "project" | "cluster" | "year";
  description: string;
}

type KeysOf = (pair: Pair) => string[];

const project: KeysOf = (pair) => (pair.project ? [pair.project.toLowerCase()] : []);
const cluster: KeysOf = (pair) => (pair.cluster ? [pair.cluster] : []);

/** A pair that does not give its project or year cannot be shown to lie on the right side of what is held out. */
function unplaceable(groups: Groups<Pair>): Leak[] {
  const lacking = (kind: "project" | "year"): Leak[] =>
    GROUPS.flatMap((group) =>
      groups[group]
        .filter((pair) => pair[kind] === null || pair[kind] === "")
        .map(({ id }) => ({ kind, description: `${id} in ${group} has no ${kind}, so it may be of a held-out one` })),
    );
  const holdsOutProjects = groups.project.length > 0 || groups.calibration.some(({ shift }) => shift === "project");
  return [...(holdsOutProjects ? lacking("project") : []), ...(groups.temporal.length ? lacking("year") : [])];
}

/** Everything that the groups share although their definitions forbid it. */
export function findLeaks(groups: Groups<Pair>, rules: Rules): Leak[] {
  const { groupBy, cutoffYear } = rules;
  const leaks: Leak[] = [];
  const forbid = (kind: Leak["kind"], keysOf: KeysOf, group: Group, others: readonly Group[], held = groups[group]) => {
    const holders = new Map(held.flatMap((pair) => keysOf(pair).map((key) => [key, pair])));
    for (const other of others) {
      for (const pair of groups[other]) {
        const key = keysOf(pair).find((candidate) => holders.has(candidate));
        if (key !== undefined)
          leaks.push({
            kind,
            description: `${holders.get(key)?.id} in ${group} and ${pair.id} in ${other} share the ${kind} ${key}`,
          });
      }
    }
  };
  const snippets = new Map(GROUPS.flatMap((group) => groups[group].map((pair) => [pair, snippetsOf(pair)])));

  for (const [index, group] of GROUPS.entries()) {
    const earlier = GROUPS.slice(0, index);
    forbid("pair", ({ id }) => [id], group, earlier);
    forbid("snippet", (pair) => snippets.get(pair) ?? [], group, earlier);
    if (groupBy === "cve") forbid("fix", fixKeys, group, earlier);
  }
  forbid(
    "project",
    project,
    "project",
    GROUPS.filter((group) => group !== "project"),
  );
  forbid("cluster", cluster, "new-pattern", ["train", "calibration", ...IN_DISTRIBUTION]);
  const calibrating = (shift: Group) => groups.calibration.filter((pair) => pair.shift === shift);
  forbid("project", project, "calibration", ["train"], calibrating("project"));
  forbid("cluster", cluster, "calibration", ["train"], calibrating("new-pattern"));

  const trained = new Set(groups.train.flatMap(cluster));
  for (const pair of groups["seen-pattern"]) {
    if (!trained.has(pair.cluster as string))
      leaks.push({
        kind: "cluster",
        description: `${pair.id} in seen-pattern has the cluster ${pair.cluster}, which train lacks`,
      });
  }
  for (const group of GROUPS.filter((name) => name !== "project")) {
    for (const { id, year } of groups[group]) {
      if (year !== null && isPastCutoff({ year }, rules) !== (group === "temporal")) {
        leaks.push({
          kind: "year",
          description: `${id} in ${group} is of ${year}, on the wrong side of the cut-off ${cutoffYear}`,
        });
      }
    }
  }
  return [...leaks, ...unplaceable(groups)];
}
