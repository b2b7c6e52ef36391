import type { Linker } from "../link/linker.js";
import { FlowSet, Network } from "./network.js";
import type { Origins } from "./origins.js";
import { type Limits, MAX_PATH_LENGTH } from "./questions.js";

/** Where any file may read the request, entry points are so many that listing them all would take most of the time. */
const LISTING_WORK = 200_000;
const WORK_ON_FIELDS = 200_000;
/** Every field is set somewhere, so without this limit each sink would be traced through the whole program. */
const MAX_DOUBTFUL_STEPS = 2;

/** Runs a tracer's network in stages, one for each doubtful step, and keeps the work within its limits. */
export class Schedule implements Limits {
  readonly network: Network;
  readonly unknown = new FlowSet(MAX_PATH_LENGTH);
  isInDoubt = false;
  readonly #dropped: FlowSet[] = [];
  #endOfFields = Number.POSITIVE_INFINITY;

  constructor(
    private readonly linker: Linker,
    private readonly origins: Origins,
  ) {
    this.network = new Network(linker.globals && LISTING_WORK);
    this.network.add(this.unknown, origins.ofNoConcern());
  }

  get work(): number {
    return this.network.work;
  }

  isSpent(): boolean {
    return this.network.work > this.#endOfFields;
  }

  /** Follows all that has been collected, surest first. False if the budget of work ran out. */
  settle(budget: number, doubtfulSteps = MAX_DOUBTFUL_STEPS): boolean {
    const { network } = this;
    this.isInDoubt = false;
    for (let steps = 0; steps < doubtfulSteps; steps++) {
      if (!this.#settleStage(budget)) return false;
      this.isInDoubt = true;
      for (const set of network.takePutOff()) network.demand(set, false);
    }
    do {
      if (!this.#settleStage(budget)) return false;
      for (const set of network.takePutOff()) {
        network.add(set, this.origins.ofNoConcern());
        this.#dropped.push(set);
      }
    } while (network.isBusy);
    return true;
  }

  /** The questions that have been left open so far, since they lay behind too many doubtful steps. */
  takeDropped(): FlowSet[] {
    return this.#dropped.splice(0);
  }

  /** Has settling answer them after all. */
  resume(dropped: readonly FlowSet[]): void {
    for (const set of dropped) this.network.demand(set, false);
  }

  /** Without types, an ORM's entities reach everywhere. The fields nearest to the sinks are followed first, up to a limit. */
  #settleStage(budget: number): boolean {
    const { graph, globals } = this.linker;
    if (globals) this.#endOfFields = this.network.work + WORK_ON_FIELDS + graph.size / 4;
    const isSettled = this.network.settle(budget);
    this.#endOfFields = Number.POSITIVE_INFINITY;
    return isSettled;
  }
}
