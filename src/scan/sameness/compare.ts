import type { DecidedItem } from "../../detectors/detector.js";
import type { DetectedItem, Identity } from "../../detectors/item.js";
import { baseName } from "../../detectors/known-fix/outline.js";
import { groupBy } from "../../system/collections.js";
import type { Revision } from "./revision.js";
import { type Likeness, twinsAmong } from "./twins.js";

// Which items were there before. Changes, baselines and suppressions all ask here.

/** As much of an item as tells it from others. A baseline keeps this. */
export interface Known extends Pick<DetectedItem, "path" | "function" | "cwe" | "identity"> {
  outcome: DecidedItem["outcome"];
  /** An older baseline has none. */
  strength?: string;
  /** For C and C++: the fixes that it lacks. */
  lacks: string[];
}

export interface Revisions {
  now: Revision;
  /** A baseline knows nothing of its revision but the items. */
  earlier?: Revision;
  /** For the files that a change renamed, the present path by the old one. */
  renamed?: ReadonlyMap<string, string>;
}

export interface Comparison<T> {
  isNew: boolean;
  /** The earlier items that it continues, wholly or in part. */
  twins: T[];
  /** For an injection: which of its identity's entries are new. */
  newEntries: number[];
}

/** One sink with one entry point. */
interface Flow<T extends Known = Known> {
  item: T;
  sink: Identity;
  entry: Identity["entries"][number];
}

/** An injection with no doubt counts whatever its confidence, which moves with names, layout and releases. */
export function isSure({ outcome, strength }: Pick<Known, "outcome" | "strength">): boolean {
  return outcome === "finding" || strength === "direct";
}

function isAsSure(old: Known, one: Known): boolean {
  return isSure(old) || (old.strength ? !isSure(one) : one.outcome === "review");
}

/** An edit seldom changes both what is read and what is built from it. */
function resembles(one: Flow["entry"], old: Flow["entry"]): boolean {
  return one.keys === old.keys || one.text === old.text;
}

/** A sink outside its handler is the same sink, whatever the handler now passes to it. */
function isEdit({ item, sink, entry }: Flow, old: Flow): boolean {
  return sink.holder !== entry.holder || item.path !== entry.path || resembles(entry, old.entry);
}

/** The tests of likeness between two revisions. */
class Rules {
  readonly #oldPaths: Map<string, string>;

  constructor(private readonly revisions: Revisions) {
    this.#oldPaths = new Map([...(revisions.renamed ?? [])].map(([old, present]) => [present, old]));
  }

  #presentPath({ path }: { path: string }): string {
    return this.revisions.renamed?.get(path) ?? path;
  }

  #wasThere({ path }: { path: string }, name: string | null): boolean {
    return this.revisions.earlier?.hasFunction(this.#oldPaths.get(path) ?? path, name) ?? false;
  }

  /** It is the same handler, or that one is gone and this is it under another name or in another file. */
  #entersAlike({ entry: one }: Flow, { entry: old }: Flow): boolean {
    if (one.holder === old.holder && one.path === this.#presentPath(old)) return true;
    return (
      resembles(one, old) &&
      (one.holder === old.holder || one.label === old.label) &&
      !this.revisions.now.hasFunction(this.#presentPath(old), old.holder) &&
      !this.#wasThere(one, one.holder)
    );
  }

  /** A sink that is made safe is still there, and so excuses no other. */
  #hasLeft({ item, sink }: Flow): boolean {
    return this.revisions.now.countSinks(this.#presentPath(item), sink.holder, item.cwe[0]) < sink.of;
  }

  /** The ways in which a flow may be an old one, the closest first. */
  get ofFlows(): Likeness<Flow>[] {
    const stays: Likeness<Flow> = (one, old) =>
      one.sink.holder === old.sink.holder && one.item.path === this.#presentPath(old.item);
    const readsAlike: Likeness<Flow> = ({ entry: one }, { entry: old }) =>
      one.keys === old.keys && one.text === old.text;
    const liesAlike: Likeness<Flow> = (one, old) => one.sink.place === old.sink.place && one.sink.of === old.sink.of;
    const untouched = [stays, readsAlike, liesAlike];
    const reordered = [stays, readsAlike];
    const edited = [stays, liesAlike, isEdit];
    const moved: Likeness<Flow>[] = [readsAlike, (_, old) => this.#hasLeft(old)];
    return [untouched, reordered, moved, edited].map(
      (tests) => (one, old) =>
        tests.every((holds) => holds(one, old)) && isAsSure(old.item, one.item) && this.#entersAlike(one, old),
    );
  }

  /** The same for a function of C or C++: it stays, it moves, or its code moves under another name. */
  get ofFunctions(): Likeness<Known>[] {
    const isNamesake: Likeness<Known> = (one, old) => baseName(one.function) === baseName(old.function);
    const inOneFile: Likeness<Known> = (one, old) => one.path === this.#presentPath(old);
    const hasLeft: Likeness<Known> = (one, old) =>
      one.lacks.length > 0 &&
      !this.revisions.now.hasKnownCode(this.#presentPath(old), old.function) &&
      !this.#wasThere(one, one.function);
    return [[isNamesake, inOneFile], [isNamesake, hasLeft], [hasLeft]].map(
      (tests) => (one, old) =>
        tests.every((holds) => holds(one, old)) &&
        isAsSure(old, one) &&
        one.lacks.every((fix) => old.lacks.includes(fix)),
    );
  }
}

function flowsOf<T extends Known>(items: readonly T[]): Flow<T>[] {
  return items.flatMap((item) => {
    const sink = item.identity;
    return sink ? sink.entries.map((entry) => ({ item, sink, entry })) : [];
  });
}

export function knownOf(decided: DecidedItem, lacks = decided.item.cve): Known & { decided: DecidedItem } {
  const { path, function: name, cwe, identity, strength } = decided.item;
  return { decided, path, function: name, cwe, identity, lacks, strength, outcome: decided.outcome };
}

/** An injection is new if any of its flows is. Any other item is new unless its function lacked the same fixes. */
export function compare<T extends Known>(
  now: readonly T[],
  earlier: readonly T[],
  revisions: Revisions,
): Map<T, Comparison<T>> {
  const rules = new Rules(revisions);
  const inC = (items: readonly T[]) => items.filter(({ identity }) => !identity);
  const functionTwins = twinsAmong<T>(inC(now), inC(earlier), ({ lacks }) => `${lacks.length > 0}`, rules.ofFunctions);
  const flows = flowsOf(now);
  const flowTwins = twinsAmong<Flow<T>>(flows, flowsOf(earlier), ({ item }) => item.cwe.join(), rules.ofFlows);
  const flowsByItem = groupBy(flows, ({ item }) => item);

  const comparisonOf = (item: T): Comparison<T> => {
    const own = flowsByItem.get(item);
    const twin = functionTwins.get(item);
    if (!own) return { isNew: !twin, twins: twin ? [twin] : [], newEntries: [] };
    const newEntries = own.flatMap((flow, at) => (flowTwins.has(flow) ? [] : at));
    return { isNew: newEntries.length > 0, twins: own.flatMap((flow) => flowTwins.get(flow)?.item ?? []), newEntries };
  };
  return new Map(now.map((item) => [item, comparisonOf(item)]));
}

/** The same for two injections at one sink, whatever reaches it. */
export function sinkKeyOf({ path, cwe, identity }: Known): string {
  return JSON.stringify([path, cwe, identity?.holder, identity?.place, identity?.of]);
}
