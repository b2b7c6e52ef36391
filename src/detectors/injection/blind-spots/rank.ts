import type { BlindCall, BlindHandler, BlindResult } from "../../../flow/trace/results.js";
import type { Guess } from "../../../flow/trace/unknown/guesses.js";

// Ranks are judgements. An unknown framework hides every flow of its handlers, and an unknown call only its own.

export const RANK_OF_SYNTAX = 0.5;
export const RANK_OF_LIMIT = 0.2;
const WEIGHT_OF_DOUBT = 0.7;
/** Such a name may as well be the project's own. */
const WEIGHT_WITHOUT_LIBRARY = 0.7;
/** What the code shows counts as much as a name that is this suspicious. */
const SUSPICION_OF_SIGN = 0.4;

/** Most suspicions are small, and it is those that need telling apart. */
function worryOf({ suspicion, sign }: Guess): number {
  return Math.sqrt(Math.max(suspicion, sign ? SUSPICION_OF_SIGN : 0));
}

/** Most markers without a route are of callbacks and components, unless what they are given gets to a sink. */
function rankOfHandler({ guess: { suspicion }, isPlain, reachesSink }: BlindHandler): number {
  if (isPlain) return 0.8 + 0.2 * suspicion;
  return reachesSink ? 0.3 + 0.5 * suspicion : 0.05 + 0.45 * suspicion;
}

export function rankOf(place: BlindCall | BlindResult | BlindHandler): number {
  if (place.kind === "handler") return rankOfHandler(place);
  const rank = place.kind === "call" ? 0.1 + 0.8 * worryOf(place.guess) : 0.05 + 0.7 * worryOf(place.guess);
  const isVague = !place.question.library && !place.guess.sign;
  return rank * (place.isPlain ? 1 : WEIGHT_OF_DOUBT) * (isVague ? WEIGHT_WITHOUT_LIBRARY : 1);
}
