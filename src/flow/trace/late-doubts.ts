import { groupBy } from "../../system/collections.js";
import type { TracedFlow, TracedSink } from "./results.js";
import { DOUBT_WEIGHTS, type Doubt } from "./verdict.js";

// Doubts that show only once the flows are known, and can be compared.

const REMOVES = /(?:^|\.)(?:unlink|remove|delete)\w*$/i;
const WRITES = /(?:^|\.)(?:save|write|transfer|move_uploaded|file_put|createWrite)\w*$/i;

/** The sink, with a further doubt about some of its flows. The most worrying flow stays first. */
export function withDoubt(sink: TracedSink, doubt: Doubt, holds: (flow: TracedFlow) => boolean): TracedSink {
  if (!sink.flows.some(holds)) return sink;
  const doubted = (flow: TracedFlow): TracedFlow => ({
    ...flow,
    doubts: [...flow.doubts, doubt],
    isSure: false,
    rank: flow.rank * DOUBT_WEIGHTS[doubt],
    routes: [flow.entry],
  });
  const flows = sink.flows.map((flow) => (holds(flow) ? doubted(flow) : flow));
  return { ...sink, flows: flows.sort((a, b) => b.rank - a.rank) };
}

/** Where the data entered, and where it was last touched before the sink. */
function wayOf({ entry, steps }: TracedFlow): string {
  const last = steps.at(-2);
  return `${entry.path}:${entry.line} ${last?.path}:${last?.value}`;
}

/** A path that is written and then removed again is one flaw, which blocks where it is written. */
export function withCleanUps(sinks: readonly TracedSink[]): TracedSink[] {
  const isOfFile = (sink: TracedSink, names: RegExp) => sink.flawClass === "path" && names.test(sink.name);
  const writes = groupBy(
    sinks.filter((sink) => isOfFile(sink, WRITES)),
    ({ path }) => path,
  );
  return sinks.map((sink) => {
    if (!isOfFile(sink, REMOVES)) return sink;
    const earlier = writes.get(sink.path)?.filter(({ line }) => line < sink.line) ?? [];
    const written = new Set(earlier.flatMap(({ flows }) => flows.filter(({ isSure }) => isSure).map(wayOf)));
    return withDoubt(sink, "clean-up", (flow) => flow.isSure && written.has(wayOf(flow)));
  });
}
