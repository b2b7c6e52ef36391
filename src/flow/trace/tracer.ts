import { ANY_KEY } from "../ir/code.js";
import { type Operand, type Path, type Site, WHOLE } from "../link/site.js";
import { isOutside, type Trust } from "../models/vocabulary.js";
import type { Writer } from "../storage/writers.js";
import { NONE, Op, ParameterSlot, type Value } from "../summarise/summary.js";
import { Choices } from "./choices.js";
import { type Facts, GUESSED_CALL, NO_FACTS, SAFE, SHARED_FIELD, UNKNOWN_CALL } from "./facts.js";
import { type Flow, followedBy, isSamePath, type ParameterFlow, type Stretch } from "./flow.js";
import { Guards } from "./guards.js";
import type { Inflow, TraceSetting } from "./inflow.js";
import { both, factsKnown, identityOf, NOTHING_KNOWN } from "./knowledge.js";
import { FlowSet, Network } from "./network.js";
import { type Known, MAX_PATH_LENGTH, Questions } from "./questions.js";
import type { Relevance } from "./relevance.js";
import { keyWrittenBy } from "./request-state.js";
import { callsSetting } from "./setters.js";
import { isOnlyFilled } from "./states.js";
import { enteredAt, passedAt, throughCallers, throughOutsideCallers } from "./through-callers.js";
import { throughCallback } from "./through-calls.js";
import { throughValue, throughWrite } from "./through-values.js";

const MAX_PARAMETER_FLOWS = 16;
/** Where any file may read the request, entry points are so many that listing them all would take most of the time. */
const LISTING_WORK = 100_000;
const WORK_ON_FIELDS = 100_000;
/** How many functions with one caller each a value is followed out of, to find the setter. */
const MAX_SETTERS = 2;
/** A field that is written in more places than this holds all sorts of things. */
const MAX_WRITES = 24;

/** Every field is set somewhere, so without this limit each sink would be traced through the whole program. */
const MAX_DOUBTFUL_STEPS = 2;

/** Of some data it is enough to know that there is any, so that a sink does not read as constant. */
const OF_NO_CONCERN: Flow = { trust: "local", entry: NONE, facts: UNKNOWN_CALL, trail: undefined };
const MADE_SAFE: Flow = { trust: "local", entry: NONE, facts: SAFE, trail: undefined };

const PLAIN: Stretch = { facts: NO_FACTS };
const GUESSED: Stretch = { facts: GUESSED_CALL };
const WIDENED: Stretch = { facts: SHARED_FIELD };
const HOLDS_NO_DATA = new Set([Op.None, Op.Text, Op.Literal, Op.Pattern, Op.Function]);

/**
 * Follows data backwards from sinks, for one class of flaw. The flows into a value are worked out once, in terms of its
 * own function's parameters, and every call of that function shares them.
 */
