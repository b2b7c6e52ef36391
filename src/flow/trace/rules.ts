import type { FlawClass } from "../models/vocabulary.js";
import * as is from "./facts.js";
import { type Facts, has } from "./facts.js";

const COMMON = is.SAFE | is.BUILT | is.DECODED | is.DOUBTS;
/** Too few characters are left to write a script or a URL. */
const ONE_NAME = is.NO_SEMICOLON | is.NO_SLASH;

/** Whether the data can neither open a tag nor leave an attribute. */
export function isEscapedForText(facts: Facts): boolean {
  return has(facts, is.NO_BRACKET) && (has(facts, is.NO_DOUBLE_QUOTE) || !has(facts, is.IN_QUOTES));
}

/** For each class: the facts that bear on it, whether they make data harmless, and those that are a defence which falls short. */
export const RULES: Record<FlawClass, { relevant: Facts; isSafe: (facts: Facts) => boolean; partial: Facts }> = {
  sql: {
    relevant: is.NO_QUOTE | is.NO_DOUBLE_QUOTE | is.NO_SPACE | is.IN_QUOTES | is.IN_LANGUAGE,
    isSafe: (facts) => has(facts, is.NO_QUOTE | is.IN_QUOTES) || has(facts, is.NO_QUOTE | is.NO_SPACE),
    partial: is.NO_QUOTE | is.NO_DOUBLE_QUOTE,
  },
  xss: {
    relevant:
      is.HTML_ESCAPED | is.NO_QUOTE | ONE_NAME | is.NO_ROOT | is.IN_QUOTES | is.IN_LANGUAGE | is.IN_LINK | is.IN_SCRIPT,
    isSafe: (facts) => isEscapedForText(facts) && (!(facts & (is.IN_LINK | is.IN_SCRIPT)) || has(facts, ONE_NAME)),
    partial: is.NO_BRACKET | is.NO_DOUBLE_QUOTE,
  },
  command: {
    relevant: is.NO_SHELL_SYNTAX | is.NO_SPACE | is.NO_OPTION | is.ONE_WORD | is.ARGUMENT | is.IN_SHELL,
    isSafe: (facts) => has(facts, is.NO_SHELL_SYNTAX | is.NO_SPACE) || has(facts, is.ONE_WORD | is.NO_OPTION),
    partial: is.NO_FACTS,
  },
  path: {
    relevant: is.NO_SLASH | is.NO_DOTS | is.NO_ROOT | is.ROOTED | is.NORMALISED | is.UNDER_FOLDER | is.HAS_PREFIX,
    isSafe: (facts) => has(facts, is.NO_SLASH) || has(facts, is.NO_DOTS | is.NO_ROOT),
    partial: is.NO_DOTS,
  },
  deserialization: { relevant: is.NO_FACTS, isSafe: () => false, partial: is.NO_FACTS },
  ssrf: { relevant: is.NO_FACTS, isSafe: () => false, partial: is.NO_FACTS },
  code: { relevant: is.NO_FACTS, isSafe: () => false, partial: is.NO_FACTS },
  xxe: { relevant: is.NO_FACTS, isSafe: () => false, partial: is.NO_FACTS },
  redirect: { relevant: is.NO_FACTS, isSafe: () => false, partial: is.NO_FACTS },
};

export function relevantFacts(flawClass: FlawClass): Facts {
  return COMMON | RULES[flawClass].relevant;
}
