import type { ClassFacts } from "../models/schema.js";
import { isOutside, type Trust } from "../models/vocabulary.js";
import { NONE } from "../summarise/summary.js";
import * as is from "./facts.js";
import { type Facts, has } from "./facts.js";
import { type Arrival, stepsOf } from "./flow.js";
import { isEscapedForText, RULES } from "./rules.js";
import type { Sink } from "./sinks.js";
import { isOfUrls } from "./urls.js";

/** Why a flow that is not known to be safe may yet be. */
export type Doubt =
  | "unknown call"
  | "check"
  | "guessed call"
  | "guessed role"
  | "shared field"
  | "argument"
  | "weak sink"
  | "no sink"
  | "base"
  | "slash"
  | "header"
  | "setup"
  | "saved"
  | "clean-up"
  | "shared sink"
  | "bundled"
  | "setting"
  | "fixed name"
  | "unused"
  | "client"
  | "release";

const TRUST_WEIGHTS: Record<Trust, number> = {
  remote: 1,
  archive: 0.95,
  library: 0.5,
  stored: 0.35,
  open: 0.3,
  local: 0.15,
};

/** These order the items. They are judgements, and no probabilities. */
export const DOUBT_WEIGHTS: Record<Doubt, number> = {
  check: 0.8,
  "guessed call": 0.75,
  "guessed role": 0.55,
  argument: 0.7,
  "unknown call": 0.6,
  "shared field": 0.6,
  "no sink": 0.5,
  "weak sink": 0.4,
  slash: 0.6,
  saved: 0.6,
  release: 0.7,
  setup: 0.5,
  base: 0.4,
  header: 0.4,
  "clean-up": 0.4,
  "shared sink": 0.8,
  bundled: 0.5,
  setting: 0.6,
  "fixed name": 0.7,
  unused: 0.8,
  client: 0.8,
};

/** The program gets the data as one of its arguments, and no shell reads it. */
function isPlainArgument(sink: Sink, facts: Facts): boolean {
  const isListed = Boolean(sink.argv) && has(facts, is.ARGUMENT) && !has(facts, is.IN_SHELL);
  return isListed || has(facts, is.ONE_WORD) || has(facts, is.NO_SHELL_SYNTAX);
}

export function isHarmless(sink: Sink, { facts }: Arrival): boolean {
  if (has(facts, is.SAFE) || RULES[sink.flawClass].isSafe(facts)) return true;
  return isPlainArgument(sink, facts) && has(facts, is.NO_OPTION);
}

function isUsedSo(use: ClassFacts["sources"][Trust], facts: Facts): boolean {
  if (use === "direct") return has(facts, is.BUILT) && !has(facts, is.SHARED_FIELD);
  if (use === "checked") return has(facts, is.CHECKED) && !has(facts, is.SHARED_FIELD);
  return use === "always" || (use === "built" && has(facts, is.BUILT));
}

/** What a page does with its own links, and with the markup that its server sends, is judged where the server writes them. */
function isOwnToPage(sink: Sink, facts: Facts): boolean {
  if (sink.review && sink.in === "link" && has(facts, is.NO_ROOT)) return true;
  return has(facts, is.AS_SERVED) && !(facts & (is.BUILT | is.UNKNOWN_CALL));
}

/** Whether data of this kind, used in this way, is what the class is about. */
export function counts(sink: Sink, { trust, facts, entry }: Arrival, ofClass: ClassFacts): boolean {
  if (entry === NONE) return false;
  if (sink.needsText && !has(facts, is.IN_LANGUAGE)) return false;
  if (sink.kind === "check") return trust !== "open";
  // The call is the flaw, whatever kinds of data count for the class.
  if (sink.itself && sink.note && !sink.operands.length) return true;
  if (sink.kind === "built") return ofClass.builtText.includes(trust);
  // What an unknown function makes of the data is more often a response object than text.
  if (sink.kind === "returned" && has(facts, is.UNKNOWN_CALL) && !has(facts, is.IN_LANGUAGE)) return false;
  if (!isOutside(trust)) {
    if (trust === "open" && sink.needsSource) return false;
    // Every page has links to what is stored.
    if (sink.flawClass === "xss" && isEscapedForText(facts)) return false;
    if (sink.flawClass === "xss" && trust === "stored" && isOwnToPage(sink, facts)) return false;
    if (sink.review && (!sink.raw || trust === "open")) return false;
    if (isPlainArgument(sink, facts) && (trust !== "library" || facts & is.DOUBTS)) return false;
  }
  if (trust === "open" && sink.raw) return true;
  if (trust === "open" && facts & is.DOUBTS) return Boolean(ofClass.unknownData) && has(facts, is.IN_LANGUAGE);
  return isUsedSo(ofClass.sources[trust], facts);
}

function isPartlyDefended({ flawClass }: Sink, facts: Facts): boolean {
  // Escaping HTML does nothing for a script, but what also takes out quotes may have been written for one.
  if (flawClass === "xss" && has(facts, is.IN_SCRIPT | is.HTML_ESCAPED)) return has(facts, is.NO_QUOTE);
  return (facts & RULES[flawClass].partial) !== 0;
}

export function doubtsAbout(sink: Sink, { facts, trail }: Arrival): Doubt[] {
  const isUrl = isOfUrls(sink.flawClass);
  const wasSaved = () => stepsOf(trail).some(({ role }) => role === "loaded");
  const isHeader = isUrl
    ? facts & (is.OWN_ADDRESS | is.UNFORGEABLE)
    : sink.flawClass === "xss" && facts & is.UNFORGEABLE;
  const reasons: [Doubt, unknown][] = [
    ["unknown call", facts & is.UNKNOWN_CALL],
    ["check", sink.kind === "check" || facts & is.CHECKED || isPartlyDefended(sink, facts)],
    ["guessed call", facts & is.GUESSED_CALL],
    ["guessed role", sink.guesses],
    ["shared field", facts & is.SHARED_FIELD],
    ["argument", isPlainArgument(sink, facts)],
    [sink.flawClass === "xxe" ? "release" : "weak sink", sink.review],
    ["no sink", sink.kind === "built"],
    ["base", isUrl && has(facts, is.AFTER_BASE) && !has(facts, is.IN_HOST)],
    ["slash", isUrl && has(facts, is.ROOTED) && !has(facts, is.IN_HOST)],
    // An attacker's own headers may be anything, and a database takes them to the victim.
    ["header", isHeader && (isUrl || !wasSaved())],
    ["saved", isUrl && wasSaved()],
    ["setup", sink.mayBeSetUp],
  ];
  return reasons.filter(([, holds]) => holds).map(([doubt]) => doubt);
}

export function rankOf(flow: Arrival, doubts: readonly Doubt[]): number {
  const weight = doubts.reduce((product, doubt) => product * DOUBT_WEIGHTS[doubt], TRUST_WEIGHTS[flow.trust]);
  return has(flow.facts, is.BUILT) ? weight : 0.9 * weight;
}
