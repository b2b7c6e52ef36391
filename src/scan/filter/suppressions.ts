import type { DecidedItem } from "../../detectors/detector.js";
import { webLanguageOf } from "../../source/languages.js";
import type { LinesOf } from "../../source/sources.js";
import { mayBeTemplate } from "../../source/templates.js";
import { holds, type Span } from "../../source/unit.js";
import type { Suppression } from "../result.js";

const WORD = "kenscan-ignore";
const MAX_LINE_LENGTH = 2_000;
const OPENING = /\/[/*]|#|^\s*\*/.source;
// As in `<!--`, `<%--`, `<%#`, `<#--`, `{{!`, `{{--`, `{#`, `{*`, `@*` and Pug's `//-`.
const OPENING_IN_PAGE = `<(?:!|#|%)--|<%#|\\{\\{(?:~?!(?:--)?|--)|\\{#-?|[{@]\\*|//-|${OPENING}`;
const COMMENT = "\\s*kenscan-ignore\\b(.*)";
// Strings are matched so that they are passed over. In a page, an apostrophe after a letter is prose.
const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`/.source;

const IN_CODE = {
  stringOrComment: new RegExp(`${STRING}|(?:${OPENING})${COMMENT}`, "g"),
  closing: /\*\//,
  atStart: /^\s*(?:\/[/*]|[#*])/,
};
const IN_PAGE = {
  stringOrComment: new RegExp(`(?<![\\p{L}\\d])(?:${STRING})|(?:${OPENING_IN_PAGE})${COMMENT}`, "gu"),
  closing: /--(?:%?>|~?\}\})|-?#\}|\*[/}@]|[%?]>|~?\}\}/,
  atStart: new RegExp(`^\\s*(?:<\\?php|<%|\\{\\{-?|\\{)?\\s*(?:${OPENING_IN_PAGE})`),
};

function syntaxOf(path: string): typeof IN_CODE {
  return mayBeTemplate(path) || ["template", "php"].includes(webLanguageOf(path) ?? "") ? IN_PAGE : IN_CODE;
}

/** The kenscan-ignore comments of a file. One without a reason is none, and neither is text inside a string. */
export function suppressionsIn(path: string, lines: readonly string[]): Suppression[] {
  return lines.flatMap((text, index) => {
    if (text.length > MAX_LINE_LENGTH || !text.includes(WORD)) return [];
    const { stringOrComment, closing } = syntaxOf(path);
    const rest = [...text.matchAll(stringOrComment)].at(-1)?.[1] ?? "";
    const reason = rest
      .split(closing)[0]
      .replace(/^[\s:-]+/, "")
      .trimEnd();
    return /[\p{L}\d]/u.test(reason) ? { path, line: index + 1, reason } : [];
  });
}

/** Those on the lines of the span, or on a line of their own just above. */
export function suppressionsAt(span: Span, path: string, lines: readonly string[]): Suppression[] {
  const isAbove = (line: number) => line === span.startLine - 1 && syntaxOf(path).atStart.test(lines[line - 1]);
  const first = Math.max(span.startLine - 2, 0);
  return suppressionsIn(path, lines.slice(first, span.endLine))
    .map((one) => ({ ...one, line: one.line + first }))
    .filter(({ line }) => holds(span, line) || isAbove(line));
}

/** The comments that cover an item. For a whole function's item, they may be anywhere in the function. */
export function suppressionsOf({ item, unit }: DecidedItem, linesOf: LinesOf): Suppression[] {
  return suppressionsAt(item.detector === "injection" ? item : unit, item.path, linesOf(item.path));
}

export function placeOf({ path, line }: Suppression): string {
  return `${line} ${path}`;
}
