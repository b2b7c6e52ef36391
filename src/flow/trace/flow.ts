import type { Path } from "../link/site.js";
import { isOutside, type Trust } from "../models/vocabulary.js";
import { NONE, type Value } from "../summarise/summary.js";
import {
  CUT,
  DECODED,
  DOUBTS,
  type Facts,
  IN_LINK,
  IN_QUOTES,
  IN_SCRIPT,
  inSequence,
  isNoBetter,
  NO_BRACKET,
  NO_FACTS,
  NO_QUOTE,
  OWN_ADDRESS,
  ROOTED,
  SAFE,
  UNKNOWN_CALL,
} from "./facts.js";

export type Role = "source" | "assigned" | "passed" | "stored" | "loaded" | "checked" | "sink";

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
export const MAX_ENTRY_POINTS = 1_000;

export function followedBy<T extends Stretch>(first: T, second: Stretch): T {
  if (!second.facts && !second.trail) return first;
  const trail = first.trail && second.trail ? ([first.trail, second.trail] as const) : (first.trail ?? second.trail);
  return withFacts(first, inSequence(first.facts, second.facts), trail);
}

/** The fields are spelled out, since copying them with `...` took a quarter of the time of a trace. */
export function withFacts<T extends Stretch>(stretch: T, facts: Facts, trail = stretch.trail): T {
  const { trust, entry, parameter, path } = stretch as Partial<SourceFlow & ParameterFlow>;
  const copy = trust ? { trust, entry, facts, trail } : path ? { parameter, path, facts, trail } : { facts, trail };
  return copy as T;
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

/** Of data that is safe, or that is of no concern, nothing else need be known. */
export function essentialFacts(flow: Flow): Facts {
  // Decoding may undo what made it safe, and the doubts then still hold.
  if (flow.facts & SAFE) return SAFE | (flow.facts & DOUBTS);
  if ("parameter" in flow) return flow.facts;
  if (flow.entry === NONE) return UNKNOWN_CALL;
  if (flow.trust === "open" && flow.facts & DOUBTS)
    return (flow.facts & ~DOUBTS & ~DECODED & ~IN_QUOTES) | UNKNOWN_CALL;
  // What lies around the data matters only once it has been escaped.
  const around = flow.facts & (NO_BRACKET | NO_QUOTE) ? NO_FACTS : IN_QUOTES | IN_LINK | IN_SCRIPT;
  // That it was cut matters only where its start was known.
  const cut = flow.facts & (ROOTED | OWN_ADDRESS) ? flow.facts & CUT : NO_FACTS;
  return (flow.facts & ~DECODED & ~around) | cut;
}

export function isSamePath(a: Path, b: Path): boolean {
  return a === b || (a.length === b.length && a.every((field, at) => field === b[at]));
}

/** Whether a flow says anything that those which are known do not. */
export function isNews(flow: Flow, known: readonly Flow[], maxEntries = MAX_ENTRY_POINTS): boolean {
  const { trust, entry, parameter, path = [], facts } = flow as SourceFlow & ParameterFlow;
  const listsEntry = isOutside(trust) && !(facts & (DOUBTS | SAFE)) && known.length < maxEntries;
  for (const other of known as (SourceFlow & ParameterFlow)[]) {
    if (!isNoBetter(other.facts, facts)) continue;
    // Data that is of no concern adds nothing to any other.
    if (entry === NONE && other.trust) return false;
    if (
      trust
        ? other.trust === trust && (!listsEntry || other.entry === entry)
        : other.parameter === parameter && isSamePath(other.path, path)
    )
      return false;
  }
  return true;
}
