import type { Linker } from "../../link/linker.js";
import type { Classes } from "../../models/schema.js";
import type { Value } from "../../summarise/summary.js";
import { DOUBTS, SAFE } from "../facts.js";
import type { SourceFlow } from "../flow.js";
import { placeOf } from "../places.js";
import type { BlindCall, BlindPlace } from "../results.js";
import type { Reached } from "../wrappers.js";
import type { UnknownValue } from "./calls.js";
import { countedFlowsAt, outsideFlowsAt, sourceOf } from "./guessed-flows.js";
import type { Guess, Guessed } from "./guesses.js";
import type { UnknownHandler } from "./handlers.js";

/** Below this, only a library's call is a blind spot, and only if data gets there with no doubt. */
const SUSPICIOUS_CALL = 0.05;
/** Of a property that reaches a sink. Below this it is mostly a column or a setting. */
const SUSPICIOUS_PROPERTY = 0.02;
/** Some real sinks are called neither, so only the surest of those answers clear a call. */
const CLEARED_CALL = 0.005;
const SUSPICIOUS_MARKER = 0.5;

export function isSuspect({ suspicion, role }: Guess): boolean {
  return suspicion >= SUSPICIOUS_CALL || (role !== null && role !== "neither");
}

/** Whether it is surely some library's, and no model has spoken for it by describing its neighbours. */
function isOfUnknownLibrary({ question, hasDescribedHolder }: UnknownValue): boolean {
  return Boolean(question.library) && !hasDescribedHolder;
}

export function mayBeSink(argument: Guessed<UnknownValue>): boolean {
  const { guess, site } = argument;
  const isClear = guess.role === "neither" && guess.suspicion < CLEARED_CALL;
  return isSuspect(guess) || (isOfUnknownLibrary(argument) && site.args.length > 0 && !isClear);
}

/** What a call makes of the program's own values is seldom outside data. */
export function mayBeSource({ contents }: Linker, result: Guessed<UnknownValue>): boolean {
  const { guess, site } = result;
  if (isSuspect(guess)) return true;
  if (guess.role === "neither" || !isOfUnknownLibrary(result)) return false;
  return site.isCall ? site.args.every((arg) => contents.isFixed(arg)) : guess.suspicion >= SUSPICIOUS_PROPERTY;
}

/** Those of the sources that would bring outside data to one of these sinks, and whether they do with no doubt. */
export function reachingSinks<T>(
  sources: ReadonlyMap<Value, T>,
  reached: readonly Reached[],
  classes: Classes,
): Map<T, boolean> {
  const found = new Map<T, boolean>();
  for (const one of reached)
    for (const flow of countedFlowsAt(one, classes)) {
      const source = sourceOf(flow, sources);
      const isPlain = !(flow.facts.of(one.sink.flawClass) & DOUBTS) && !one.sink.review;
      if (source) found.set(source, found.get(source) || isPlain);
    }
  return found;
}

export function blindResult(linker: Linker, result: Guessed<UnknownValue>, isPlain: boolean): BlindPlace[] {
  const { question, guess, value } = result;
  return isPlain || isSuspect(guess) ? [{ kind: "result", ...placeOf(linker, value), question, guess, isPlain }] : [];
}

/** For an argument of an unknown call, if outside data reaches it. */
export function blindCall(linker: Linker, { question, guess }: Guessed<UnknownValue>, reached: Reached): BlindCall[] {
  const { sink } = reached;
  const factsOf = (flow: SourceFlow) => flow.facts.of(sink.flawClass);
  const flows = outsideFlowsAt(reached).filter((flow) => !(factsOf(flow) & SAFE));
  if (!flows.length) return [];
  const sure = flows.filter((flow) => !(factsOf(flow) & DOUBTS));
  if (!sure.length && !isSuspect(guess)) return [];
  const entries = (sure.length ? sure : flows).map(({ entry }) => placeOf(linker, entry));
  return [{ kind: "call", ...placeOf(linker, sink.value), question, guess, isPlain: sure.length > 0, entries }];
}

/** A route or a request shows a handler, whatever the guess is. Where no entry point is known, a slight sign is enough. */
export function showsHandler({ guess, looksLikeOne }: Guessed<UnknownHandler>, knowsNone: boolean): boolean {
  if (looksLikeOne === "plainly") return true;
  if (guess.role === "neither") return false;
  return looksLikeOne === "likely" || knowsNone || guess.suspicion >= SUSPICIOUS_MARKER;
}

export function blindHandler(linker: Linker, handler: Guessed<UnknownHandler>, reachesSink: boolean): BlindPlace {
  const { question, guess, fn, selector, looksLikeOne } = handler;
  const isPlain = looksLikeOne === "plainly";
  return { kind: "handler", ...placeOf(linker, fn), question, guess, isPlain, selector, reachesSink };
}
