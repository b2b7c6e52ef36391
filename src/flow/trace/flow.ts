import type { Path } from "../link/site.js";
import { type FlawClass, isOutside, type Trust } from "../models/vocabulary.js";
import { NONE, type Value } from "../summarise/summary.js";
import { ALL_CLASSES, type ClassSet, hasClass, NO_CLASSES } from "./class-sets.js";
import {
  CUT,
  DECODED,
  DOUBTS,
  type Facts,
  IN_LINK,
  IN_QUOTES,
  IN_SCRIPT,
  NO_BRACKET,
  NO_FACTS,
  NO_QUOTE,
  OWN_ADDRESS,
  ROOTED,
  SAFE,
  UNKNOWN_CALL,
} from "./facts.js";
import type { FactsByClass, GivenFacts } from "./facts-by-class.js";
import { relevantFacts } from "./rules.js";

export type Role = "source" | "assigned" | "passed" | "stored" | "loaded" | "checked" | "sink";

export interface TrailStep {
  value: Value;
  role: Role;
  /** Whether it is a call that nothing is known about. */
  isUnknown?: boolean;
  /** For a check: the classes that it bears on. */
  classes?: ClassSet;
}

/** Steps in order. Joining two trails copies nothing. */
export type Trail = TrailStep | readonly [Trail, Trail] | undefined;

/** A stretch of a flow: what happened to the data along it, and where. */
export interface Stretch {
  facts: GivenFacts;
  trail?: Trail;
}

/** A stretch, with its facts worked out for each class. */
export interface Way {
  facts: FactsByClass;
  trail?: Trail;
}

/** Outside data. `entry` is where it enters the outermost function that it is read for. */
export interface SourceFlow extends Way {
  trust: Trust;
  entry: Value;
}

/** Whatever the caller passes. It is the part of a function's summary that each call fills in. */
export interface ParameterFlow extends Way {
  parameter: Value;
  path: Path;
}

export type Flow = SourceFlow | ParameterFlow;

/** Outside data at a sink, with the facts for the sink's class. */
export interface Arrival extends Omit<SourceFlow, "facts"> {
  facts: Facts;
}

// A sink is flagged by one flow. The others only list its entry points.
export const MAX_ENTRY_POINTS = 1_000;

/** Whether it brings remote data, or an archive's. */
export function isFromOutside(flow: Flow): boolean {
  return "trust" in flow && isOutside(flow.trust);
}

export function joinedTrails(first: Trail, second: Trail): Trail {
  return first && second ? [first, second] : (first ?? second);
}

export function followedBy<T extends Way>(first: T, second: Way): T {
  const facts = first.facts.before(second.facts);
  if (facts === first.facts && !second.trail) return first;
  return withFacts(first, facts, joinedTrails(first.trail, second.trail));
}

/** The fields are spelled out, since copying them with `...` took a quarter of the time of a trace. */
export function withFacts<T extends Way>(way: T, facts: FactsByClass, trail = way.trail): T {
  const { trust, entry, parameter, path } = way as Partial<SourceFlow & ParameterFlow>;
  const copy = trust ? { trust, entry, facts, trail } : path ? { parameter, path, facts, trail } : { facts, trail };
  return copy as T;
}

/** With a class, the checks that bear only on others are left out. */
export function stepsOf(trail: Trail, flawClass?: FlawClass): TrailStep[] {
  const steps: TrailStep[] = [];
  const pending = [trail];
  // Trails share their parts, so one may be far longer written out than it is in memory.
  for (let budget = 10_000; pending.length && budget; budget--) {
    const next = pending.pop();
    if (next && "value" in next) steps.push(next);
    else if (next) pending.push(next[1], next[0]);
  }
  return flawClass ? steps.filter(({ classes = ALL_CLASSES }) => hasClass(classes, flawClass)) : steps;
}

function ofParameter(facts: Facts, flawClass: FlawClass): Facts {
  // Decoding may undo what made it safe, and the doubts then still hold.
  return facts & SAFE ? SAFE | (facts & DOUBTS) : facts & relevantFacts(flawClass);
}

function ofNoConcern(facts: Facts, flawClass: FlawClass): Facts {
  return facts & SAFE ? ofParameter(facts, flawClass) : UNKNOWN_CALL;
}

function ofSource(facts: Facts, flawClass: FlawClass): Facts {
  // What lies around the data matters only once it has been escaped.
  const around = facts & (NO_BRACKET | NO_QUOTE) ? NO_FACTS : IN_QUOTES | IN_LINK | IN_SCRIPT;
  // That it was cut matters only where its start was known.
  const cut = facts & (ROOTED | OWN_ADDRESS) ? facts & CUT : NO_FACTS;
  return ofParameter((facts & ~DECODED & ~around) | cut, flawClass);
}

function ofOpenSource(facts: Facts, flawClass: FlawClass): Facts {
  if (facts & SAFE || !(facts & DOUBTS)) return ofSource(facts, flawClass);
  return ofParameter((facts & ~DOUBTS & ~DECODED & ~IN_QUOTES) | UNKNOWN_CALL, flawClass);
}

/** Fewer facts make fewer distinct flows. Of data that is safe, or of no concern, nothing else need be known. */
export function essentialFacts(way: Way): FactsByClass {
  const { trust, entry } = way as Partial<SourceFlow>;
  if (!trust) return way.facts.changedBy(ofParameter);
  return way.facts.changedBy(entry === NONE ? ofNoConcern : trust === "open" ? ofOpenSource : ofSource);
}

export function isSamePath(a: Path, b: Path): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** The classes for which a flow with these facts says anything that the flows which are known do not. */
export function classesWithNews(
  flow: Flow,
  facts: FactsByClass,
  known: readonly Flow[],
  maxEntries = MAX_ENTRY_POINTS,
): ClassSet {
  const { trust, entry, parameter, path } = flow as SourceFlow & ParameterFlow;
  const listsEntry = isOutside(trust) && known.length < maxEntries;
  const unlisted = listsEntry ? facts.having(DOUBTS | SAFE) : ALL_CLASSES;
  let classes = facts.classes;
  for (let at = 0; at < known.length && classes; at++) {
    const other = known[at] as SourceFlow & ParameterFlow;
    if (!trust) {
      if (other.parameter === parameter && isSamePath(other.path, path)) classes &= ~other.facts.covers(facts);
    } else if (other.trust === trust) {
      const comparable = other.entry === entry ? ALL_CLASSES : unlisted;
      if (comparable & classes) classes &= ~(other.facts.covers(facts) & comparable);
    } else if (entry === NONE && other.trust) {
      // Data that is of no concern adds nothing to any other.
      classes &= ~other.facts.covers(facts);
    }
  }
  return classes;
}

/** The classes that at least `count` of the flows are about. */
export function classesWithFlows(flows: readonly Flow[], count: number): ClassSet {
  if (flows.length < count) return NO_CLASSES;
  let classes = NO_CLASSES;
  for (let one = 1; one < ALL_CLASSES; one <<= 1) {
    let found = 0;
    for (let at = 0; at < flows.length && found < count; at++) if (flows[at].facts.classes & one) found++;
    if (found === count) classes |= one;
  }
  return classes;
}
