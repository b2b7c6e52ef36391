import { groupBy } from "../../system/collections.js";
import type { Linker } from "../link/linker.js";
import type { Site } from "../link/site.js";
import type { Classes } from "../models/schema.js";
import { byLine, linesShown } from "./arrivals.js";
import { BUILT, DOUBTS, GUESSED_CALL } from "./facts.js";
import { isFromOutside, type ParameterFlow } from "./flow.js";
import { withDoubt } from "./late-doubts.js";
import { FlowSet } from "./network.js";
import { lineKeyOf } from "./places.js";
import type { TracedSink } from "./results.js";
import type { Sink } from "./sinks.js";
import type { Tracer } from "./tracer.js";
import { callAsSink, type Reached } from "./wrappers.js";

// An item shows one path. But where a helper hands its sink whatever it is given, each caller that builds such a text
// has a flaw of its own, and needs a fix of its own.

const MAX_HELPERS = 3;
const MAX_CALLS_LISTED = 8;

/** Whether the value gets to the sink as it was given. */
function isHandedOver({ graph }: Linker, { facts, path, parameter }: ParameterFlow): boolean {
  return !(facts.common & (BUILT | GUESSED_CALL)) && !path.length && graph.positionOf(parameter) >= 0;
}

/** Follows the calls of the helpers around one sink. It is complete once the tracer has settled. */
export class HelperCalls {
  readonly #calls = new Map<Site, Reached>();
  readonly #followed = new Set<string>();

  constructor(
    private readonly linker: Linker,
    private readonly tracer: Tracer,
    private readonly sink: Sink,
  ) {}

  /** Says whether the flow comes through a helper. */
  follow(flow: ParameterFlow, depth = 0): boolean {
    const { linker, tracer } = this;
    const callers = linker.calls.callers.get(linker.graph.ownerOf(flow.parameter)) ?? [];
    if (!isHandedOver(linker, flow) || depth >= MAX_HELPERS) return false;
    const key = `${flow.parameter} ${flow.facts.id}`;
    if (this.#followed.has(key)) return true;
    this.#followed.add(key);
    // The path ends at the call. The steps inside the helper are shown only where they are a reason for doubt.
    const way = { facts: flow.facts, trail: flow.facts.common & DOUBTS ? flow.trail : undefined };
    for (const site of callers.filter(({ isGuess }) => !isGuess)) {
      const { set } = this.#reachedAt(site);
      for (const operand of site.argumentsFor(flow.parameter, flow.path))
        tracer.collect(set, operand, way, site.context, (outer) => this.follow(outer, depth + 1));
    }
    return true;
  }

  #reachedAt(site: Site): Reached {
    const reached = this.#calls.get(site) ?? callAsSink(site, this.sink);
    this.#calls.set(site, reached);
    return reached;
  }

  get reached(): Reached[] {
    return [...this.#calls.values()];
  }
}

/** A callback belongs to the named function around it. A handler without a name stands for itself. */
function byFunction({ graph }: Linker, calls: readonly Reached[]): Reached[][] {
  const holderOf = ({ sink: { value } }: Reached) =>
    graph.functionAround(value) || graph.functionsAround(value)[0] || graph.fileOf(value).module;
  return [...groupBy(calls, holderOf).values()];
}

/** The call, with only the outside data that was joined to other text. */
function builtFromOutside({ sink, set }: Reached): Reached {
  const built = new FlowSet();
  built.flows = set.flows.filter((flow) => isFromOutside(flow) && flow.facts.of(sink.flawClass) & BUILT);
  return { sink, set: built };
}

/** One call of each function that builds outside data into a text for a helper, and is on no path of `shown`. */
export function unseenCalls(
  linker: Linker,
  helpers: readonly HelperCalls[],
  shown: readonly TracedSink[],
  classes: Classes,
): TracedSink[] {
  const passed = linesShown(shown);
  const byRank = (a: TracedSink, b: TracedSink) => b.flows[0].rank - a.flows[0].rank;
  const worstOf = (ofOneFunction: readonly Reached[]) => {
    const calls = byLine(linker, ofOneFunction.map(builtFromOutside), classes);
    if (calls.some((call) => passed.has(lineKeyOf(call)))) return [];
    return calls
      .filter(({ flows }) => flows.length)
      .sort(byRank)
      .slice(0, 1);
  };
  const calls = helpers.flatMap(({ reached }) =>
    byFunction(linker, reached).flatMap(worstOf).sort(byRank).slice(0, MAX_CALLS_LISTED),
  );
  return [...groupBy(calls, lineKeyOf).values()].map(([call]) => withDoubt(call, "shared sink", () => true));
}
