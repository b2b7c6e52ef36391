// Control characters, and the marks that reorder or break a line.
const UNSAFE = /[\p{Cc}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;
// JSON escapes those below the space itself.
const UNSAFE_IN_JSON = /[\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Users' text, made safe to print on one line of a terminal. */
export function plain(text: string): string {
  return text.replace(UNSAFE, unicodeEscape);
}

/** JSON that is also safe to print. It parses to the same value. */
export function plainJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2).replace(UNSAFE_IN_JSON, unicodeEscape)}\n`;
}
