import type { FeatureSet } from "../../../embedding/encoder.js";
import { nearest } from "../../../embedding/geometry/neighbours.js";
import { SetSpace } from "../../../embedding/geometry/set-space.js";
import type { Signature } from "../../../flow/trace/signature.js";
import type { Reading } from "./calibration.js";
import { featuresOf, namesOf } from "./features.js";
import { type Scorer, scoreOf } from "./scorer.js";

/** The names of one question's training examples. */
export interface References {
  harmful: FeatureSet[];
  harmless: FeatureSet[];
}

export type Reader = (signatures: readonly Signature[]) => Promise<Reading[]>;

function highest(cosines: Float32Array): number {
  return cosines[nearest(cosines, 1)[0]] ?? 0;
}

/** For the signatures of one question: scores them, and measures how far each lies from what the scorer has seen. */
export function readerOf(scorer: Scorer, { harmful, harmless }: References): Reader {
  const space = new SetSpace([...harmful, ...harmless]);
  return (signatures) =>
    space.compare(signatures.map(namesOf), (cosines, at) => {
      const withRole = highest(cosines.subarray(0, harmful.length));
      const without = highest(cosines.subarray(harmful.length));
      const distance = Math.max(0, 1 - Math.max(withRole, without));
      return { ...scoreOf(scorer, featuresOf(signatures[at])), distance, lean: withRole - without };
    });
}
