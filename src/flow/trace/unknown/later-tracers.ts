import type { Linker } from "../../link/linker.js";
import type { Classes } from "../../models/schema.js";
import type { Value } from "../../summarise/summary.js";
import { ALL_CLASSES, type ClassSet, classSetOf, hasClass } from "../class-sets.js";
import { isFromOutside } from "../flow.js";
import type { TraceSetting } from "../inflow.js";
import { FlowSet } from "../network.js";
import type { TracedSink } from "../results.js";
import type { Sink } from "../sinks.js";
import type { Tracer } from "../tracer.js";
import type { Reached } from "../wrappers.js";

const BUDGET_FOR_ANY_PROJECT = 200_000;
const BUDGET_FOR_A_VALUE = 0.5;

/** The modelled sinks have been traced. */
export interface Traced {
  linker: Linker;
  classes: Classes;
  languagesOf: TraceSetting["languagesOf"];
  tracer: Tracer;
  /** Makes a tracer for the classes that the first one has left out. */
  tracerFor: (classes: ClassSet) => Tracer;
  reached: readonly Reached[];
  sinks: readonly TracedSink[];
}

/** The tracers of the later stages, which share one budget. */
export class LaterTracers {
  readonly all: Tracer[];
  /** What the tracing of the modelled sinks has left open. */
  readonly dropped: FlowSet[];
  #workLeft: number;
  isUnfinished = false;

  constructor(private readonly traced: Traced) {
    this.all = [traced.tracer];
    this.dropped = traced.tracer.schedule.takeDropped();
    this.#workLeft = BUDGET_FOR_ANY_PROJECT + BUDGET_FOR_A_VALUE * traced.linker.graph.size;
  }

  follow(sink: Sink): Reached {
    const [first] = this.all;
    const isTraced = hasClass(first.classes, sink.flawClass);
    if (!isTraced) this.all[1] ??= this.traced.tracerFor(ALL_CLASSES & ~first.classes);
    const tracer = this.all[isTraced ? 0 : 1];
    const set = new FlowSet();
    tracer.collect(set, sink.operands[0], tracer.wayOf(undefined, classSetOf([sink.flawClass])), sink.context);
    return { sink, set };
  }

  holdsOutsideData(value: Value): boolean {
    const sets = this.all.flatMap((tracer) => tracer.setsOf(value));
    return sets.some(({ flows }) => flows.some(isFromOutside));
  }

  /** Gives those of the sinks that get more flows, once `add` has given each tracer more to do. */
  grownBy(add: (tracer: Tracer) => void, sinks: readonly Reached[], share: number): Reached[] {
    const counts = sinks.map(({ set }) => set.flows.length);
    for (const tracer of this.all) add(tracer);
    this.settle(share, 0);
    return sinks.filter(({ set }, at) => set.flows.length > counts[at]);
  }

  /** Takes at most this share of the work that is left. */
  settle(share: number, doubtfulSteps: number): void {
    for (const { schedule } of this.all) {
      const before = schedule.work;
      if (!schedule.settle(before + share * this.#workLeft, doubtfulSteps)) this.isUnfinished = true;
      this.#workLeft -= schedule.work - before;
    }
  }
}
