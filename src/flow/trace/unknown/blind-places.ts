import type { Linker } from "../../link/linker.js";
import type { Classes } from "../../models/schema.js";
import { isOutside } from "../../models/vocabulary.js";
import type { Value } from "../../summarise/summary.js";
import { DOUBTS, SAFE } from "../facts.js";
import { type SourceFlow, stepsOf } from "../flow.js";
import type { BlindPlace, Place } from "../results.js";
import { counts, isHarmless } from "../verdict.js";
import type { Reached } from "../wrappers.js";
import type { UnknownValue } from "./calls.js";
import type { Guess } from "./guesses.js";
import type { UnknownHandler } from "./handlers.js";

export function placeOf({ graph }: Linker, value: Value): Place {
  return { path: graph.fileOf(value).path, line: graph.line(value) };
}

/** Below this, a call is a blind spot only if data reaches it with no doubt. The others were half the list, and harmless. */
const SUSPICIOUS_CALL = 0.05;
const SUSPICIOUS_AMONG_DESCRIBED = 0.15;
const SUSPICIOUS_MARKER = 0.5;

export function isSuspect({ suspicion }: Guess): boolean {
  return suspicion >= SUSPICIOUS_CALL;
}

/** Whether the guesser has left it open, and the models have not spoken for it by describing its neighbours. */
export function isOpen({ guess, hasDescribedHolder }: UnknownValue & { guess: Guess }): boolean {
  return guess.role === null && (!hasDescribedHolder || guess.suspicion >= SUSPICIOUS_AMONG_DESCRIBED);
}

/** What a call makes of the program's own values is seldom outside data. */
export function mayBeSource({ contents }: Linker, result: UnknownValue & { guess: Guess }): boolean {
  return isOpen(result) && (isSuspect(result.guess) || result.site.args.every((arg) => contents.isFixed(arg)));
}

/** For the results on which the guesser abstains, if they would bring outside data to one of these sinks. */
export function blindResults(
  linker: Linker,
  results: readonly (UnknownValue & { guess: Guess })[],
  reached: readonly Reached[],
  classes: Classes,
): BlindPlace[] {
  const byValue = new Map(results.map((result) => [result.value, result]));
  const found = new Map<Value, BlindPlace>();
  for (const { sink, set } of reached.filter((one) => !one.sink.review))
    for (const flow of (set.flows as SourceFlow[]).filter(({ trust }) => isOutside(trust))) {
      const result = byValue.get(stepsOf(flow.trail)[0]?.value);
      const arrival = { ...flow, facts: flow.facts.of(sink.flawClass) };
      if (!result || isHarmless(sink, arrival) || !counts(sink, arrival, classes[sink.flawClass])) continue;
      const { question, guess, value } = result;
      const isPlain = !(arrival.facts & DOUBTS);
      if (isPlain || (isSuspect(guess) && !found.has(value)))
        found.set(value, { kind: "result", ...placeOf(linker, value), question, guess, isPlain });
    }
  return [...found.values()];
}

/** For an argument on which the guesser abstains, if outside data reaches it. */
export function blindCall(
  linker: Linker,
  { question, guess }: UnknownValue & { guess: Guess },
  { sink, set }: Reached,
): BlindPlace[] {
  const factsOf = (flow: SourceFlow) => flow.facts.of(sink.flawClass);
  const flows = (set.flows as SourceFlow[]).filter((flow) => isOutside(flow.trust) && !(factsOf(flow) & SAFE));
  if (!flows.length) return [];
  const sure = flows.filter((flow) => !(factsOf(flow) & DOUBTS));
  if (!sure.length && !isSuspect(guess)) return [];
  const entries = (sure.length ? sure : flows).map(({ entry }) => placeOf(linker, entry));
  return [{ kind: "call", ...placeOf(linker, sink.value), question, guess, isPlain: sure.length > 0, entries }];
}

/** A route or a request shows a handler, whatever the guess is. Where no entry point is known, a slight sign is enough. */
export function blindHandler(
  linker: Linker,
  handler: UnknownHandler & { guess: Guess },
  knowsNone: boolean,
): BlindPlace[] {
  const { question, guess, fn, selector, looksLikeOne } = handler;
  const isPlain = looksLikeOne === "plainly";
  if (!isPlain && guess.role === "neither") return [];
  if (looksLikeOne === "hardly" && !knowsNone && guess.suspicion < SUSPICIOUS_MARKER) return [];
  return [{ kind: "handler", ...placeOf(linker, fn), question, guess, isPlain, selector }];
}
