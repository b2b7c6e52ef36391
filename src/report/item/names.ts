// What an item is called, in every format.
import { UNJUDGED } from "../../detectors/classifier/routing.js";
import type { Item } from "../../scan/result.js";

const TITLES = {
  "known-fix": "Missing security fix",
  "removed-guard": "Removed check",
  classifier: "Resemblance to flawed code",
};

/** Its class of flaw, such as "SQL injection". */
export function titleOf({ detector, message, strength }: Item): string {
  if (detector === "injection") return message.split(": ")[0];
  return strength === UNJUDGED ? "Code that the model did not judge" : TITLES[detector];
}

/** The title as it stands inside a sentence. */
export function lowerTitleOf(item: Item): string {
  return titleOf(item).replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase());
}

/** Its message, without the title. */
export function statementOf(item: Item): string {
  return item.detector === "injection" ? item.message.slice(`${titleOf(item)}: `.length) : item.message;
}

export function labelOf({ cve, cwe, detector }: Item): string {
  return (detector === "injection" ? cwe : cve).join(", ") || detector;
}

export function placeOf({ path, startLine }: Item): string {
  return `${path}:${startLine}`;
}

/** The outcome, or what the second stage made of it. */
export function standingName<T>(
  { secondOpinion }: Pick<Item, "secondOpinion">,
  outcome: T,
): T | "confirmed" | "rejected" {
  const verdict = secondOpinion?.verdict;
  return verdict === "confirmed" || verdict === "rejected" ? verdict : outcome;
}
