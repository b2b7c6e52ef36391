import { isScriptType } from "../../flow/trace/markup.js";
import { looksMinified } from "../../source/minified.js";
import { lowerSource } from "../lower.js";
import type { Reader } from "./template.js";

// An element that is never closed takes the rest of the page, which keeps the search linear.
const COMMENT_OR_SCRIPT = /<!--[\s\S]*?(?:-->|$)|<script(?=[\s>])([^>]*)(?:>|$)([\s\S]*?)(?:<\/script|$)/gi;

function blanked(text: string): string {
  return text.replace(/[^\n]+/g, "");
}

/** The page's inline scripts at their own lines, without the markup around them. */
export function scriptsIn(page: string): string {
  let [scripts, done] = ["", 0];
  for (const { 1: attributes, 2: body, index } of page.matchAll(COMMENT_OR_SCRIPT)) {
    if (!body?.trim() || !isScriptType(attributes) || looksMinified("", body)) continue;
    const start = index + "<script>".length + attributes.length;
    scripts += `${blanked(page.slice(done, start))};${body}`;
    done = start + body.length;
  }
  return scripts;
}

/** A page that no engine fills in runs nothing but its scripts. */
export const readScripts: Reader = (text, path) => lowerSource(path, "javascript", scriptsIn(text));
