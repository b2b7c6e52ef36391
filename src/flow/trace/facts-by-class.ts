import { keptIn } from "../../system/collections.js";
import { FLAW_CLASSES, type FlawClass } from "../models/vocabulary.js";
import { type ClassSet, NO_CLASSES } from "./class-sets.js";
import { type Facts, inSequence, isNoBetter, NO_FACTS } from "./facts.js";

// All the classes are traced in one pass, so data carries facts for each of them. A program has millions of flows but
// only thousands of combinations of facts, so each combination exists once, and remembers what is worked out from it.

/** Facts that may depend on the class. */
export type GivenFacts = Facts | ((flawClass: FlawClass) => Facts);

/** Stands in the place of a class that has no part in something. */
export const ABSENT: Facts = -1;

type Change = (facts: Facts, flawClass: FlawClass) => Facts;
type Combination = (a: Facts, b: Facts) => Facts;

function inSequenceIfPresent(first: Facts, second: Facts): Facts {
  return first === ABSENT || second === ABSENT ? ABSENT : inSequence(first, second);
}

export class FactsByClass {
  /** The classes that are not absent. */
  readonly classes: ClassSet;
  /** The facts that hold for all of those. */
  readonly common: Facts;
  /** These two are by the other's id. */
  readonly #sequences = new Map<number, FactsByClass>();
  readonly #covered = new Map<number, ClassSet>();
  #lastCompared = -1;
  #lastCovered = NO_CLASSES;
  readonly #parts = new Map<ClassSet, FactsByClass>();
  readonly #changed = new Map<Change, FactsByClass>();
  readonly #combined = new Map<Combination, Map<FactsByClass, FactsByClass>>();

  /** `each` is in the order of `FLAW_CLASSES`. */
  constructor(
    private readonly table: FactsTable,
    readonly id: number,
    private readonly each: readonly Facts[],
  ) {
    this.classes = this.#where(() => true);
    this.common = each.reduce((common, facts) => common & facts);
  }

  #where(holds: (facts: Facts, at: number) => boolean): ClassSet {
    return this.each.reduce((set, facts, at) => (facts !== ABSENT && holds(facts, at) ? set | (1 << at) : set), 0);
  }

  of(flawClass: FlawClass): Facts {
    return this.each[FLAW_CLASSES.indexOf(flawClass)];
  }

  /** The classes that have any of these facts. */
  having(wanted: Facts): ClassSet {
    let classes = NO_CLASSES;
    for (let at = 0; at < this.each.length; at++) if (this.each[at] & wanted) classes |= 1 << at;
    return classes & this.classes;
  }

  /** Each distinct value of the facts, with the classes that have it. */
  groups(): [Facts, ClassSet][] {
    const distinct = new Set(this.each.filter((facts) => facts !== ABSENT));
    return [...distinct].map((facts) => [facts, this.#where((other) => other === facts)]);
  }

  // These four are called millions of times. Their rare work is in methods of its own, since a function that holds a
  // closure allocates at every call.

  /** The facts after these and then `next` have happened, for the classes that both are about. */
  before(next: FactsByClass): FactsByClass {
    return this.#sequences.get(next.id) ?? this.#findSequence(next);
  }

  /** The classes for which data with these facts is at least as much of a worry as data with the others. */
  covers(other: FactsByClass): ClassSet {
    // A new flow is compared with many others, of which most have the same few facts.
    if (other.id !== this.#lastCompared) {
      this.#lastCovered = this.#covered.get(other.id) ?? this.#findCovered(other);
      this.#lastCompared = other.id;
    }
    return this.#lastCovered;
  }

  only(wanted: ClassSet): FactsByClass {
    const classes = wanted & this.classes;
    return classes === this.classes ? this : (this.#parts.get(classes) ?? this.#findPart(classes));
  }

  /** The result is remembered by `change`, which must therefore be a constant. Absent classes stay absent. */
  changedBy(change: Change): FactsByClass {
    return this.#changed.get(change) ?? this.#findChanged(change);
  }

  #findSequence(next: FactsByClass): FactsByClass {
    const each = this.each.map((facts, at) => inSequenceIfPresent(facts, next.each[at]));
    return keptIn(this.#sequences, next.id, this.table.listed(each));
  }

  #findCovered(other: FactsByClass): ClassSet {
    const classes = other.classes & this.#where((facts, at) => isNoBetter(facts, other.each[at]));
    return keptIn(this.#covered, other.id, classes);
  }

  #findPart(classes: ClassSet): FactsByClass {
    const each = this.each.map((facts, at) => (classes & (1 << at) ? facts : ABSENT));
    return keptIn(this.#parts, classes, this.table.listed(each));
  }

  #findChanged(change: Change): FactsByClass {
    const each = this.each.map((facts, at) => (facts === ABSENT ? ABSENT : change(facts, FLAW_CLASSES[at])));
    return keptIn(this.#changed, change, this.table.listed(each));
  }

  /** As `changedBy`, but `combine` is also given the absent classes. */
  combinedWith(other: FactsByClass, combine: Combination): FactsByClass {
    const known = this.#combined.get(combine) ?? new Map<FactsByClass, FactsByClass>();
    let combined = known.get(other);
    if (!combined) {
      combined = this.table.listed(this.each.map((facts, at) => combine(facts, other.each[at])));
      this.#combined.set(combine, known.set(other, combined));
    }
    return combined;
  }
}

/** The combinations of one trace. */
export class FactsTable {
  readonly #all = new Map<string, FactsByClass>();
  readonly #uniform = new Map<Facts, FactsByClass>();
  /** Nothing has happened, for any class. */
  readonly none: FactsByClass;

  /** `classes` are those that are traced. The others are always absent. */
  constructor(readonly classes: ClassSet) {
    this.none = this.of(NO_FACTS);
  }

  listed(each: readonly Facts[]): FactsByClass {
    const key = each.join();
    let facts = this.#all.get(key);
    if (!facts) {
      facts = new FactsByClass(this, this.#all.size, each);
      this.#all.set(key, facts);
    }
    return facts;
  }

  of(given: GivenFacts): FactsByClass {
    if (typeof given === "function") return this.#ofEach(given);
    return this.#uniform.get(given) ?? this.#ofAll(given);
  }

  #ofEach(factsOf: (flawClass: FlawClass) => Facts): FactsByClass {
    return this.listed(FLAW_CLASSES.map((flawClass, at) => (this.classes & (1 << at) ? factsOf(flawClass) : ABSENT)));
  }

  #ofAll(facts: Facts): FactsByClass {
    return keptIn(
      this.#uniform,
      facts,
      this.#ofEach(() => facts),
    );
  }
}
