import type { Zone } from "../../embedding/geometry/zones.js";

/** Whether a fine-tuned model's verdict was taken, and how far the code lies from that model's own training data. */
export interface Routing {
  judged: boolean;
  /** Null for a model of version 1, which does not record its training data. */
  zone: Zone | null;
  distance: number | null;
}

/** The strength of an item that is there only because the model did not judge its code. */
export const UNJUDGED = "unjudged";

/** False where no fine-tuned model was asked. */
export function isUnjudged({ byModel }: { byModel?: Routing }): boolean {
  return byModel?.judged === false;
}
