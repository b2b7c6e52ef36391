import { readFileSync } from "node:fs";
import { z } from "zod";
import { once } from "../../../system/collections.js";
import { parseJson, validate } from "../../../system/json.js";
import { packagePath } from "../../../system/package.js";
import type { Signal } from "./signals.js";

export const CONFIDENCE_FILE = packagePath("learned/confidence.json");

/** The signals that told right flows from wrong ones in applications that were held out. Any one of a group counts. */
export const TRAITS: readonly Signal[][] = [["sure"], ["purpose, whole"], ["enters in set-up", "borrowed"]];

/** Each signal of these kinds must have been seen in enough labelled flows. */
const NEEDS_EVIDENCE = /^(?:class|trust|sink|doubt) /;
const MIN_LABELS = 10;

const modelSchema = z.object({
  version: z.literal(1),
  /** How many labelled flows had each signal that needs evidence. */
  labelled: z.record(z.string(), z.number()),
  /** By `cellOf`: a lower bound on the share of such flows that are right. */
  bounds: z.array(z.number()).length(2 ** TRAITS.length),
});
export type ConfidenceModel = z.infer<typeof modelSchema>;

export const shippedConfidence = once(() =>
  validate(parseJson(readFileSync(CONFIDENCE_FILE, "utf8"), CONFIDENCE_FILE), modelSchema, CONFIDENCE_FILE),
);

/** The traits that a flow has, as bits. */
export function cellOf(signals: readonly Signal[]): number {
  const has = (group: readonly Signal[]) => group.some((signal) => signals.includes(signal));
  return TRAITS.reduce((cell, group, at) => (has(group) ? cell | (1 << at) : cell), 0);
}

export function needingEvidence(signals: readonly Signal[]): Signal[] {
  return signals.filter((signal) => NEEDS_EVIDENCE.test(signal));
}

/** How often, at the least, such a flow is a real flaw in an ordinary application. Null where the evidence is too thin. */
export function confidenceFrom(
  signals: readonly Signal[],
  model: ConfidenceModel = shippedConfidence(),
): number | null {
  const isThin = needingEvidence(signals).some((signal) => (model.labelled[signal] ?? 0) < MIN_LABELS);
  return isThin ? null : model.bounds[cellOf(signals)];
}
