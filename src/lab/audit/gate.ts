import { KenscanError } from "../../system/errors.js";
import { count } from "../../system/text.js";
import type { AuditResults } from "./results.js";

const GATED = ["accuracy", "f1", "pairExact", "pairEdge"] as const;

export interface Floor {
  metric: (typeof GATED)[number];
  least: number;
}

/** Reads "0.6", which is about accuracy, or "pairExact=0.3". */
export function parseFloor(text: string): Floor {
  const [, name = "accuracy", value] = /^(?:(\w+)=)?(\d*\.?\d+)$/.exec(text) ?? [];
  const metric = GATED.find((known) => known === name);
  if (!metric || !(Number(value) <= 1))
    throw new KenscanError(`"${text}" is no floor; give a fraction, alone for accuracy or after ${GATED.join("=, ")}=`);
  return { metric, least: Number(value) };
}

/** Why the audited detectors do not pass. A score on pairs that a detector was trained on proves nothing, so it fails. */
export function shortfalls({ detectors }: AuditResults, floors: readonly Floor[]): string[] {
  return Object.entries(floors.length ? detectors : {}).flatMap(([name, result]) =>
    result.trainedOnExam
      ? `${name} was trained on ${count(result.trainedOnExam, "pair")} of the exam`
      : floors
          .filter(({ metric, least }) => !(result[metric] >= least))
          .map(({ metric, least }) => `${name} has ${metric} ${result[metric].toFixed(4)}, under ${least}`),
  );
}
