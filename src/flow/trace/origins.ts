import { remembered } from "../../system/collections.js";
import type { Classes } from "../models/schema.js";
import type { Trust } from "../models/vocabulary.js";
import { NONE, type Value } from "../summarise/summary.js";
import { ALL_CLASSES, type ClassSet, classesWhere } from "./class-sets.js";
import { ANY_FACT, type Facts, SAFE, UNKNOWN_CALL } from "./facts.js";
import type { FactsByClass, FactsTable } from "./facts-by-class.js";
import type { SourceFlow } from "./flow.js";

/** Starts flows. Of some data it is enough to know that there is any, so that a sink does not read as constant. */
export class Origins {
  readonly #classesConcernedBy = remembered((trust: Trust) => classesWhere((one) => this.classes[one].sources[trust]));
  /** The classes for which what an unknown call or object gives counts too, once it is put into their language. */
  readonly #countingUnknown: ClassSet;

  constructor(
    private readonly classes: Classes,
    private readonly table: FactsTable,
  ) {
    this.#countingUnknown = classesWhere((one) => classes[one].unknownData);
  }

  #nameless(facts: Facts, classes: ClassSet): SourceFlow {
    return { trust: "local", entry: NONE, facts: this.table.of(facts).only(classes), trail: undefined };
  }

  ofNoConcern(classes = ALL_CLASSES): SourceFlow {
    return this.#nameless(UNKNOWN_CALL, classes);
  }

  /** The flows that start at a source. Each class is in one of them. */
  at(value: Value, trust: Trust, facts: FactsByClass): SourceFlow[] {
    const safe = facts.having(SAFE);
    const unknown = trust === "open" ? facts.having(ANY_FACT) & ~this.#countingUnknown : 0;
    const concerned = facts.classes & this.#classesConcernedBy(trust) & ~safe & ~unknown;
    const others = facts.classes & ~safe & ~concerned;
    const flows: SourceFlow[] = [];
    if (concerned) flows.push({ trust, entry: value, facts: facts.only(concerned), trail: { value, role: "source" } });
    if (safe) flows.push(this.#nameless(SAFE, safe));
    if (others) flows.push(this.ofNoConcern(others));
    return flows;
  }
}
