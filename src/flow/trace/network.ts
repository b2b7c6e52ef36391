import { appended, EMPTY } from "../../system/collections.js";
import type { Value } from "../summarise/summary.js";
import type { FactsByClass } from "./facts-by-class.js";
import { classesWithNews, essentialFacts, type Flow, type Way, withFacts } from "./flow.js";

/** The flows that reach some value. It grows until nothing more can be learned. */
export class FlowSet {
  flows: Flow[] = EMPTY;
  listeners: ((flow: Flow) => void)[] = EMPTY;
  /** The sets that it listens to. */
  inputs: FlowSet[] = EMPTY;
  /** How many of the flows the listeners have been given. */
  delivered = 0;
  isPutOff = false;
  /** The shared sets that it gets flows from, with what happens on each way from them. */
  feeds: Map<FlowSet, FactsByClass[]> | undefined = undefined;

  /** `depth` is the length of the access path that it is about. */
  constructor(
    readonly depth = 0,
    public needsAnswer = false,
  ) {}

  /** Fills the set. */
  answer(): void {}
}

/** The sets, and all that they listen to in any number of steps. */
export function setsBehind(sets: readonly FlowSet[]): Set<FlowSet> {
  const found = new Set(sets);
  for (const set of found) for (const input of set.inputs) found.add(input);
  return found;
}

/** Passes flows along until none is new. Loops and recursion need no care, and no stack grows with the program. */
export class Network {
  /** The sets to work on, in order, and beside each whether it is to be answered, or else to deliver its flows. */
  #tasks: FlowSet[] = [];
  #isToAnswer: boolean[] = [];
  readonly #putOff: FlowSet[] = [];
  /** How many tasks have been run. */
  work = 0;
  /** The first entry point that was left out for `listingWork`. */
  unlisted?: Value;

  /** After `listingWork` tasks, a flow is no longer kept only to list its entry point. */
  constructor(private readonly listingWork = Number.POSITIVE_INFINITY) {}

  /** Has the set filled, now or, if it was reached by a doubtful step, in the next stage. */
  demand(set: FlowSet, isDoubtful: boolean): void {
    if (!set.needsAnswer) return;
    if (!isDoubtful) {
      this.#schedule(set, true);
      set.needsAnswer = false;
    } else if (!set.isPutOff) {
      set.isPutOff = true;
      this.#putOff.push(set);
    }
  }

  #schedule(set: FlowSet, isToAnswer: boolean): void {
    this.#tasks.push(set);
    this.#isToAnswer.push(isToAnswer);
  }

  /** The sets that only doubtful steps have asked for so far. */
  takePutOff(): FlowSet[] {
    return this.#putOff.splice(0).filter(({ needsAnswer }) => needsAnswer);
  }

  get isBusy(): boolean {
    return this.#tasks.length > 0;
  }

  add(set: FlowSet, flow: Flow): void {
    const essential = essentialFacts(flow);
    const isListing = this.work < this.listingWork;
    const classes = classesWithNews(flow, essential, set.flows, isListing ? undefined : 0);
    if (!isListing && !this.unlisted && "trust" in flow && classesWithNews(flow, essential, set.flows) !== classes)
      this.unlisted = flow.entry;
    if (!classes) return;
    const facts = essential.only(classes);
    set.flows = appended(set.flows, facts === flow.facts ? flow : withFacts(flow, facts));
    if (set.flows.length - 1 === set.delivered) this.#schedule(set, false);
  }

  /** Whether flows that take this way from one set to another may be worse than those that come already. */
  isNewEdge(from: FlowSet, to: FlowSet, way: Way): boolean {
    const facts = essentialFacts(way);
    to.feeds ??= new Map();
    const earlier = to.feeds.get(from) ?? EMPTY;
    let classes = facts.classes;
    for (const other of earlier) classes &= ~other.covers(facts);
    if (classes) to.feeds.set(from, appended(earlier, facts));
    return classes !== 0;
  }

  #deliver(set: FlowSet): void {
    while (set.delivered < set.flows.length) {
      const flow = set.flows[set.delivered++];
      // One that starts to listen now has been given this flow already.
      for (let at = 0, end = set.listeners.length; at < end; at++) set.listeners[at](flow);
      this.work += set.listeners.length;
    }
  }

  /** `listener` passes the flows of `set` on to `to`. */
  listen(set: FlowSet, to: FlowSet, listener: (flow: Flow) => void): void {
    set.listeners = appended(set.listeners, listener);
    to.inputs = appended(to.inputs, set);
    for (let at = 0, end = set.delivered; at < end; at++) listener(set.flows[at]);
  }

  /** Runs until nothing is left to do, and says whether that took no more than `budget` tasks in all. */
  settle(budget: number): boolean {
    while (this.#tasks.length) {
      const [tasks, isToAnswer] = [this.#tasks, this.#isToAnswer];
      this.#tasks = [];
      this.#isToAnswer = [];
      for (let at = 0; at < tasks.length; at++) {
        if (++this.work > budget) return false;
        if (isToAnswer[at]) tasks[at].answer();
        else this.#deliver(tasks[at]);
      }
    }
    return true;
  }
}
