import type { FeatureSet } from "../../../embedding/encoder.js";
import { decodeTensors, encodeTensors } from "../../../math/safetensors.js";
import { equalRows, joinRows, splitRows } from "../../../math/vectors.js";
import { KenscanError } from "../../../system/errors.js";
import { SUSPECTS } from "./guess.js";
import type { Scorer } from "./scorer.js";

export const ROLES_VERSION = 1;

/** All that fitting gives. */
export interface FittedRoles {
  scorer: Scorer;
  references: FeatureSet[];
  edges: number[];
}

export function encodeRoles({ scorer, references, edges }: FittedRoles): Buffer {
  const { values, starts } = joinRows(references, Int32Array);
  const weights = joinRows(scorer.weights, Float32Array).values;
  return encodeTensors(
    { vocabulary: scorer.vocabulary, weights, values, starts },
    { version: String(ROLES_VERSION), edges: JSON.stringify(edges) },
  );
}

export function decodeRoles(bytes: Buffer, where: string): FittedRoles {
  const { metadata, tensors } = decodeTensors(bytes, where);
  if (metadata.version !== String(ROLES_VERSION))
    throw new KenscanError(`${where} is of another release of kenscan; install kenscan again`);
  const weights = equalRows(tensors.weights as Float32Array, tensors.weights.length / SUSPECTS.length);
  return {
    scorer: { vocabulary: tensors.vocabulary as Int32Array, weights },
    references: splitRows({ values: tensors.values as Int32Array, starts: tensors.starts as Int32Array }),
    edges: JSON.parse(metadata.edges),
  };
}
