import type { Conventions } from "../../flow/link/conventions.js";

export const CONSTRUCTOR = "__construct";
export const MISSING_FIELD = "__get";

const POSIX_CLASSES: Record<string, string> = {
  alnum: "a-zA-Z\\d",
  alpha: "a-zA-Z",
  digit: "\\d",
  xdigit: "\\da-fA-F",
  space: "\\s",
};

/** A pattern of `preg_match` has delimiters and flags. One of `ereg` has neither. */
function patternIn(text: string): { source: string; flags: string } {
  const opening = /^[^\w\s\\^[(.]/.exec(text)?.[0];
  const end = opening ? text.lastIndexOf(opening === "{" ? "}" : opening) : -1;
  const [source, flags] = end > 0 ? [text.slice(1, end), text.slice(end + 1)] : [text, ""];
  return { source: source.replace(/\[:(\w+):\]/g, (all, name) => POSIX_CLASSES[name] ?? all), flags: `${flags}g` };
}

export const phpConventions: Conventions = {
  constructorName: CONSTRUCTOR,
  libraryIn: /^[A-Za-z\d]+(?:\.\w+(?=\.))?/,
  callMethod: "__invoke",
  missingMethod: "__call",
  missingField: MISSING_FIELD,
  makesUpFields: true,
  joinsOnlyText: true,
  filesAreTemplates: true,
  sharesGlobals: true,
  wrapsQueries: true,
  patternIn,
};
