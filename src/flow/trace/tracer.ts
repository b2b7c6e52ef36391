import { ANY_KEY } from "../ir/code.js";
import { type Operand, type Path, type Site, WHOLE } from "../link/site.js";
import type { Trust } from "../models/vocabulary.js";
import type { Writer } from "../storage/writers.js";
import { NONE, Op, ParameterSlot, type Value } from "../summarise/summary.js";
import { Choices } from "./choices.js";
import { ALL_CLASSES, type ClassSet } from "./class-sets.js";
import { GUESSED_CALL, NO_FACTS, SHARED_FIELD } from "./facts.js";
import type { FactsTable } from "./facts-by-class.js";
import {
  classesWithFlows,
  type Flow,
  followedBy,
  isFromOutside,
  isSamePath,
  type ParameterFlow,
  type Stretch,
  type Way,
  withFacts,
} from "./flow.js";
import { Guards } from "./guards.js";
import type { Inflow, TraceSetting } from "./inflow.js";
import { both, type Known, NOTHING_KNOWN } from "./knowledge.js";
import { FlowSet, type Network } from "./network.js";
import { Origins } from "./origins.js";
import { MAX_PATH_LENGTH, type Question, Questions } from "./questions.js";
import { Relevance } from "./relevance.js";
import { keyWrittenBy } from "./request-state.js";
import type { Limit } from "./results.js";
import { Schedule } from "./schedule.js";
import { callsSetting } from "./setters.js";
import { enteredAt, passedAt, throughCallers, throughOutsideCallers } from "./through-callers.js";
import { throughCallback } from "./through-calls.js";
import { holdsNoText, throughValue, throughWrite } from "./through-values.js";

const MAX_PARAMETER_FLOWS = 16;
/** How many functions with one caller each a value is followed out of, to find the setter. */
const MAX_SETTERS = 2;
/** A field that is written in more places than this holds all sorts of things. */
const MAX_WRITES = 24;

const HOLDS_NO_DATA = new Set([Op.None, Op.Text, Op.Literal, Op.Pattern, Op.Function]);

/** Sees to the callers of a parameter, and says whether it has. */
type TakesOver = (flow: ParameterFlow) => boolean;

/** Where the answers to one question go. */
interface Outlet {
  set: FlowSet;
  known: Known;
  /** What the guards say of all the answers. */
  guarded: Way;
  add(flow: Flow): void;
  from(operand: Operand, way: Way, context: Value): void;
}

/**
 * Follows data backwards from sinks, for all the classes of flaw at once. The flows into a value are worked out once,
 * in terms of its own function's parameters, and every call of that function shares them.
 */
export class Tracer {
  /** Nothing is followed until this is settled. */
  readonly schedule: Schedule;
  readonly #network: Network;
  readonly #guards: Guards;
  readonly #choices: Choices;
  readonly #relevance: Relevance;
  readonly #origins: Origins;
  readonly #plain: Way;
  readonly #widened: Way;
  readonly #values: Questions<Value>;
  readonly #arguments: Questions<Value>;
  readonly #fields: Questions<Value | readonly Value[]>;
  readonly #columns: Questions<readonly Writer[]>;

