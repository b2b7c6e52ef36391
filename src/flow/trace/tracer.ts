import { codeIn } from "../link/shape.js";
import type { Operand, Path, Site } from "../link/site.js";
import type { Trust } from "../models/vocabulary.js";
import { NONE, Op, type Value } from "../summarise/summary.js";
import type { Exports } from "./exports.js";
import { type Facts, GUESSED_CALL, NO_FACTS, SHARED_FIELD, UNKNOWN_CALL } from "./facts.js";
import { type Flow, followedBy, type ParameterFlow, type Stretch } from "./flow.js";
import { Guards } from "./guards.js";
import type { Inflow, TraceSetting } from "./inflow.js";
import { both, factsKnown, identityOf, NOTHING_KNOWN } from "./knowledge.js";
import { FlowSet, Network } from "./network.js";
import { throughCallback } from "./through-calls.js";
import { throughValue } from "./through-values.js";

type Known = ReadonlyMap<string, Facts>;

// Past these a question is widened to more of the value, so the work for each value is bounded and no flow is lost.
const MAX_PATH_LENGTH = 4;
const MAX_DEEP_QUESTIONS = 12;
const MAX_QUESTIONS = 96;
const MAX_PARAMETER_FLOWS = 32;

const PLAIN: Stretch = { facts: NO_FACTS };
const HOLDS_NO_DATA = new Set([Op.None, Op.Text, Op.Literal, Op.Pattern, Op.Function]);

/**
 * Follows data backwards from sinks, for one class of flaw. The flows into a value are worked out once, in terms of its
 * own function's parameters, and every call of that function shares them.
 */
export class Tracer {
  readonly network: Network;
  readonly #guards: Guards;
  /** By value, and then by access path and what the guards say. */
  readonly #questions = new Map<Value, Map<string, FlowSet>>();
  readonly #arguments = new Map<Value, Map<string, FlowSet>>();
  readonly #knownKeys = new WeakMap<Known, string>();

  constructor(
    private readonly setting: TraceSetting,
    private readonly exports: Exports,
    relevant: Facts,
  ) {
    this.network = new Network(relevant);
    this.#guards = new Guards(setting.linker, setting.flawClass);
  }

  hasVisited(value: Value): boolean {
    return this.#questions.has(value);
  }

  /** Adds to `set` the outside data that reaches the operand, through any caller. */
  collect(set: FlowSet, operand: Operand, stretch: Stretch, context: Value): void {
    this.#listen(operand, this.#knownAt(NOTHING_KNOWN, context), (flow) => this.#close(set, followedBy(flow, stretch)));
  }

  #close(set: FlowSet, flow: Flow): void {
    if ("trust" in flow) this.network.add(set, flow);
    else this.network.listen(this.#argumentsOf(flow), (given) => this.network.add(set, followedBy(given, flow)));
  }

  #knownAt(known: Known, context: Value): Known {
    // Where guards make code unreachable, it is judged as if they were not there.
    return context === NONE ? known : (both(known, this.#guards.at(context)) ?? known);
  }

  #keyOf(known: Known): string {
    if (!known.size) return "";
    const key = this.#knownKeys.get(known) ?? [...known].sort().join(" ");
    this.#knownKeys.set(known, key);
    return key;
  }

