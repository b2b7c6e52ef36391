import { decodeTensors, encodeTensors, type Tensor } from "../../../math/safetensors.js";
import { joinRows, splitRows } from "../../../math/vectors.js";
import { KenscanError } from "../../../system/errors.js";
import type { Calibration } from "./calibration.js";
import { byQuestion, QUESTIONS, type Question, ROLES_OF } from "./questions.js";
import type { References } from "./reader.js";
import type { Scorer } from "./scorer.js";

export const ROLES_VERSION = 4;

/** All that fitting gives for one question. */
export interface FittedQuestion {
  scorer: Scorer;
  references: References;
  calibration: Calibration;
}

export type FittedRoles = Record<Question, FittedQuestion>;

function tensorsOf({ scorer, references, calibration }: FittedQuestion): Record<string, Tensor> {
  const { values, starts } = joinRows([...references.harmful, ...references.harmless], Int32Array);
  const weights = scorer.weights;
  const { suspicion, support } = calibration;
  return { vocabulary: scorer.vocabulary, weights, values, starts, suspicion, support };
}

function numbersOf({ references, calibration: { edges, clearUpTo } }: FittedQuestion) {
  return { harmful: references.harmful.length, edges, clearUpTo };
}

export function encodeRoles(fitted: FittedRoles): Buffer {
  const tensors = QUESTIONS.flatMap((question) =>
    Object.entries(tensorsOf(fitted[question])).map(([name, tensor]) => [`${question}.${name}`, tensor]),
  );
  const numbers = byQuestion((question) => JSON.stringify(numbersOf(fitted[question])));
  return encodeTensors(Object.fromEntries(tensors), { version: String(ROLES_VERSION), ...numbers });
}

export function decodeRoles(bytes: Buffer, where: string): FittedRoles {
  const { metadata, tensors } = decodeTensors(bytes, where);
  if (metadata.version !== String(ROLES_VERSION))
    throw new KenscanError(`${where} is of another release of kenscan; install kenscan again`);
  return byQuestion((question) => {
    const integers = (name: string) => tensors[`${question}.${name}`] as Int32Array;
    const floats = (name: string) => tensors[`${question}.${name}`] as Float32Array;
    const { harmful, ...numbers }: ReturnType<typeof numbersOf> = JSON.parse(metadata[question]);
    const roles = ROLES_OF[question];
    const names = splitRows({ values: integers("values"), starts: integers("starts") });
    return {
      scorer: { roles, vocabulary: integers("vocabulary"), weights: floats("weights") },
      references: { harmful: names.slice(0, harmful), harmless: names.slice(harmful) },
      calibration: { ...numbers, suspicion: floats("suspicion"), support: floats("support") },
    };
  });
}
