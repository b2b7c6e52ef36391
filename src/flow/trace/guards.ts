import type { Linker } from "../link/linker.js";
import type { Path } from "../link/site.js";
import { NONE, Op, type Value } from "../summarise/summary.js";
import { ConditionReader } from "./condition-reader.js";
import { ANY_FACT } from "./facts.js";
import type { FactsTable } from "./facts-by-class.js";
import { joinedTrails, type Trail, type Way } from "./flow.js";
import { Inference } from "./inference.js";
import {
  both,
  checksAmong,
  either,
  factsKnown,
  identityOf,
  type Knowledge,
  type Known,
  NOTHING_KNOWN,
} from "./knowledge.js";
import { isOnlyFilled } from "./states.js";
import { endsInRefusal } from "./suspicions.js";

/** Works out what is known of a function's values in each of its contexts, from the tests and calls on the way there. */
export class Guards {
  readonly #contexts = new Map<Value, Knowledge>([[NONE, NOTHING_KNOWN]]);
  readonly #inference: Inference;
  readonly #conditions: ConditionReader;

  constructor(
    private readonly linker: Linker,
    private readonly table: FactsTable,
  ) {
    this.#inference = new Inference(linker, table);
    this.#conditions = new ConditionReader(linker, table, this.#inference, (context) => this.at(context));
  }

  /** What they say of the part of a value at `path`. Later states of an object have its identity, but not only its contents. */
  about(value: Value, path: Path, known: Known): Way | undefined {
    const { linker, table } = this;
    if (!known.size || (linker.graph.original(value) !== value && !isOnlyFilled(linker, value, path))) return undefined;
    const identity = identityOf(linker, value);
    const facts = factsKnown(known, identity, path, table.none);
    if (facts === table.none) return undefined;
    let trail: Trail;
    for (const place of this.#inference.placesOf(identity)) {
      const classes = place.classes & facts.having(ANY_FACT);
      if (classes && place.value !== NONE)
        trail = joinedTrails(trail, { value: place.value, role: "checked", classes });
    }
    return { facts, trail };
  }

  /** A long function has a long chain of contexts, so they are worked out without recursion. */
  at(context: Value): Knowledge {
    const { graph } = this.linker;
    const pending = [context];
    while (pending.length) {
      const next = pending[pending.length - 1];
      if (this.#contexts.has(next)) {
        pending.pop();
        continue;
      }
      const earlier = graph.op(next) === Op.Either ? graph.inputs(next) : [graph.input(next, 0)];
      const missing = earlier.filter((one) => !this.#contexts.has(one));
      if (missing.length) pending.push(...missing);
      else
        this.#contexts.set(
          next,
          this.#after(
            next,
            earlier.map((one) => this.#contexts.get(one) as Knowledge),
          ),
        );
    }
    return this.#contexts.get(context) as Knowledge;
  }

  #after(context: Value, earlier: readonly Knowledge[]): Knowledge {
    const { graph } = this.linker;
    if (graph.op(context) === Op.Either) return this.#joined(graph.inputs(context), earlier);
    const event = graph.input(context, 1);
    const isTest = graph.op(context) === Op.Assume;
    const learned = isTest
      ? this.#conditions.given(event, graph.text(context) === "true", graph.line(context))
      : this.#conditions.afterCall(this.linker.siteOf(event));
    return both(earlier[0], learned);
  }

  /** A branch that may not come back leaves the tests of the others standing, as checks. */
  #joined(branches: readonly Value[], known: readonly Knowledge[]): Knowledge {
    const onAll = known.reduce(either, null);
    const going = known.filter((one, at) => !one || !endsInRefusal(this.linker, branches[at]));
    return going.length === known.length ? onAll : both(onAll, checksAmong([going.reduce(either, null)]));
  }
}
