// A guess or a proposed model must hide no flow, though a row also says what its call does not do. So the project is
// traced without them first, and what they give only adds to that.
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

export function placeKeyOf({ flawClass, line, path }: Pick<TracedSink, "flawClass" | "line" | "path">): string {
  return `${flawClass} ${line} ${path}`;
}

/** Every sink that is reached in `known` stays so, and a sure flow stays first. */
export function withAddedSinks(known: readonly TracedSink[], more: readonly TracedSink[]): TracedSink[] {
  const byPlace = groupBy([...known, ...more.filter(({ flows }) => flows.length)], placeKeyOf);
  const isKnown = new Set(known);
  return [...byPlace.values()].flatMap((here) => {
    const old = here.filter((sink) => isKnown.has(sink));
    const added = here.filter((sink) => !isKnown.has(sink));
    return old.length && added.length ? [joined(old[0], added[0]), ...old.slice(1)] : here;
  });
}

/** The blind spots of `known` stay too. */
export function withAdditions(known: TracedProject, more: TracedProject): TracedProject {
  const sinks = withAddedSinks(known.sinks, more.sinks);
  return { ...known, sinks, unfinished: unique([...known.unfinished, ...more.unfinished]) };
}
