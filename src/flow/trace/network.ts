import { type Facts, isNoBetter } from "./facts.js";
import { essentialFacts, type Flow, isNews, type Stretch, withFacts } from "./flow.js";

/** The flows that reach some value. It grows until nothing more can be learned. */
export class FlowSet {
  readonly flows: Flow[] = [];
  readonly listeners: ((flow: Flow) => void)[] = [];
  /** How many of the flows the listeners have been given. */
  delivered = 0;

  /** Fills the set. It is gone once it has been started. */
  answer?: () => void;
  isPutOff = false;
  /** The shared sets that it gets flows from, with what happens on each way from them. */
  feeds?: Map<FlowSet, Facts[]>;

  /** `depth` is the length of the access path that it is about. */
  constructor(readonly depth = 0) {}
}

/** Passes flows along until none is new. Loops and recursion need no care, and no stack grows with the program. */
export class Network {
  #tasks: (() => void)[] = [];
  readonly #putOff: FlowSet[] = [];
  /** How many tasks have been run. */
  work = 0;

  /** `relevant` are the facts that are kept. Fewer facts make fewer distinct flows. After `listingWork` tasks, a flow is no longer kept only to list its entry point. */
  constructor(
    private readonly relevant: Facts,
    private readonly listingWork = Number.POSITIVE_INFINITY,
  ) {}

  /** Has the set filled, now or, if it was reached by a doubtful step, in the next stage. */
  demand(set: FlowSet, isDoubtful: boolean): void {
    if (!set.answer) return;
    if (!isDoubtful) {
      this.later(set.answer);
      set.answer = undefined;
    } else if (!set.isPutOff) {
      set.isPutOff = true;
      this.#putOff.push(set);
    }
  }

  /** The sets that only doubtful steps have asked for so far. */
  takePutOff(): FlowSet[] {
    return this.#putOff.splice(0).filter(({ answer }) => answer);
  }

  get isBusy(): boolean {
    return this.#tasks.length > 0;
  }

  later(task: () => void): void {
    this.#tasks.push(task);
  }

  add(set: FlowSet, given: Flow): void {
    const facts = essentialFacts(given) & this.relevant;
    const flow = facts === given.facts ? given : withFacts(given, facts);
    if (!isNews(flow, set.flows, this.work < this.listingWork ? undefined : 0)) return;
    if (set.flows.push(flow) - 1 === set.delivered) this.later(() => this.#deliver(set));
  }

  /** Whether flows that take this stretch from one set to another may be worse than those that come already. */
  isNewEdge(from: FlowSet, to: FlowSet, stretch: Stretch): boolean {
    const facts = stretch.facts & this.relevant;
    to.feeds ??= new Map();
    const earlier = to.feeds.get(from) ?? [];
    if (earlier.some((other) => isNoBetter(other, facts))) return false;
    to.feeds.set(from, [...earlier, facts]);
    return true;
  }

  #deliver(set: FlowSet): void {
    while (set.delivered < set.flows.length) {
      const flow = set.flows[set.delivered++];
      // One that starts to listen now has been given this flow already.
      for (let at = 0, end = set.listeners.length; at < end; at++) set.listeners[at](flow);
      this.work += set.listeners.length;
    }
  }

  listen(set: FlowSet, listener: (flow: Flow) => void): void {
    set.listeners.push(listener);
    for (let at = 0, end = set.delivered; at < end; at++) listener(set.flows[at]);
  }

  /** Runs until nothing is left to do, and says whether that took no more than `budget` tasks in all. */
  settle(budget: number): boolean {
    while (this.#tasks.length) {
      const tasks = this.#tasks;
      this.#tasks = [];
      for (const task of tasks) {
        if (++this.work > budget) return false;
        task();
      }
    }
    return true;
  }
}
