import type { FeatureSet } from "../../../embedding/encoder.js";
import { SetSpace } from "../../../embedding/geometry/set-space.js";
import type { Signature } from "../../../flow/trace/signature.js";
import type { Reading } from "./calibration.js";
import { featuresOf, namesOf } from "./features.js";
import { type Scorer, scoreOf } from "./scorer.js";
import { wordsIn } from "./words.js";

/** The names of one question's training examples. */
export interface References {
  harmful: FeatureSet[];
  harmless: FeatureSet[];
}

export type Reader = (signatures: readonly Signature[]) => Promise<Reading[]>;

function highest(cosines: Float32Array): number {
  let best = 0;
  for (let at = 0; at < cosines.length; at++) if (cosines[at] > best) best = cosines[at];
  return best;
}

/** For the signatures of one question: scores them, and measures how far each lies from what the scorer has seen. */
export function readerOf(scorer: Scorer, { harmful, harmless }: References): Reader {
  const space = new SetSpace([...harmful, ...harmless]);
  const placeBy = (cosines: Float32Array) => {
    const withRole = highest(cosines.subarray(0, harmful.length));
    const without = highest(cosines.subarray(harmful.length));
    return { distance: Math.max(0, 1 - Math.max(withRole, without)), lean: withRole - without };
  };
  return async (signatures) => {
    const words = signatures.map(wordsIn);
    const names = words.map(namesOf);
    const keys = names.map(String);
    // A call is asked about at each of its uses, and most of them lie at one distance.
    const distinct = new Map(keys.map((key, at) => [key, names[at]]));
    const places = await space.compare([...distinct.values()], placeBy);
    const byKey = new Map([...distinct.keys()].map((key, at) => [key, places[at]]));
    return signatures.map((signature, at) => ({
      ...scoreOf(scorer, featuresOf(signature, words[at])),
      ...(byKey.get(keys[at]) as (typeof places)[number]),
    }));
  };
}