  constructor(
    private readonly setting: TraceSetting,
    private readonly table: FactsTable,
  ) {
    const { linker } = setting;
    this.#choices = new Choices(linker, table);
    this.#guards = new Guards(linker, table);
    this.#relevance = new Relevance(linker);
    this.#origins = new Origins(setting.classes, table);
    this.#plain = { facts: table.none, trail: undefined };
    this.#widened = this.wayOf({ facts: SHARED_FIELD });
    this.schedule = new Schedule(linker, this.#origins);
    this.#network = this.schedule.network;
    this.#values = new Questions(this.schedule, (question) => this.#answerValue(question));
    this.#arguments = new Questions(this.schedule, (question) => this.#answerArguments(question));
    this.#fields = new Questions(this.schedule, (question) => this.#answerField(question));
    this.#columns = new Questions(this.schedule, (question) => this.#answerColumn(question));
  }

  wayOf(stretch: Stretch | undefined, classes = ALL_CLASSES): Way {
    if (!stretch && classes === ALL_CLASSES) return this.#plain;
    return { facts: this.table.of(stretch?.facts ?? NO_FACTS).only(classes), trail: stretch?.trail };
  }

  get classes(): ClassSet {
    return this.table.classes;
  }

  /** The values that lie behind some sink. */
  get valuesAsked(): Iterable<Value> {
    return this.#values.subjects;
  }

  /** The limits that have cut something short so far, each with a value that it happened to. */
  get limitsHit(): [Limit, Value][] {
    const [field] = [this.#values.refused ?? this.#arguments.refused ?? this.#fields.refused].flat();
    const limits: [Limit, Value | undefined][] = [
      ["fields", field],
      ["entry points", this.#network.unlisted],
    ];
    return limits.filter((limit): limit is [Limit, Value] => Boolean(limit[1]));
  }

  /** Makes a source of a value that has been asked about. Settling then takes its data to the sinks, from `start`. */
  addSource(value: Value, trust: Trust, start = value): void {
    const { graph, conventions } = this.setting.linker;
    if (conventions.types && holdsNoText(this.setting, value)) return;
    const flows = this.#origins.at(start, trust, this.table.none);
    const isParameter = graph.op(value) === Op.Parameter;
    for (const set of (isParameter ? this.#arguments : this.#values).about(value)) {
      const guarded = (!isParameter && this.#guards.about(value, set.path, set.known)) || this.#plain;
      for (const flow of flows) this.#network.add(set, followedBy(flow, guarded));
    }
  }

  /** As `addSource`, for a call that is taken to give what the project has written to a database. */
  addStoredRead(site: Site): void {
    const { storage, throughStorage } = this.setting;
    const loaded = this.wayOf({ facts: NO_FACTS, trail: { value: site.value, role: "loaded" } }, throughStorage);
    for (const set of this.#values.about(site.value)) {
      const guarded = this.#guards.about(site.value, set.path, set.known) ?? this.#plain;
      this.#collectStored(set, storage.seenBy(site, set.path).sure, followedBy(loaded, guarded));
    }
  }

  /** The sets that are about some part of a value. */
  setsOf(value: Value): readonly FlowSet[] {
    return this.#values.about(value);
  }

  /** Adds to `set` the outside data that reaches the operand, through any caller, unless `takesOver` sees to those. */
  collect(set: FlowSet, operand: Operand, way: Way, context: Value, takesOver?: TakesOver): void {
    this.#listen(set, operand, this.#knownAt(NOTHING_KNOWN, context), way, (first) => {
      const flow = followedBy(first, way);
      if (flow.facts.classes && ("trust" in flow || !takesOver?.(flow))) this.#close(set, flow);
    });
  }

  /** Adds what a parameter is given other than by the project's own calls. */
  collectFromOutside(set: FlowSet, flow: ParameterFlow): void {
    const given = new FlowSet();
    throughOutsideCallers(this.setting, flow.parameter, flow.path, this.#closedInflowOf(given));
    this.#network.listen(given, set, (argument) => this.#network.add(set, followedBy(argument, flow)));
  }

  #close(set: FlowSet, flow: Flow): void {
    if ("trust" in flow) this.#network.add(set, flow);
    else this.#share(set, this.#arguments.ask(flow.parameter, flow.path), flow.path, flow);
  }

  /** Feeds a set from one that belongs to no one call. */
  #share(set: FlowSet, shared: FlowSet, asked: Path, way: Way): void {
    if (this.#network.isNewEdge(shared, set, way))
      this.#subscribe(set, shared, asked, way, (flow) => this.#network.add(set, followedBy(flow, way)));
  }

  #knownAt(known: Known, context: Value): Known {
    // Where guards make code unreachable, it is judged as if they were not there.
    return context === NONE ? known : (both(known, this.#guards.at(context)) ?? known);
  }

  /** The answer to a wider question may be about another part of the value. */
  #subscribe(to: FlowSet, set: FlowSet, asked: Path, way: Way, listener: (flow: Flow) => void): void {
    const isWider = set.depth < Math.min(asked.length, MAX_PATH_LENGTH);
    this.#network.demand(set, isWider || (way.facts.common & (GUESSED_CALL | SHARED_FIELD)) !== 0);
    this.#network.listen(set, to, isWider ? (flow) => listener(followedBy(flow, this.#widened)) : listener);
  }

  #listen(to: FlowSet, operand: Operand, known: Known, way: Way, listener: (flow: Flow) => void): void {
    const { value, path } = operand;
    if (!way.facts.classes || HOLDS_NO_DATA.has(this.setting.linker.graph.op(value))) return;
    this.#subscribe(to, this.#values.ask(value, path, this.#relevance.of(known, operand)), path, way, listener);
  }

  #answerValue(set: Question<Value>): void {
    const { subject, path, known } = set;
    const guarded = this.#guards.about(subject, path, known) ?? this.#plain;
    const add = (flow: Flow) => this.#keep(set, followedBy(flow, guarded));
    const from: Outlet["from"] = (operand, way, context) => {
      if (this.#choices.rulesOut(known, context)) return;
      const listener = way === this.#plain ? add : (flow: Flow) => add(followedBy(flow, way));
      this.#listen(set, operand, this.#knownAt(known, context), way, listener);
    };
    throughValue(this.setting, subject, path, this.#inflowOf({ set, known, guarded, add, from }));
  }

  #answerArguments(set: Question<Value>): void {
    throughCallers(this.setting, set.subject, set.path, this.#closedInflowOf(set), this.schedule.isInDoubt);
  }

  #answerField(set: Question<Value | readonly Value[]>): void {
    const inflow = this.#closedInflowOf(set, (flow) => this.#closeSetter(set, flow, set.path[0]));
    for (const write of [set.subject].flat())
      throughWrite(this.setting, write, [keyWrittenBy(this.setting.linker, write) ?? ANY_KEY, ...set.path], inflow);
  }

  #answerColumn(set: Question<readonly Writer[]>): void {
    const inflow = this.#closedInflowOf(set, (flow) => this.#closeSetter(set, flow));
    for (const { operand, at, context } of set.subject)
      inflow.from(operand, { facts: NO_FACTS, trail: { value: at, role: "stored" } }, context);
  }

  /** A summary that grows too large is answered from all the callers at once. */
  #keep(set: FlowSet, flow: Flow): void {
    const crowded = "parameter" in flow ? classesWithFlows(set.flows, MAX_PARAMETER_FLOWS) & flow.facts.classes : 0;
    if (crowded) this.#close(set, withFacts(flow, flow.facts.only(crowded)));
    this.#network.add(set, crowded ? withFacts(flow, flow.facts.only(~crowded)) : flow);
  }

