import { isScriptType } from "../../flow/trace/markup.js";
import { looksMinified } from "../../source/minified.js";
import { block } from "../common/build.js";
import { lowerSource } from "../lower.js";
import type { Lowered, Reader } from "./template.js";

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

/**
 * Adds a template's inline scripts to its code. `page` is its markup, with a name in place of each output. A script
 * may be whole only once the engine has run, so what does not parse is not named.
 */
export async function withScripts({ code, lost }: Lowered, path: string, page: string): Promise<Lowered> {
  const source = scriptsIn(page);
  if (!source) return { code, lost };
  const { scope, body } = (await lowerSource(path, "javascript", source)).code;
  const endLine = source.split("\n").length;
  const facts = {
    name: null,
    className: null,
    startLine: 1,
    endLine,
    isNested: true,
    isPublic: false,
    isScripts: true,
  };
  const scripts = { facts, scope, parameters: [], annotations: [], body };
  return { code: { ...code, body: block(code.body, [code.body, { kind: "function", code: scripts, line: 1 }]) }, lost };
}

/** Gathers the markup of a template for `withScripts`, with every piece at its own line. */
export class Skeleton {
  text = "";
  #line = 1;

  add(markup: string, line: number): void {
    this.text += "\n".repeat(Math.max(0, line - this.#line)) + markup;
    this.#line = Math.max(line, this.#line) + markup.split("\n").length - 1;
  }

  addOutput(line: number): void {
    this.add("OUTPUT", line);
  }
}
