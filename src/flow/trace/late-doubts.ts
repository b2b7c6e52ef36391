import { groupBy } from "../../system/collections.js";
import type { TracedFlow, TracedSink } from "./results.js";
import { DOUBT_WEIGHTS, type Doubt } from "./verdict.js";

// Doubts that show only once the flows are known, and can be compared.

const REMOVES = /(?:^|\.)(?:unlink|remove|delete)\w*$/i;
const WRITES = /(?:^|\.)(?:save|write|transfer|move_uploaded|file_put|createWrite)\w*$/i;
const MIN_SPREAD_SINKS = 12;
const MIN_SPREAD_FILES = 4;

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

function globalsOn({ steps, isSure }: TracedFlow): string[] {
  return isSure ? steps.filter(({ isGlobal }) => isGlobal).map(({ path, value }) => `${path}:${value}`) : [];
}

/**
 * A global that is used all over a project, such as its base URL, is one flaw at most, and as a rule none. The sink
 * that is nearest to it stays sure, and stands for the rest.
 */
export function withSpreadSettings(sinks: readonly TracedSink[]): TracedSink[] {
  const uses = sinks.flatMap((sink) =>
    sink.flows.flatMap((flow) => globalsOn(flow).map((global) => ({ sink, flow, global }))),
  );
  const isSpread = (some: typeof uses) =>
    new Set(some.map(({ sink }) => sink)).size >= MIN_SPREAD_SINKS &&
    new Set(some.map(({ sink }) => sink.path)).size >= MIN_SPREAD_FILES;
  const spread = [...groupBy(uses, ({ global }) => global).values()].filter(isSpread).flat();
  const doubted = new Set(spread.map(({ flow }) => flow));
  for (const fromOneSource of groupBy(spread, ({ flow: { steps } }) => `${steps[0].path}:${steps[0].value}`).values())
    doubted.delete(fromOneSource.reduce((a, b) => (b.flow.steps.length < a.flow.steps.length ? b : a)).flow);
  return sinks.map((sink) => withDoubt(sink, "setting", (flow) => doubted.has(flow)));
}
