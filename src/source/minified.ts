const BUNDLE_NAME = /[.-]bundle\.[cm]?js$/i;
const LONG_LINE = 1_000;
// Some minifiers break their lines at 500 characters.
const LONG_LINE_IN_BUNDLE = 300;
const MIN_LONG_LINES = 5;

// A quote that is never closed takes the rest of its line, which keeps the search linear.
const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"?|'[^'\\]*(?:\\.[^'\\]*)*'?/g;
const BASE64_OR_WORDLESS = /[\w+/=]{200,}|[^a-z]{200,}/gi;

export function isNamedMinified(path: string): boolean {
  return /[.-]min\.(?:[cm]?js|css)$/i.test(path);
}

/** Written code has long lines too, but they hold data: a data URI, a source map, a table of numbers. */
function lengthOfCode(line: string): number {
  return line.replace(BASE64_OR_WORDLESS, "").replace(STRING, '""').length;
}

/** Whether a script has most of its code in very long lines. */
export function looksMinified(path: string, text: string): boolean {
  const limit = BUNDLE_NAME.test(path) ? LONG_LINE_IN_BUNDLE : LONG_LINE;
  let [inLong, inShort] = [0, 0];
  for (const line of text.split(/[\r\n]/)) {
    if (line.length > limit) inLong += lengthOfCode(line);
    else inShort += line.length;
  }
  return inLong > Math.max(inShort, MIN_LONG_LINES * limit);
}
