import type { Linker } from "../link/linker.js";
import type { Operand, Site } from "../link/site.js";
import { NONE, ParameterSlot, type Value } from "../summarise/summary.js";
import { BUILT, DOUBTS, GUESSED_CALL, IN_LANGUAGE, NO_FACTS } from "./facts.js";
import { followedBy, type ParameterFlow, type Way } from "./flow.js";
import { FlowSet } from "./network.js";
import type { Sink } from "./sinks.js";
import type { Tracer } from "./tracer.js";

const MAX_WRAPPERS = 4;
const MIN_CALLS = 2;

export interface Reached {
  sink: Sink;
  set: FlowSet;
}

/** A call of the function that holds a sink, to be reported in that sink's place. Nothing has reached it yet. */
export function callAsSink({ value, name, context }: Site, inner: Sink): Reached {
  return { sink: { ...inner, value, name, context, operands: [] }, set: new FlowSet() };
}

/**
 * A function that runs whatever query it is handed is no flaw itself. Each of its calls is a sink, or else all of a
 * project's queries would make one item.
 */
export class Wrappers {
  readonly #calls = new Map<Value, Reached>();
  readonly #followed = new Set<string>();

  constructor(
    private readonly linker: Linker,
    private readonly tracer: Tracer,
  ) {}

  /** The calls that have been found to be sinks. It is complete once the tracer has settled. */
  get reached(): Reached[] {
    return [...this.#calls.values()];
  }

  collect(reached: Reached, operand: Operand, way: Way, context = NONE, depth = 0): void {
    const { graph, calls } = this.linker;
    this.tracer.collect(reached.set, operand, way, context, (flow) => {
      const callers = calls.callers.get(graph.ownerOf(flow.parameter)) ?? [];
      const isHandedOver =
        !(flow.facts.common & IN_LANGUAGE) &&
        !flow.path.length &&
        graph.input(flow.parameter, ParameterSlot.Type) === NONE &&
        graph.positionOf(flow.parameter) >= 0;
      if (!isHandedOver || callers.length < (depth ? 1 : MIN_CALLS) || depth >= MAX_WRAPPERS) return false;
      const key = `${flow.parameter} ${flow.facts.id}`;
      if (this.#followed.has(key)) return true;
      this.#followed.add(key);
      this.tracer.collectFromOutside(reached.set, flow);
      for (const site of callers) this.#followCall(reached.sink, site, flow, depth);
      return true;
    });
  }

  #followCall(inner: Sink, site: Site, flow: ParameterFlow, depth: number): void {
    const reached = this.#calls.get(site.value) ?? callAsSink(site, inner);
    this.#calls.set(site.value, reached);
    // The wrapper's own steps are shown only where they add to the query, or are a reason for doubt.
    const inside = { facts: flow.facts, trail: flow.facts.common & (BUILT | DOUBTS) ? flow.trail : undefined };
    const way = followedBy(this.tracer.wayOf({ facts: site.isGuess ? GUESSED_CALL : NO_FACTS }), inside);
    for (const operand of site.argumentsFor(flow.parameter, flow.path))
      this.collect(reached, operand, way, site.context, depth + 1);
  }
}
