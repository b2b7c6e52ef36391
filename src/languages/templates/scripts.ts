import { isScriptType } from "../../flow/trace/markup.js";
import { looksMinified } from "../../source/minified.js";
import { blanked } from "../../system/text.js";
import { lowerSource } from "../lower.js";
import type { Reader } from "./template.js";

// An element that is never closed takes the rest of the page, which keeps the search linear.
const TEXT_OR_SCRIPT =
  /<!--[\s\S]*?(?:-->|$)|<textarea[\s>][\s\S]*?(?:<\/textarea|$)|<script(?=[\s>])([^>]*)(?:>|$)([\s\S]*?)(?:<\/script|$)/gi;
const PLACEHOLDER = /\[\{\[|\[%|<[%?]|\{[{%$]|[=:(,] ?(?:[$#]\{|%\(|%\w+%|@)/;
const CDATA_MARKS = /<!\[CDATA\[|\]\]>(?=\s{0,80}$)/g;

/** What the server prints is judged there. To a script it is a constant. */
const OUTPUT = "OUTPUT";

/** The page's inline scripts at their own lines, without the markup around them. */
export function scriptsIn(page: string): string {
  let [scripts, done] = ["", 0];
  for (const { 1: attributes, 2: body, index } of page.matchAll(TEXT_OR_SCRIPT)) {
    if (!body?.trim() || !isScriptType(attributes) || looksMinified("", body)) continue;
    const start = index + "<script>".length + attributes.length;
    scripts += `${blanked(page.slice(done, start))};${body.replace(CDATA_MARKS, "")}`;
    done = start + body.length;
  }
  return scripts;
}

/** A page that no engine fills in runs nothing but its scripts. */
export const readScripts: Reader = async (text, path) => {
  const source = scriptsIn(text);
  const { code, lost } = await lowerSource(path, "javascript", source);
  // Some engine that is not known may fill it in after all.
  return { code, lost: lost.length && PLACEHOLDER.test(source) ? [] : lost, skeleton: "" };
};

// What servers fill in, and their tags that print nothing. Each takes the rest if it is never closed.
const FILLED = /<\?(?:php|=|\s)[\s\S]*?(?:\?>|$)|<%[\s\S]*?(?:%>|$)|\{\{[\s\S]*?(?:\}\}|$)/g;
const SILENT = /<\/?(?:#|\w+:)\w[^<>]*>/g;
const PRINTS = /^(?:<\?=|<%[=:#]|\{|<\?(?:php)?\s+(?:echo|print)\b)/;

/** For a page whose reader has made no skeleton: one by the tags that many engines share. */
export function roughSkeletonOf(page: string): string {
  return page.replace(FILLED, (tag) => (PRINTS.test(tag) ? OUTPUT : "") + blanked(tag)).replace(SILENT, blanked);
}

/** Gathers the markup of a template, with every piece at its own line. */
export class Skeleton {
  text = "";
  #line = 1;

  add(markup: string, line: number): void {
    this.text += "\n".repeat(Math.max(0, line - this.#line)) + markup;
    this.#line = Math.max(line, this.#line) + markup.split("\n").length - 1;
  }

  addOutput(line: number): void {
    this.add(OUTPUT, line);
  }
}