export class Tracer {
  readonly #network: Network;
  readonly #guards: Guards;
  readonly #choices: Choices;
  /** The answer to the questions that are past a limit. */
  readonly #unknown = new FlowSet(MAX_PATH_LENGTH);
  readonly #limits = {
    isInDoubt: false,
    isSpent: () => this.#network.work > this.#endOfFields,
    unknown: this.#unknown,
  };
  #endOfFields = Number.POSITIVE_INFINITY;
  readonly #values = new Questions<Value>(this.#limits);
  readonly #arguments = new Questions<Value>(this.#limits);
  readonly #fields = new Questions<Value | readonly (Value | Writer)[]>(this.#limits);

  constructor(
    private readonly setting: TraceSetting,
    private readonly relevance: Relevance,
    relevant: Facts,
  ) {
    this.#network = new Network(relevant, setting.linker.globals && LISTING_WORK);
    this.#network.add(this.#unknown, OF_NO_CONCERN);
    this.#choices = new Choices(setting.linker);
    this.#guards = new Guards(setting.linker, setting.flawClass);
  }

  /** Follows all that has been collected, surest first. False if the budget of work ran out. */
  settle(budget: number): boolean {
    const network = this.#network;
    this.#limits.isInDoubt = false;
    for (let steps = 0; steps < MAX_DOUBTFUL_STEPS; steps++) {
      if (!this.#settleStage(budget)) return false;
      this.#limits.isInDoubt = true;
      for (const set of network.takePutOff()) network.demand(set, false);
    }
    do {
      if (!this.#settleStage(budget)) return false;
      for (const set of network.takePutOff()) network.add(set, OF_NO_CONCERN);
    } while (network.isBusy);
    return true;
  }

  /** Without types, an ORM's entities reach everywhere. The fields nearest to the sinks are followed first, up to a limit. */
  #settleStage(budget: number): boolean {
    const { graph, globals } = this.setting.linker;
    if (globals) this.#endOfFields = this.#network.work + WORK_ON_FIELDS + graph.size / 4;
    const isSettled = this.#network.settle(budget);
    this.#endOfFields = Number.POSITIVE_INFINITY;
    return isSettled;
  }

  hasVisited(value: Value): boolean {
    return this.#values.has(value);
  }

  /** Adds to `set` the outside data that reaches the operand, through any caller, unless `takesOver` sees to those. */
  collect(
    set: FlowSet,
    operand: Operand,
    stretch: Stretch,
    context: Value,
    takesOver?: (flow: ParameterFlow) => boolean,
  ): void {
    this.#listen(operand, this.#knownAt(NOTHING_KNOWN, context), stretch, (first) => {
      const flow = followedBy(first, stretch);
      if ("trust" in flow || !takesOver?.(flow)) this.#close(set, flow);
    });
  }

  /** Adds what a parameter is given other than by the project's own calls. */
  collectFromOutside(set: FlowSet, flow: ParameterFlow): void {
    const given = new FlowSet();
    throughOutsideCallers(this.setting, flow.parameter, flow.path, this.#closedInflowOf(given));
    this.#network.listen(given, (argument) => this.#network.add(set, followedBy(argument, flow)));
  }

  #close(set: FlowSet, flow: Flow): void {
    if ("trust" in flow) {
      this.#network.add(set, flow);
      return;
    }
    const given = this.#argumentsOf(flow);
    if (this.#network.isNewEdge(given, set, flow))
      this.#subscribe(given, flow.path, flow, (argument) => this.#network.add(set, followedBy(argument, flow)));
  }

  #knownAt(known: Known, context: Value): Known {
    // Where guards make code unreachable, it is judged as if they were not there.
    return context === NONE ? known : (both(known, this.#guards.at(context)) ?? known);
  }

  /** The answer to a wider question may be about another part of the value. */
  #subscribe(set: FlowSet, asked: Path, step: Stretch, listener: (flow: Flow) => void): void {
    const isWider = set.depth < Math.min(asked.length, MAX_PATH_LENGTH);
    this.#network.demand(set, isWider || (step.facts & (GUESSED_CALL | SHARED_FIELD)) !== 0);
    this.#network.listen(set, isWider ? (flow) => listener(followedBy(flow, WIDENED)) : listener);
  }

  #listen(operand: Operand, known: Known, step: Stretch, listener: (flow: Flow) => void): void {
    const { value } = operand;
    if (HOLDS_NO_DATA.has(this.setting.linker.graph.op(value))) return;
    const set = this.#values.ask(value, operand.path, this.relevance.of(known, operand), (made, path, kept) =>
      throughValue(this.setting, value, path, this.#inflowOf(made, kept, this.#guarded(value, path, kept))),
    );
    this.#subscribe(set, operand.path, step, listener);
  }

  /** What the guards say of a value. Later states of an object have its identity, but not only its contents. */
  #guarded(value: Value, path: Path, known: Known): Stretch {
    const { linker } = this.setting;
    if (!known.size || (linker.graph.original(value) !== value && !isOnlyFilled(linker, value, path))) return PLAIN;
    const identity = identityOf(linker, value);
    const facts = factsKnown(known, identity, path);
    const test = this.#guards.placeOf(identity);
    return facts ? { facts, trail: test === NONE ? undefined : { value: test, role: "checked" } } : PLAIN;
  }

  #source(trust: Trust, value: Value, facts = NO_FACTS): Flow {
    if (facts & SAFE) return MADE_SAFE;
    const use = this.setting.sources[trust];
    if (!use || (trust === "open" && facts && !this.setting.countsUnknown)) return OF_NO_CONCERN;
    return { trust, entry: value, facts, trail: { value, role: "source" } };
  }

  #keep(set: FlowSet, flow: Flow): void {
    // A summary that grows too large is answered from all the callers at once.
    if (set.flows.length >= MAX_PARAMETER_FLOWS && "parameter" in flow) this.#close(set, flow);
    else this.#network.add(set, flow);
  }

  #inflowOf(set: FlowSet, known: Known, guarded: Stretch, keep = (flow: Flow) => this.#keep(set, flow)): Inflow {
    const add = (flow: Flow) => keep(followedBy(flow, guarded));
    const from: Inflow["from"] = (operand, stretch = PLAIN, context = NONE) => {
      if (this.#choices.rulesOut(known, context)) return;
      this.#listen(operand, this.#knownAt(known, context), stretch, (flow) => add(followedBy(flow, stretch)));
    };
    return {
      from,
      fromWrites: (writes, path, facts) => this.#collectWrites(set, writes, path, followedBy({ facts }, guarded)),
      fromStorage: (writers, stretch) => this.#collectStored(set, writers, followedBy(stretch, guarded)),
      fromCallee: (site, fn, operand, stretch = PLAIN) =>
        this.#listen(operand, this.#choices.at(site, fn, known), site.isGuess ? GUESSED : PLAIN, (inner) => {
          if (!this.#isUnchanged(inner, operand)) this.#return(site, fn, followedBy(inner, stretch), from, add);
        }),
      fromCaller: (parameter, path) => add({ parameter, path, facts: NO_FACTS }),
      fromSource: (trust, value, facts) => add(this.#source(trust, value, facts)),
    };
  }

  /** That an argument still holds what it held is known to the caller already. */
  #isUnchanged(inner: Flow, { value, path }: Operand): boolean {
    if (!("parameter" in inner)) return false;
    return (
      this.setting.linker.graph.input(inner.parameter, ParameterSlot.Final) === value && isSamePath(inner.path, path)
    );
  }

  /** Carries a flow of a function's summary out to one of its calls. */
  #return(site: Site, fn: Value, inner: Flow, from: Inflow["from"], add: (flow: Flow) => void): void {
    const { graph } = this.setting.linker;
    const call = passedAt(site);
    if ("trust" in inner) add(inner.entry === NONE ? inner : { ...followedBy(inner, call), entry: site.value });
    else if (graph.ownerOf(inner.parameter) !== fn) add(inner);
    else if (!site.isCall || site.targets.includes(fn)) {
      const stretch = followedBy<Stretch>(followedBy(call, enteredAt(graph, inner)), inner);
      for (const operand of site.argumentsFor(inner.parameter, inner.path)) from(operand, stretch, site.context);
    } else if (!site.args.includes(fn)) {
      const stretch = followedBy<Stretch>(call, inner);
      throughCallback(this.setting, site, inner.parameter, inner.path, {
        ...this.#inflowOf(new FlowSet(), NOTHING_KNOWN, PLAIN),
        from: (operand, first = PLAIN, context = NONE) => from(operand, followedBy(first, stretch), context),
        fromSource: (trust, value, facts) => add(followedBy(this.#source(trust, value, facts), stretch)),
      });
    }
  }

  #argumentsOf({ parameter, path }: ParameterFlow): FlowSet {
    return this.#arguments.ask(parameter, path, NOTHING_KNOWN, (set, kept) =>
      throughCallers(this.setting, parameter, kept, this.#closedInflowOf(set), this.#limits.isInDoubt),
    );
  }

  /** An inflow that asks every caller at once, for a set that belongs to no one call. */
  #closedInflowOf(set: FlowSet, takesOver?: (flow: ParameterFlow) => boolean): Inflow {
    return {
      ...this.#inflowOf(set, NOTHING_KNOWN, PLAIN, (flow) => this.#close(set, flow)),
      from: (operand, stretch = PLAIN, context = NONE) => this.collect(set, operand, stretch, context, takesOver),
    };
  }

  /** Every read of a column shares one answer. */
  #collectStored(set: FlowSet, writers: readonly Writer[], stretch: Stretch): void {
    if (!writers.length) return;
    const stored = this.#fields.ask(writers, WHOLE, NOTHING_KNOWN, (made) => {
      const inflow = this.#closedInflowOf(made, (flow) => this.#closeSetter(made, flow));
      for (const { operand, at, context } of writers)
        inflow.from(operand, { facts: NO_FACTS, trail: { value: at, role: "stored" } }, context);
    });
    if (!this.#network.isNewEdge(stored, set, stretch)) return;
    this.#subscribe(stored, WHOLE, stretch, (flow) => {
      // The read is a source itself, which says all there is to say of any other data.
      if ("trust" in flow && isOutside(flow.trust)) this.#network.add(set, followedBy(flow, stretch));
    });
  }

  /** Where state is global, what one of a setter's many callers gave it may well not be what is read. */
  #closeSetter(set: FlowSet, flow: ParameterFlow, key?: string, depth = 0): boolean {
    const { linker } = this.setting;
    const callers = linker.calls.callers.get(linker.graph.ownerOf(flow.parameter)) ?? [];
    if (!linker.globals || !callers.length || linker.graph.positionOf(flow.parameter) < 0) return false;
    if (callers.length === 1 && depth >= MAX_SETTERS) return false;
    const sites = callers.length === 1 ? callers : callsSetting(linker, flow, key);
    const inner = callers.length === 1 ? flow : followedBy(flow, WIDENED);
    if (!sites) this.#close(set, inner);
    else if (sites.length < callers.length) this.#network.add(set, OF_NO_CONCERN);
    const further = (outer: ParameterFlow) => callers.length === 1 && this.#closeSetter(set, outer, key, depth + 1);
    for (const site of sites ?? [])
      for (const operand of site.argumentsFor(flow.parameter, flow.path))
        this.collect(set, operand, followedBy<Stretch>(passedAt(site), inner), site.context, further);
    return true;
  }

  /** Every read of a field shares one answer. */
  #collectWrites(set: FlowSet, writes: readonly Value[], path: Path, stretch: Stretch): void {
    const { linker } = this.setting;
    if (!writes.length) return;
    if (writes.length > MAX_WRITES && stretch.facts & SHARED_FIELD) {
      this.#network.add(set, OF_NO_CONCERN);
      return;
    }
    const fill = (made: FlowSet, kept: Path) => {
      const inflow = this.#closedInflowOf(made, (flow) => this.#closeSetter(made, flow, kept[0]));
      for (const write of writes)
        throughWrite(this.setting, write, [keyWrittenBy(linker, write) ?? ANY_KEY, ...kept], inflow);
    };
    const key = writes.length === 1 ? writes[0] : writes;
    const written = this.#fields.ask(key, path, NOTHING_KNOWN, fill);
    if (this.#network.isNewEdge(written, set, stretch))
      this.#subscribe(written, path, stretch, (flow) => this.#network.add(set, followedBy(flow, stretch)));
  }
}
