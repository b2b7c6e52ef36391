import type { Span } from "../../../source/unit.js";
import { endOfBraces } from "../braces.js";
import { type Token, TokenStream } from "./token-stream.js";

// Mako says what Jinja says in other words, so its syntax is made into the same tokens.

const OPENER = /\$\{|<%doc>|<%text>|<\/?%[a-z][\w:]*|<%!?|^[ \t]*(?:%(?![%>])|##)/gm;
const REST_OF_TAG = /(?:"[^"]*"|'[^']*'|[^>"'<])*>/y;
const ATTRIBUTE = /\b(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
const ASSIGNMENT = /^[ \t]*\w+(?:, ?\w+)* *=(?!=)/;
const FILTERS = /(?<!\|)\|([\s\w,.]+)$/;
const CLOSERS: Record<string, string> = { "<%doc>": "</%doc>", "<%text>": "</%text>", "<%": "%>", "<%!": "%>" };

type Tag = [name: string, text: string];

/** `x | n, trim` as `(x)|safe|trim`. */
function withFilters(expression: string): string {
  const filters = FILTERS.exec(expression);
  if (!filters) return expression;
  const names = filters[1].split(",").map((name) => name.trim().replace(/.*\./, ""));
  const others = names.filter((name) => name !== "n").map((name) => `|${name}`);
  return `(${expression.slice(0, filters.index)})${others.join("")}${names.includes("n") ? "|safe" : ""}`;
}

function tagsFor(name: string, written: string): Tag[] {
  const attributes = new Map(
    [...written.matchAll(ATTRIBUTE)].map(([, key, double, single]) => [key, double ?? single]),
  );
  const file = JSON.stringify(attributes.get("file")?.replace(/^[\w.]+:/, "") ?? "");
  if (name === "inherit") return [["extends", file]];
  if (name === "include") return [["include", `${file} with ${attributes.get("args") ?? ""}`]];
  if (name === "page" && /\bh\b/.test(attributes.get("expression_filter") ?? "")) return [["autoescape", "true"]];
  if (name === "def" && !written.endsWith("/>")) return [["macro", attributes.get("name") ?? ""]];
  if (name !== "namespace") return [];
  const imported = attributes.get("import");
  return [imported ? ["from", `${file} import ${imported}`] : ["import", `${file} as ${attributes.get("name")}`]];
}

/** Where what `opener` begins at `start` has its last character. -1 if it has none. */
function endOf(text: string, opener: string, start: number): number {
  if (opener === "${") return endOfBraces(text, start + 1);
  const closer = CLOSERS[opener];
  if (closer) {
    const at = text.indexOf(closer, start);
    return at < 0 ? at : at + closer.length - 1;
  }
  const rest = opener.startsWith("<") ? REST_OF_TAG : /(?:\\\n|.)*/y;
  rest.lastIndex = start + opener.length;
  return rest.test(text) ? rest.lastIndex - 1 : -1;
}

function tokensFor(opener: string, inside: string, line: number): Token[] {
  const tag = ([name, text]: Tag, offset = 0): Token => ({ kind: "tag", name, text, line: line + offset });
  if (opener === "${") return [{ kind: "output", name: "", text: withFilters(inside.slice(0, -1)), line }];
  if (opener === "</%def") return [tag(["endmacro", ""])];
  if (/^<%[a-z][\w:]*$/.test(opener)) return tagsFor(opener.slice(2), inside).map((one) => tag(one));
  // Of a block of Python, the assignments are read. Any of them may be the one that runs.
  if (opener === "<%")
    return inside
      .slice(0, -2)
      .split("\n")
      .flatMap((code, at) =>
        ASSIGNMENT.test(code) ? [tag(["if", "maybe()"]), tag(["set", code], at), tag(["endif", ""])] : [],
      );
  if (opener.trim() !== "%") return [];
  const [head, name] = /^\s*(\w*)/.exec(inside) as RegExpExecArray;
  return [
    tag([
      name,
      inside
        .slice(head.length)
        .replaceAll("\\\n", "\n")
        .replace(/:\s*(?:#[^"']{0,200})?$/, ""),
    ]),
  ];
}

class Tokeniser extends TokenStream {
  constructor(text: string) {
    super(text);
    const pattern = new RegExp(OPENER);
    for (let opener = pattern.exec(text); opener; opener = pattern.exec(text)) {
      this.markup(opener.index);
      const { line } = this;
      const end = endOf(text, opener[0], opener.index);
      if (end < 0) {
        this.lost.push({ startLine: line, endLine: text.trimEnd().split("\n").length });
        return;
      }
      const inside = this.take(end + 1).slice(opener[0].length);
      for (const token of tokensFor(opener[0], inside, line)) this.tokens.push(token);
      pattern.lastIndex = this.position;
    }
    this.markup(text.length);
  }
}

export function tokeniseMako(text: string): { tokens: Token[]; lost: Span[] } {
  return new Tokeniser(text);
}