  /** The set for a question, which `answer` fills the first time that it is asked. */
  #ask(
    table: Map<Value, Map<string, FlowSet>>,
    { value, path }: Operand,
    known: Known,
    answer: (set: FlowSet, path: Path, known: Known) => void,
  ): FlowSet {
    const asked = table.get(value) ?? new Map<string, FlowSet>();
    table.set(value, asked);
    const key = `${path.join("\0")}\n${this.#keyOf(known)}`;
    let set = asked.get(key);
    if (set) return set;
    const limit = asked.size >= MAX_QUESTIONS ? 0 : asked.size >= MAX_DEEP_QUESTIONS ? 1 : MAX_PATH_LENGTH;
    if (path.length > limit || (!limit && known.size)) {
      const wider = this.#ask(table, { value, path: path.slice(0, limit) }, limit ? known : NOTHING_KNOWN, answer);
      if (limit === MAX_PATH_LENGTH) return wider;
      const doubted = asked.get(`~${path.slice(0, limit).join()}\n${limit ? this.#keyOf(known) : ""}`);
      if (doubted) return doubted;
      const made = new FlowSet();
      asked.set(`~${path.slice(0, limit).join()}\n${limit ? this.#keyOf(known) : ""}`, made);
      this.network.listen(wider, (flow) => this.network.add(made, followedBy(flow, { facts: SHARED_FIELD })));
      return made;
    }
    const made = new FlowSet();
    asked.set(key, made);
    this.network.later(() => answer(made, path, known));
    set = made;
    return set;
  }

  #listen(operand: Operand, known: Known, listener: (flow: Flow) => void): void {
    const { value } = operand;
    if (HOLDS_NO_DATA.has(this.setting.linker.graph.op(value))) return;
    const set = this.#ask(this.#questions, operand, known, (made, path, kept) =>
      throughValue(this.setting, value, path, this.#inflowOf(made, kept, this.#guarded(value, path, kept))),
    );
    this.network.listen(set, listener);
  }

  /** What the guards say of a value. Later states of an object have its identity, but not only its contents. */
  #guarded(value: Value, path: Path, known: Known): Stretch {
    const { linker } = this.setting;
    if (!known.size || linker.graph.original(value) !== value) return PLAIN;
    const facts = factsKnown(known, identityOf(linker, value), path);
    return facts ? { facts } : PLAIN;
  }

  #source(trust: Trust, value: Value, facts = NO_FACTS): Flow {
    return { trust, entry: value, facts, trail: { value, role: "source" } };
  }

  #inflowOf(set: FlowSet, known: Known, guarded: Stretch): Inflow {
    const add = (given: Flow) => {
      const flow = followedBy(given, guarded);
      // A summary that grows too large is answered from all the callers at once.
      if (set.flows.length >= MAX_PARAMETER_FLOWS && "parameter" in flow) this.#close(set, flow);
      else this.network.add(set, flow);
    };
    const from: Inflow["from"] = (operand, stretch = PLAIN, context = NONE) =>
      this.#listen(operand, this.#knownAt(known, context), (flow) => add(followedBy(flow, stretch)));
    return {
      from,
      fromElsewhere: (operand, stretch, context = NONE) =>
        this.collect(set, operand, followedBy(stretch, guarded), context),
      fromCallee: (site, fn, operand, stretch = PLAIN) =>
        this.#listen(operand, NOTHING_KNOWN, (inner) => this.#return(site, fn, followedBy(inner, stretch), from, add)),
      fromCaller: (parameter, path) => add({ parameter, path, facts: NO_FACTS }),
      fromSource: (trust, value, facts) => add(this.#source(trust, value, facts)),
    };
  }

  /** Carries a flow of a function's summary out to one of its calls. */
  #return(site: Site, fn: Value, inner: Flow, from: Inflow["from"], add: (flow: Flow) => void): void {
    const { graph } = this.setting.linker;
    const call: Stretch = {
      facts: site.isGuess ? GUESSED_CALL : NO_FACTS,
      trail: { value: site.value, role: "passed" },
    };
    if ("trust" in inner) return add({ ...followedBy(inner, call), entry: site.value });
    if (graph.ownerOf(inner.parameter) !== fn) return add(inner);
    const stretch = followedBy<Stretch>(call, inner);
    if (site.isCall && !site.targets.includes(fn)) {
      if (site.args.includes(fn)) return;
      const inflow = { ...this.#inflowOf(new FlowSet(), NOTHING_KNOWN, PLAIN) };
      inflow.from = (operand, first = PLAIN, context) => from(operand, followedBy(first, stretch), context);
      inflow.fromSource = (trust, value) => add(followedBy(this.#source(trust, value), stretch));
      return throughCallback(this.setting, site, inner.parameter, inner.path, inflow);
    }
    for (const operand of site.argumentsFor(inner.parameter, inner.path)) from(operand, stretch, site.context);
  }

  #argumentsOf({ parameter, path }: ParameterFlow): FlowSet {
    return this.#ask(this.#arguments, { value: parameter, path }, NOTHING_KNOWN, (set, kept) =>
      this.#fillArguments(set, parameter, kept),
    );
  }

  /** All the outside data that a parameter may be given. */
  #fillArguments(set: FlowSet, parameter: Value, path: Path): void {
    const { graph, calls, entryPoints } = this.setting.linker;
    const fn = graph.ownerOf(parameter);
    const callers = calls.callers.get(fn) ?? [];
    for (const site of callers) {
      const stretch: Stretch = {
        facts: site.isGuess ? GUESSED_CALL : NO_FACTS,
        trail: { value: site.value, role: "passed" },
      };
      for (const operand of site.argumentsFor(parameter, path)) this.collect(set, operand, stretch, site.context);
    }
    if (graph.positionOf(parameter) < 0) return this.#fillFields(set, parameter, path);

    const passedTo = calls.passedTo.get(fn) ?? [];
    for (const site of passedTo.filter(({ args }) => !args.includes(fn))) {
      const inflow = this.#inflowOf(set, NOTHING_KNOWN, PLAIN);
      inflow.from = (operand, stretch = PLAIN, context = NONE) => this.collect(set, operand, stretch, context);
      throughCallback(this.setting, site, parameter, path, inflow);
    }
    const trusts = entryPoints.trustsOf(parameter);
    if (this.exports.has(fn))
      this.network.add(set, this.#source("library", parameter, this.exports.isOutermost(fn) ? NO_FACTS : GUESSED_CALL));
    else if (!trusts.length && !callers.length) {
      const isCalled = passedTo.length > 0 || entryPoints.rowsOf(fn).length > 0;
      this.network.add(set, this.#source("open", parameter, isCalled ? UNKNOWN_CALL : NO_FACTS));
    }
    for (const trust of trusts) this.network.add(set, this.#source(trust, parameter));
  }

  /** A method may see what any other method of its class has stored, in this call or an earlier one. */
  #fillFields(set: FlowSet, receiver: Value, path: Path): void {
    const { linker } = this.setting;
    const { graph, heap } = linker;
    if (!path.length) return;
    const owners = linker.shapesOf(receiver).filter((shape) => typeof shape === "number");
    const writes = owners.flatMap((owner) => linker.shapes.writesOf(owner, path[0]));
    if (codeIn(owners).some((owner) => linker.entryPoints.isBound(owner, path[0])))
      this.network.add(set, this.#source("remote", writes[0] ?? receiver));
    for (const write of writes) {
      const stretch: Stretch = { facts: SHARED_FIELD, trail: { value: write, role: "assigned" } };
      const context = graph.op(write) === Op.Named ? NONE : graph.input(write, 2);
      this.collect(set, { value: heap.valueOf(write), path: path.slice(1) }, stretch, context);
    }
    const isSet = writes.some((write) => graph.op(graph.original(heap.valueOf(write))) !== Op.Typed);
    if (!isSet) this.network.add(set, this.#source("open", receiver, UNKNOWN_CALL));
  }
}
