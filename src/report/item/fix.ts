import { UNJUDGED } from "../../detectors/classifier/routing.js";
import { flawClassOf } from "../../detectors/injection/classes.js";
import { shippedClasses } from "../../flow/models/load.js";
import type { ClassFacts } from "../../flow/models/schema.js";
import type { Item } from "../../scan/result.js";
import { familyOf, type WebLanguage } from "../../source/languages.js";
import { statementOf } from "./names.js";

/** Both are kenscan's own words, with code between backticks. */
export interface Fix {
  advice: string;
  /** In the item's language. */
  example?: string;
}

const ADVICE = {
  "known-fix": "make the change that the precedent's commit made, or take a release that has it",
  "removed-guard": "put the check back, or make sure that other code now does its job",
  classifier: "read the function beside its nearest precedent; a resemblance does not show a flaw",
};

function fits(fixCase: ClassFacts["cases"][number], item: Item, language: string): boolean {
  const { says, code, file, signal, advice, fixes } = fixCase;
  const matches = (pattern: string | undefined, text = "") => !pattern || new RegExp(pattern, "i").test(text);
  return (
    Boolean(advice ?? fixes[language]) &&
    matches(says, statementOf(item)) &&
    matches(code, item.trace?.at(-1)?.text) &&
    matches(file, item.path) &&
    (!signal || (item.signals ?? []).includes(signal))
  );
}

/** For an injection, the most exact one that models/classes.yaml has. */
export function fixOf(item: Item): Fix {
  if (item.strength === UNJUDGED)
    return { advice: "read the function: it is unlike the code that the model was trained on" };
  if (item.detector !== "injection") return { advice: ADVICE[item.detector] };
  const flawClass = flawClassOf(item);
  if (!flawClass) return { advice: "keep outside data from reaching this sink" };
  const general = shippedClasses()[flawClass];
  const language = familyOf(item.language as WebLanguage);
  const exact = general.cases.find((fixCase) => fits(fixCase, item, language));
  return { advice: exact?.advice ?? general.advice, example: (exact ?? general).fixes[language] };
}
