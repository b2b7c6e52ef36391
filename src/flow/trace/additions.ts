// A row also says what its call does not do, so a new row can hide a flow. A proposed model must not: the project is
// traced without it and with it, and the second result only adds to the first.
import { groupBy, unique } from "../../system/collections.js";
import type { TracedFlow, TracedProject, TracedSink } from "./results.js";

function entryOf({ entry }: TracedFlow): string {
  return `${entry.line} ${entry.path}`;
}

function leads(added: TracedSink, known: TracedSink): boolean {
  const [[fresh], [old]] = [added.flows, known.flows];
  return !old || (!old.isSure && (fresh.isSure || fresh.rank > old.rank));
}

function joined(known: TracedSink, added: TracedSink): TracedSink {
  const [first, second] = leads(added, known) ? [added, known] : [known, added];
  const entries = new Set(first.flows.map(entryOf));
  return { ...first, flows: [...first.flows, ...second.flows.filter((flow) => !entries.has(entryOf(flow)))] };
}

/** Every sink that is reached in `known` stays so, and a sure flow stays first. Its blind spots stay too. */
export function withAdditions(known: TracedProject, more: TracedProject): TracedProject {
  const reached = more.sinks.filter(({ flows }) => flows.length);
  const byPlace = groupBy([...known.sinks, ...reached], ({ flawClass, line, path }) => `${flawClass} ${line} ${path}`);
  const isKnown = new Set(known.sinks);
  const sinks = [...byPlace.values()].flatMap((here) => {
    const old = here.filter((sink) => isKnown.has(sink));
    const added = here.filter((sink) => !isKnown.has(sink));
    return old.length && added.length ? [joined(old[0], added[0]), ...old.slice(1)] : here;
  });
  return { ...known, sinks, unfinished: unique([...known.unfinished, ...more.unfinished]) };
}
