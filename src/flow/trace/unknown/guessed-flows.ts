import { groupBy } from "../../../system/collections.js";
import { isOutside } from "../../models/vocabulary.js";
import { NONE, type Value } from "../../summarise/summary.js";
import { type SourceFlow, stepsOf } from "../flow.js";
import { FlowSet } from "../network.js";
import type { TracedSink } from "../results.js";
import type { Reached } from "../wrappers.js";
import type { GuessedRole } from "./guesses.js";

/** The outside data that reaches a sink only if some guess holds, apart for each guessed source. */
export function onGuesses({ sink, set }: Reached, sources: ReadonlyMap<Value, GuessedRole>): Reached[] {
  const flows = (set.flows as SourceFlow[]).filter(({ trust }) => isOutside(trust));
  const bySource = groupBy(flows, ({ trail }) => sources.get(stepsOf(trail)[0]?.value ?? NONE));
  return [...bySource].flatMap(([source, some]) => {
    const guesses = [...(source ? [source] : []), ...(sink.guesses ?? [])];
    const part = new FlowSet();
    part.flows = some;
    return guesses.length ? { sink: { ...sink, itself: undefined, guesses }, set: part } : [];
  });
}

function keyOf({ flawClass, line, path }: TracedSink): string {
  return `${flawClass} ${line} ${path}`;
}

/** Adds the flows that rest on guesses. They say nothing new of a sink that outside data is known to reach. */
export function joinedSinks(known: readonly TracedSink[], guessed: readonly TracedSink[]): TracedSink[] {
  const unplaced = new Map(guessed.filter(({ flows }) => flows.length).map((sink) => [keyOf(sink), sink]));
  const joined = known.map((sink): TracedSink => {
    const added = unplaced.get(keyOf(sink));
    unplaced.delete(keyOf(sink));
    if (!added || sink.flows.some(({ trust }) => isOutside(trust))) return sink;
    return { ...sink, ...added, flows: [...added.flows, ...sink.flows] };
  });
  return [...joined, ...[...unplaced.values()].map((sink) => ({ ...sink, isGuess: true }))];
}
