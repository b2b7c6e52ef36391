import type { Path } from "../link/site.js";
import type { Trust } from "../models/vocabulary.js";
import type { Value } from "../summarise/summary.js";
import { DOUBTS, type Facts, isNoBetter, SAFE, then } from "./facts.js";

export type Role = "source" | "assigned" | "passed" | "checked" | "sink";

export interface TrailStep {
  value: Value;
  role: Role;
  /** Whether it is a call that nothing is known about. */
  isUnknown?: boolean;
}

/** Steps in order. Joining two trails copies nothing. */
export type Trail = TrailStep | readonly [Trail, Trail] | undefined;

/** A stretch of a flow: what happened to the data along it, and where. */
export interface Stretch {
  facts: Facts;
  trail?: Trail;
}

/** Outside data. `entry` is where it enters the outermost function that it is read for. */
export interface SourceFlow extends Stretch {
  trust: Trust;
  entry: Value;
}

/** Whatever the caller passes. It is the part of a function's summary that each call fills in. */
export interface ParameterFlow extends Stretch {
  parameter: Value;
  path: Path;
}

export type Flow = SourceFlow | ParameterFlow;

// A sink is flagged by one flow. The others only list its entry points.
const MAX_ENTRY_POINTS = 200;

export function followedBy<T extends Stretch>(first: T, second: Stretch): T {
  if (!second.facts && !second.trail) return first;
  const trail = first.trail && second.trail ? ([first.trail, second.trail] as const) : (first.trail ?? second.trail);
  return { ...first, facts: then(first.facts, second.facts), trail };
}

export function stepsOf(trail: Trail): TrailStep[] {
  const steps: TrailStep[] = [];
  const pending = [trail];
  // Trails share their parts, so one may be far longer written out than it is in memory.
  for (let budget = 10_000; pending.length && budget; budget--) {
    const next = pending.pop();
    if (next && "value" in next) steps.push(next);
    else if (next) pending.push(next[1], next[0]);
  }
  return steps;
}

/** Whether a flow says anything that those which are known do not. */
export function isNews(flow: Flow, known: readonly Flow[]): boolean {
  if ("parameter" in flow) {
    const isSame = (other: Flow) =>
      "parameter" in other && other.parameter === flow.parameter && other.path.join() === flow.path.join();
    return !known.some((other) => isSame(other) && isNoBetter(other.facts, flow.facts));
  }
  const isOwnEntry = (flow.trust === "remote" || flow.trust === "archive") && !(flow.facts & (DOUBTS | SAFE));
  const listsEntry = isOwnEntry && known.length < MAX_ENTRY_POINTS;
  return !known.some(
    (other) =>
      "trust" in other &&
      other.trust === flow.trust &&
      (!listsEntry || other.entry === flow.entry) &&
      isNoBetter(other.facts, flow.facts),
  );
}
