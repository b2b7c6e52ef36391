import { UNJUDGED } from "../../detectors/classifier/routing.js";
import { exactFix, type Fix, flawClassOf } from "../../detectors/injection/classes.js";
import type { Item } from "../../scan/result.js";

const ADVICE = {
  "known-fix": "make the change that the precedent's commit made, or take a release that has it",
  "removed-guard": "put the check back, or make sure that other code now does its job",
  classifier: "read the function beside its nearest precedent; a resemblance does not show a flaw",
};

export function fixOf(item: Item): Fix {
  if (item.strength === UNJUDGED)
    return { advice: "read the function: it is unlike the code that the model was trained on" };
  if (item.detector !== "injection") return { advice: ADVICE[item.detector] };
  const flawClass = flawClassOf(item);
  return flawClass ? exactFix(flawClass, item) : { advice: "keep outside data from reaching this sink" };
}
