// The rules of a SARIF report. Their ids must stay as they are, or every alert would close and open again.
import { UNJUDGED } from "../detectors/classifier/routing.js";
import { fixesIn, flawClassOf } from "../detectors/injection/classes.js";
import type { Severity } from "../detectors/item.js";
import { shippedClasses } from "../flow/models/load.js";
import type { Item } from "../scan/result.js";
import type { Entry } from "./item/entries.js";
import { fixOf } from "./item/fix.js";
import { titleOf } from "./item/names.js";

// GitHub calls a score critical from 9, high from 7 and medium from 4.
const SECURITY_SEVERITIES: Record<Severity, string> = { critical: "9.5", high: "8.0", medium: "6.0" };

const DESCRIPTIONS: Record<Item["detector"], string> = {
  "known-fix": "The code is as it was before a recorded security fix",
  injection: "Outside data reaches a sink",
  "removed-guard": "A change takes away a check, and still uses what it guarded",
  classifier: "The code resembles code that needed a security fix",
};
const TO_REVIEW = "This is a review item: kenscan is less sure of it than of a finding, and its message says why.";
const TO_ACCEPT = "If it is no flaw, put the comment `kenscan-ignore: REASON` above its line.";

/** Each paragraph is Markdown that also reads well as it stands. */
function help(paragraphs: readonly string[]): object {
  const markdown = paragraphs.join("\n\n");
  return { text: markdown.replaceAll("`", ""), markdown };
}

// It has no security-severity, with which GitHub could block on it.
export const AFFECTED_RULE = {
  id: "affected",
  shortDescription: { text: "A copied library's version has a known CVE" },
  fullDescription: { text: "The version of a copied library has a CVE, and its code does not show the fix." },
  help: help(["Upgrade the library, or mark the CVE as `notApplicable` in `kenscan.json`, with a reason."]),
  defaultConfiguration: { level: "warning" },
  properties: { tags: ["component"] },
};

export function ruleIdOf({ item, outcome }: Entry): string {
  return [
    outcome === "review" && "review",
    item.detector,
    item.detector === "injection" && item.cwe[0],
    item.strength === UNJUDGED && UNJUDGED,
  ]
    .filter(Boolean)
    .join("/");
}

/** What the flaw is, and how to fix it. A rule's items may be in several languages, so it has the fix in each. */
function explanationOf(entries: readonly Entry[]): { description: string; fix: string; helpUri?: string } {
  const [{ item }] = entries;
  const flawClass = item.detector === "injection" && flawClassOf(item);
  const kind =
    item.strength === UNJUDGED ? "The fine-tuned model did not judge this code" : DESCRIPTIONS[item.detector];
  if (!flawClass) return { description: `${kind}.`, fix: `To fix it, ${fixOf(item).advice}.` };
  const { advice, harm, cwe } = shippedClasses()[flawClass];
  const languages = entries.map((entry) => entry.item.language);
  const examples = fixesIn(flawClass, languages);
  return {
    description: `${kind}. ${harm}.`,
    fix: [`To fix it, ${advice}.\n`, ...examples.map((example) => `- ${example}`)].join("\n"),
    helpUri: `https://cwe.mitre.org/data/definitions/${cwe.replace("CWE-", "")}.html`,
  };
}

/** For the entries that have one id. */
export function ruleOf(entries: readonly Entry[]): object {
  const [{ item, outcome }] = entries;
  const isFinding = outcome === "finding";
  const { description, fix, helpUri } = explanationOf(entries);
  const classes = item.detector === "injection" ? item.cwe.map((cwe) => `external/cwe/${cwe.toLowerCase()}`) : [];
  return {
    id: ruleIdOf(entries[0]),
    shortDescription: { text: isFinding ? titleOf(item) : `To review: ${titleOf(item)}` },
    fullDescription: { text: description },
    help: help([description, ...(isFinding ? [] : [TO_REVIEW]), fix, TO_ACCEPT]),
    helpUri,
    defaultConfiguration: { level: isFinding ? "error" : "note" },
    // With a severity, GitHub would show a review item as a security alert and could block on it.
    properties: isFinding
      ? { tags: ["security", ...classes], "security-severity": SECURITY_SEVERITIES[item.severity ?? "high"] }
      : { tags: ["review"] },
  };
}
