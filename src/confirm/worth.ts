// What an answer is worth. The weights are judgements, and docs/second-stage.md states them.
import type { DetectedItem } from "../detectors/item.js";
import type { Zone } from "../embedding/geometry/zones.js";

export interface Doubtful {
  /** From 0 to 1: how much it would matter to a reader. */
  stake: number;
  confidence: number | null;
  zone?: Zone;
  /** Whether it rests on a role that was guessed for an unknown call. */
  isGuess?: boolean;
}

const ZONE_WEIGHTS: Record<Zone, number> = { familiar: 1, boundary: 1.5, unfamiliar: 2 };
const GUESS_WEIGHT = 1.5;
// Among items that are as good as settled, the stake still decides.
const MIN_DOUBT = 0.1;

export function restsOnGuess({ signals = [] }: DetectedItem): boolean {
  return signals.includes("doubt guessed role");
}

/** 1 for an even chance or none that was measured, and less towards certainty either way. */
function doubtOf(confidence: number | null): number {
  return confidence === null ? 1 : Math.max(MIN_DOUBT, 4 * confidence * (1 - confidence));
}

function worthOf({ stake, confidence, zone = "familiar", isGuess }: Doubtful): number {
  return stake * doubtOf(confidence) * ZONE_WEIGHTS[zone] * (isGuess ? GUESS_WEIGHT : 1);
}

/** Those whose answers are worth most come first. Equals keep their order. */
export function inAskingOrder<T>(items: readonly T[], describe: (item: T) => Doubtful): T[] {
  const weighed = items.map((item) => ({ item, worth: worthOf(describe(item)) }));
  return weighed.sort((a, b) => b.worth - a.worth).map(({ item }) => item);
}
