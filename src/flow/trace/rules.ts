import type { FlawClass } from "../models/vocabulary.js";
import * as is from "./facts.js";
import { type Facts, has } from "./facts.js";

const COMMON = is.SAFE | is.BUILT | is.DECODED | is.DOUBTS;
/** Only a list of allowed characters rules out these too. A slash would not do: code tests for one for many reasons. */
const ONE_NAME = is.NO_BACKTICK | is.NO_PIPE;

/** Whether the data can neither open a tag nor leave an attribute. */
export function isEscapedForText(facts: Facts): boolean {
  return has(facts, is.NO_BRACKET) && (has(facts, is.NO_DOUBLE_QUOTE) || !has(facts, is.IN_QUOTES));
}

const OF_URLS =
  is.NO_SLASH |
  is.NO_DOTS |
  is.ROOTED |
  is.AFTER_BASE |
  is.IN_HOST |
  is.OWN_ADDRESS |
  is.UNFORGEABLE |
  is.CUT |
  is.IN_LANGUAGE;

/** Whether it is a path that follows a host, or one name of a path. */
function staysBehindHost(facts: Facts): boolean {
  if (has(facts, is.ROOTED | is.AFTER_BASE) && !has(facts, is.CUT)) return true;
  const isInPath = has(facts, is.ROOTED) || (has(facts, is.AFTER_BASE) && !has(facts, is.IN_HOST));
  return isInPath && has(facts, is.NO_SLASH);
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
      is.HTML_ESCAPED |
      is.NO_QUOTE |
      ONE_NAME |
      is.NO_ROOT |
      is.IN_QUOTES |
      is.IN_LANGUAGE |
      is.IN_LINK |
      is.IN_SCRIPT |
      is.UNFORGEABLE |
      is.AS_SERVED,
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
  ssrf: {
    relevant: OF_URLS,
    // A slash that is written before the data makes it a path, under whatever base the client has.
    isSafe: (facts) => staysBehindHost(facts) || (has(facts, is.ROOTED | is.IN_HOST) && !has(facts, is.CUT)),
    partial: is.NO_SLASH,
  },
  code: { relevant: is.NO_QUOTE | is.NO_DOUBLE_QUOTE, isSafe: () => false, partial: is.NO_QUOTE | is.NO_DOUBLE_QUOTE },
  xxe: { relevant: is.NO_FACTS, isSafe: () => false, partial: is.NO_FACTS },
  redirect: {
    relevant: OF_URLS,
    isSafe: (facts) =>
      staysBehindHost(facts) ||
      has(facts, is.NO_SLASH | is.NO_DOTS) ||
      (has(facts, is.OWN_ADDRESS) && !(facts & (is.CUT | is.ROOTED))),
    partial: is.NO_SLASH,
  },
};

export function relevantFacts(flawClass: FlawClass): Facts {
  return COMMON | RULES[flawClass].relevant;
}
