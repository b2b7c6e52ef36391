import type { BlindSpot } from "../detectors/injection/blind-spot.js";
import type { ScanResult } from "../scan/result.js";
import { unique } from "../system/collections.js";
import { blindSpotsOf, placesOf } from "./blind-spots.js";
import { plain } from "./plain.js";

/** By which a file of stubs is known again. */
export const STUBS_LEAD = "# Models for the blind spots of a scan by kenscan.";

/** One file of models, with a document for each blind spot. It is valid as it stands, and says nothing. */
export function formatStubs(result: ScanResult): string {
  const spots = blindSpotsOf(result).filter(({ stub }) => stub);
  const first = (stub: string | null) => spots.find((spot) => spot.stub === stub) as BlindSpot;
  const documents = unique(spots.map(({ stub }) => stub)).map(
    (stub) => `---\n# ${plain(placesOf(first(stub)))}\n${stub}`,
  );
  const advice = documents.length
    ? 'Uncomment what is true, and list this file under "models" in kenscan.json.'
    : "The scan had none that a model would close.";
  return `${STUBS_LEAD}\n# ${advice}\n${documents.join("")}`;
}
