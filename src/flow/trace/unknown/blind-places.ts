import type { Linker } from "../../link/linker.js";
import { isOutside } from "../../models/vocabulary.js";
import type { Value } from "../../summarise/summary.js";
import { DOUBTS, SAFE } from "../facts.js";
import type { SourceFlow } from "../flow.js";
import type { BlindPlace, Place } from "../results.js";
import type { Reached } from "../wrappers.js";
import type { UnknownArgument } from "./calls.js";
import type { Guess } from "./guesses.js";
import type { UnknownHandler } from "./handlers.js";

export function placeOf({ graph }: Linker, value: Value): Place {
  return { path: graph.fileOf(value).path, line: graph.line(value) };
}

/** For an argument on which the guesser abstains, if outside data reaches it. */
export function blindCall(
  linker: Linker,
  { question, guess }: UnknownArgument & { guess: Guess },
  { sink, set }: Reached,
): BlindPlace[] {
  const factsOf = (flow: SourceFlow) => flow.facts.of(sink.flawClass);
  const flows = (set.flows as SourceFlow[]).filter((flow) => isOutside(flow.trust) && !(factsOf(flow) & SAFE));
  if (!flows.length) return [];
  const sure = flows.filter((flow) => !(factsOf(flow) & DOUBTS));
  const entries = (sure.length ? sure : flows).map(({ entry }) => placeOf(linker, entry));
  return [{ kind: "call", ...placeOf(linker, sink.value), question, guess, isPlain: sure.length > 0, entries }];
}

/** A route or a request shows a handler, whatever the guess is. */
export function blindHandler(linker: Linker, handler: UnknownHandler & { guess: Guess }): BlindPlace[] {
  const { question, guess, fn, selector, looksLikeOne } = handler;
  const isPlain = looksLikeOne === "plainly";
  if (!isPlain && guess.role === "neither") return [];
  return [{ kind: "handler", ...placeOf(linker, fn), question, guess, isPlain, selector }];
}
