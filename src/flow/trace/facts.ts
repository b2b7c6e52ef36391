/** What has happened to data on its way, as bits. */
export type Facts = number;

export const NO_FACTS: Facts = 0;
export const ANY_FACT: Facts = ~NO_FACTS;

// It is known to lack something.
export const NO_BRACKET = 1 << 0;
export const NO_DOUBLE_QUOTE = 1 << 1;
export const NO_QUOTE = 1 << 2;
export const NO_SLASH = 1 << 3;
export const NO_SPACE = 1 << 4;
export const NO_SEMICOLON = 1 << 5;
export const NO_PIPE = 1 << 6;
export const NO_AMPERSAND = 1 << 7;
export const NO_DOLLAR = 1 << 8;
export const NO_BACKTICK = 1 << 9;
export const NO_DOTS = 1 << 10;
/** It cannot make a path absolute, or be taken for an option. */
export const NO_ROOT = 1 << 11;
export const NO_OPTION = 1 << 12;
export const SAFE = 1 << 13;
/** It is quoted for a shell. */
export const ONE_WORD = 1 << 14;

// What is known of it as a path.
export const ROOTED = 1 << 15;
export const NORMALISED = 1 << 16;
/** It begins with some folder, by whole names or only as text. Either says nothing unless it was normalised first. */
export const UNDER_FOLDER = 1 << 17;
export const HAS_PREFIX = 1 << 18;

// Where it has been put.
export const BUILT = 1 << 19;
export const IN_LANGUAGE = 1 << 20;
export const IN_QUOTES = 1 << 21;
export const ARGUMENT = 1 << 22;
export const IN_SHELL = 1 << 23;
export const DECODED = 1 << 24;
/** Escaping HTML may fall short at the start of a link or in a script's string, and is no defence in its code. */
export const IN_LINK = 1 << 29;
export const IN_SCRIPT = 1 << 30;

// Reasons for doubt. None of them removes a flow.
export const UNKNOWN_CALL = 1 << 25;
export const CHECKED = 1 << 26;
export const GUESSED_CALL = 1 << 27;
export const SHARED_FIELD = 1 << 28;

// What is known of it in a URL. Each class has facts of its own, so these share the bits of other classes.
/** It follows a host, or a base that is not written out. */
export const AFTER_BASE = ARGUMENT;
/** It stands where it can begin a host's name, or go on with one. */
export const IN_HOST = IN_SHELL;
/** It is the address that the request came to, or its host. */
export const OWN_ADDRESS = UNDER_FOLDER;
/** It is a header or a cookie, which a link cannot set. */
export const UNFORGEABLE = HAS_PREFIX;
/** A piece was cut from it, which may begin anywhere. */
export const CUT = IN_SCRIPT;

// What is known of it in a page.
/** It is a whole answer of the page's server, which is markup that the server has made. */
export const AS_SERVED = UNDER_FOLDER;

export const HAZARDS: readonly [character: string, lacking: Facts][] = [
  ["<", NO_BRACKET],
  ['"', NO_DOUBLE_QUOTE],
  ["'", NO_QUOTE],
  ["/", NO_SLASH | NO_ROOT],
  [" ", NO_SPACE],
  [";", NO_SEMICOLON],
  ["|", NO_PIPE],
  ["&", NO_AMPERSAND],
  ["$", NO_DOLLAR],
  ["`", NO_BACKTICK],
  [".", NO_DOTS],
  ["-", NO_OPTION],
];

export const HTML_ESCAPED = NO_BRACKET | NO_DOUBLE_QUOTE;
export const NO_SHELL_SYNTAX = NO_SEMICOLON | NO_PIPE | NO_AMPERSAND | NO_DOLLAR | NO_BACKTICK;
/** It is one of a few known values. */
export const KNOWN = (1 << 15) - 1;
/** Whether a test looked for something dangerous. That a value is empty, or how it begins, is asked for many reasons. */
export function isScrutiny(facts: Facts): boolean {
  return facts !== KNOWN && (facts & ~(NO_ROOT | NO_OPTION | HAS_PREFIX | UNDER_FOLDER)) !== 0;
}

export const DOUBTS = UNKNOWN_CALL | CHECKED | GUESSED_CALL | SHARED_FIELD;
/** These make a flow worse. All the others make it less of a worry. */
const AGGRAVATING = BUILT | IN_LANGUAGE | IN_QUOTES | IN_SHELL | DECODED | IN_LINK | IN_SCRIPT;
const UNDONE_BY_DECODING = (1 << 19) - 1;

export function has(facts: Facts, wanted: Facts): boolean {
  return (facts & wanted) === wanted;
}

export function lacking(isGone: (character: string) => boolean): Facts {
  return HAZARDS.reduce((facts, [character, bit]) => (isGone(character) ? facts | bit : facts), NO_FACTS);
}

/** The facts after `first` and then `second` have happened. */
export function inSequence(first: Facts, second: Facts): Facts {
  const kept = second & DECODED ? first & ~UNDONE_BY_DECODING : first;
  // Markup that is escaped is text, and data that follows other text does not start a link.
  let facts =
    (second & NO_BRACKET ? kept & ~IN_LINK & ~IN_SCRIPT : kept) | (kept & NO_ROOT ? second & ~IN_LINK : second);
  if (kept & NORMALISED && second & UNDER_FOLDER) facts |= SAFE;
  // "/srv/app" is also a prefix of "/srv/app-secrets".
  if (kept & NORMALISED && second & HAS_PREFIX) facts |= CHECKED;
  // Nothing lies above the root, until the path is put below another.
  const isPutBelow = has(second, BUILT | NO_ROOT) && !(second & ROOTED);
  if (kept & ROOTED && second & NORMALISED && !isPutBelow) facts |= NO_DOTS;
  return facts;
}

/** None, one, or several. */
function doubtsIn(facts: Facts): number {
  const doubts = facts & DOUBTS;
  return doubts & (doubts - 1) ? 2 : Math.sign(doubts);
}

/** Whether a flow with `a` is at least as much of a worry as one with `b`. */
export function isNoBetter(a: Facts, b: Facts): boolean {
  if (b & SAFE) return true;
  return (a & ~b & ~AGGRAVATING & ~DOUBTS) === 0 && (b & ~a & AGGRAVATING) === 0 && doubtsIn(a) <= doubtsIn(b);
}
