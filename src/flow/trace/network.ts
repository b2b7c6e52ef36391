import type { Facts } from "./facts.js";
import { type Flow, isNews } from "./flow.js";

/** The flows that reach some value. It grows until nothing more can be learned. */
export class FlowSet {
  readonly flows: Flow[] = [];
  readonly listeners: ((flow: Flow) => void)[] = [];
  /** How many of the flows the listeners have been given. */
  delivered = 0;
}

/** Passes flows along until none is new. Loops and recursion need no care, and no stack grows with the program. */
export class Network {
  #tasks: (() => void)[] = [];
  /** How many tasks have been run. */
  work = 0;

  /** `relevant` are the facts that are kept. Fewer facts make fewer distinct flows. */
  constructor(private readonly relevant: Facts) {}

  later(task: () => void): void {
    this.#tasks.push(task);
  }

  add(set: FlowSet, given: Flow): void {
    const flow = given.facts & ~this.relevant ? { ...given, facts: given.facts & this.relevant } : given;
    if (!isNews(flow, set.flows)) return;
    if (set.flows.push(flow) - 1 === set.delivered) this.later(() => this.#deliver(set));
  }

  #deliver(set: FlowSet): void {
    while (set.delivered < set.flows.length) {
      const flow = set.flows[set.delivered++];
      // One that starts to listen now has been given this flow already.
      for (const listener of set.listeners.slice()) listener(flow);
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
