import { groupBy } from "../../../system/collections.js";
import type { Classes } from "../../models/schema.js";
import { isOutside } from "../../models/vocabulary.js";
import type { Value } from "../../summarise/summary.js";
import { placeKeyOf, withAddedSinks } from "../additions.js";
import { isFromOutside, type SourceFlow, stepsOf } from "../flow.js";
import { FlowSet } from "../network.js";
import type { TracedSink } from "../results.js";
import { counts, isHarmless } from "../verdict.js";
import type { Reached } from "../wrappers.js";
import type { GuessedRole } from "./guesses.js";

export function outsideFlowsAt({ set }: Reached): SourceFlow[] {
  return set.flows.filter(isFromOutside) as SourceFlow[];
}

/** The outside data that would be reported at the sink. */
export function countedFlowsAt(reached: Reached, classes: Classes): SourceFlow[] {
  const { sink } = reached;
  return outsideFlowsAt(reached).filter((flow) => {
    const arrival = { ...flow, facts: flow.facts.of(sink.flawClass) };
    return !isHarmless(sink, arrival) && counts(sink, arrival, classes[sink.flawClass]);
  });
}

/** The one of these sources that a flow starts at, or that it is loaded from a database by. */
export function sourceOf<T>({ trail }: SourceFlow, sources: ReadonlyMap<Value, T>): T | undefined {
  const step = stepsOf(trail).find(({ role, value }) => (role === "source" || role === "loaded") && sources.has(value));
  return step && sources.get(step.value);
}

/** The outside data that reaches a sink only if some guess holds, apart for each guessed source. */
export function onGuesses(reached: Reached, sources: ReadonlyMap<Value, GuessedRole>): Reached[] {
  const { sink } = reached;
  const bySource = groupBy(outsideFlowsAt(reached), (flow) => sourceOf(flow, sources));
  return [...bySource].flatMap(([source, some]) => {
    const guesses = [...(source ? [source] : []), ...(sink.guesses ?? [])];
    const part = new FlowSet();
    part.flows = some;
    // Two guesses from names alone are seldom both right. Their places are blind spots.
    const isWorthIt = guesses.length === 1 || guesses.some(({ sign }) => sign);
    return isWorthIt ? { sink: { ...sink, itself: undefined, guesses }, set: part } : [];
  });
}

/** Whether outside data is known to get to a sink there, and not just into some text. */
export function isReported({ kind, flows }: TracedSink): boolean {
  return kind !== "built" && flows.some(({ trust }) => isOutside(trust));
}

/** Adds the flows that rest on guesses. Text that is on its way to a guessed sink is judged there. */
export function withGuessedSinks(known: readonly TracedSink[], guessed: readonly TracedSink[]): TracedSink[] {
  const places = new Set(known.map(placeKeyOf));
  const reported = new Set(known.filter(isReported).map(placeKeyOf));
  const added = guessed
    .filter((sink) => sink.flows.length && !reported.has(placeKeyOf(sink)))
    .map((sink) => (places.has(placeKeyOf(sink)) ? sink : { ...sink, isGuess: true }));
  const passed = new Set(
    added.flatMap(({ flawClass, path, flows }) =>
      flows[0].steps.filter((step) => step.path === path).map((step) => placeKeyOf({ ...step, flawClass })),
    ),
  );
  return withAddedSinks(
    known.filter((sink) => sink.kind !== "built" || !passed.has(placeKeyOf(sink))),
    added,
  );
}