  #inflowOf(outlet: Outlet, classes = ALL_CLASSES): Inflow {
    const { set, guarded } = outlet;
    return {
      from: (operand, stretch, context = NONE) => outlet.from(operand, this.wayOf(stretch, classes), context),
      fromWrites: (writes, path, facts) =>
        this.#collectWrites(set, writes, path, followedBy(this.wayOf({ facts }, classes), guarded)),
      fromStorage: (writers, stretch) =>
        this.#collectStored(set, writers, followedBy(this.wayOf(stretch, classes), guarded)),
      fromCallee: (site, fn, operand, stretch) => this.#enter(outlet, site, fn, operand, this.wayOf(stretch, classes)),
      fromCaller: (parameter, path) =>
        outlet.add({ parameter, path, facts: this.table.none.only(classes), trail: undefined }),
      fromSource: (trust, value, facts = NO_FACTS) => {
        for (const flow of this.#origins.at(value, trust, this.table.of(facts).only(classes))) outlet.add(flow);
      },
      only: (some) => this.#inflowOf(outlet, classes & some),
    };
  }

  /** An inflow that asks every caller at once, for a set that belongs to no one call. */
  #closedInflowOf(set: FlowSet, takesOver?: TakesOver): Inflow {
    return this.#inflowOf({
      set,
      known: NOTHING_KNOWN,
      guarded: this.#plain,
      add: (flow) => this.#close(set, flow),
      from: (operand, way, context) => this.collect(set, operand, way, context, takesOver),
    });
  }

  /** Takes the summary of a value of a function that the site calls. */
  #enter(outlet: Outlet, site: Site, fn: Value, operand: Operand, way: Way): void {
    const { graph } = this.setting.linker;
    // That an argument still holds what it held is known to the caller already.
    const isUnchanged = (inner: Flow) =>
      "parameter" in inner &&
      graph.input(inner.parameter, ParameterSlot.Final) === operand.value &&
      isSamePath(inner.path, operand.path);
    const call = this.wayOf(passedAt(site));
    this.#listen(outlet.set, operand, this.#choices.at(site, fn, outlet.known), call, (inner) => {
      if (!isUnchanged(inner)) this.#return(outlet, site, fn, followedBy(inner, way), call);
    });
  }

  /** Carries a flow of a function's summary out to one of its calls. */
  #return(outlet: Outlet, site: Site, fn: Value, inner: Flow, call: Way): void {
    const { graph } = this.setting.linker;
    if ("trust" in inner) {
      const { trust, facts, trail } = followedBy(inner, call);
      outlet.add(inner.entry === NONE ? inner : { trust, entry: site.value, facts, trail });
    } else if (graph.ownerOf(inner.parameter) !== fn) outlet.add(inner);
    else if (!site.isCall || site.targets.includes(fn)) {
      const way = followedBy(followedBy(call, this.wayOf(enteredAt(graph, inner))), inner);
      for (const operand of site.argumentsFor(inner.parameter, inner.path)) outlet.from(operand, way, site.context);
    } else if (!site.args.includes(fn)) {
      const way = followedBy(call, inner);
      const inflow = this.#inflowOf({
        set: new FlowSet(),
        known: NOTHING_KNOWN,
        guarded: this.#plain,
        add: (flow) => outlet.add(followedBy(flow, way)),
        from: (operand, first, context) => outlet.from(operand, followedBy(first, way), context),
      });
      throughCallback(this.setting, site, inner.parameter, inner.path, inflow);
    }
  }

  /** Every read of a column shares one answer. */
  #collectStored(set: FlowSet, writers: readonly Writer[], way: Way): void {
    if (!writers.length) return;
    const stored = this.#columns.ask(writers, WHOLE);
    if (!this.#network.isNewEdge(stored, set, way)) return;
    this.#subscribe(set, stored, WHOLE, way, (flow) => {
      // The read is a source itself, which says all there is to say of any other data.
      if (isFromOutside(flow)) this.#network.add(set, followedBy(flow, way));
    });
  }

  /** Where state is global, what one of a setter's many callers gave it may well not be what is read. */
  #closeSetter(set: FlowSet, flow: ParameterFlow, key?: string, depth = 0): boolean {
    const { linker } = this.setting;
    const callers = linker.calls.callers.get(linker.graph.ownerOf(flow.parameter)) ?? [];
    if (!linker.globals || !callers.length || linker.graph.positionOf(flow.parameter) < 0) return false;
    if (callers.length === 1 && depth >= MAX_SETTERS) return false;
    const sites = callers.length === 1 ? callers : callsSetting(linker, flow, key);
    const inner = callers.length === 1 ? flow : followedBy(flow, this.#widened);
    if (!sites) this.#close(set, inner);
    else if (sites.length < callers.length) this.#network.add(set, this.#origins.ofNoConcern());
    const further = (outer: ParameterFlow) => callers.length === 1 && this.#closeSetter(set, outer, key, depth + 1);
    for (const site of sites ?? [])
      for (const operand of site.argumentsFor(flow.parameter, flow.path))
        this.collect(set, operand, followedBy(this.wayOf(passedAt(site)), inner), site.context, further);
    return true;
  }

  /** Every read of a field shares one answer. */
  #collectWrites(set: FlowSet, writes: readonly Value[], path: Path, way: Way): void {
    if (!writes.length) return;
    if (writes.length > MAX_WRITES && way.facts.common & SHARED_FIELD)
      this.#network.add(set, this.#origins.ofNoConcern(way.facts.classes));
    else this.#share(set, this.#fields.ask(writes.length === 1 ? writes[0] : writes, path), path, way);
  }
}
