import type { Span } from "../../../source/unit.js";
import { lineBreaksIn } from "../../../system/text.js";
import { type Token, TokenStream } from "./token-stream.js";

export type { Token };

const OPENER = /\{[{%#]/g;
const LANDMARK = /"(?:[^"\\]|\\[\s\S])*"?|'(?:[^'\\]|\\[\s\S])*'?|\{[{%]|%\}|[{}]/g;
const DELIMITER = /\{[{%]|[%}]\}/g;
const TAG_NAME = /^\s*(\w*)/;
const UNREAD = /^(?:raw|verbatim|comment)$/;
/** How many times over a file may be searched for the ends of its strings. */
const MAX_PASSES = 4;

class Tokeniser extends TokenStream {
  #budget: number;
  /** By pattern, its last match, so that no stretch of the file is searched twice. */
  readonly #found = new Map<string, RegExpExecArray | null>();

  constructor(text: string) {
    super(text);
    this.#budget = MAX_PASSES * text.length;
    for (let opener = this.#find(OPENER, 0); opener; opener = this.#find(OPENER, this.position)) {
      this.markup(opener.index);
      if (opener[0] === "{#") this.#comment();
      else this.#tag(opener[0] === "{{" ? "}}" : "%}");
    }
    this.markup(text.length);
  }

  #find(pattern: RegExp, from: number): RegExpExecArray | null {
    const last = this.#found.get(pattern.source);
    if (last === null || (last && last.index >= from)) return last;
    pattern.lastIndex = from;
    const found = pattern.exec(this.text);
    this.#found.set(pattern.source, found);
    return found;
  }

  #comment(): void {
    const end = this.#find(/#\}/g, this.position + 2);
    // To Django, `a{#b` in a style sheet is markup.
    const isComment = end && (/[\s#*-]/.test(this.text[this.position + 2]) || this.#endsOnThisLine(end.index));
    if (isComment) this.take(end.index + 2);
    else this.markup(this.position + 2);
  }

  #endsOnThisLine(end: number): boolean {
    return (this.#find(/\n/g, this.position)?.index ?? end) >= end;
  }

  /** Where the tag ends, with regard to the strings and maps in it. */
  #carefulEnd(closer: string): number | undefined {
    let depth = 0;
    for (let at = this.position + 2; this.#budget > 0; ) {
      LANDMARK.lastIndex = at;
      const mark = LANDMARK.exec(this.text);
      const end = mark ? mark.index + mark[0].length : this.text.length;
      this.#budget -= end - at;
      if (!mark || mark[0] === "{%" || (mark[0] === "{{" && closer === "}}")) break;
      if (depth === 0 && this.text.startsWith(closer, mark.index)) return mark.index;
      if (mark[0].startsWith("{")) depth += mark[0].length;
      if (mark[0] === "}" && --depth < 0) break;
      at = end;
    }
    return undefined;
  }

  #plainEnd(closer: string): number | undefined {
    const next = this.#find(DELIMITER, this.position + 2);
    return next?.[0] === closer ? next.index : undefined;
  }

  #tag(closer: string): void {
    const line = this.line;
    const end = this.#carefulEnd(closer) ?? this.#plainEnd(closer);
    if (end === undefined) {
      const isMeant = /^\{[{%]-? [a-z]/i.test(this.text.slice(this.position, this.position + 5));
      if (isMeant) this.lost.push({ startLine: line, endLine: line });
      this.markup(this.position + 1);
      return;
    }
    const inside = this.take(end + 2)
      .slice(2, -2)
      .replace(/^[-+~]|[-+~]$/g, "");
    // A script's own templates may have JavaScript between the same marks.
    if (closer === "%}" && /^\s*[}=#]|\{$/.test(inside.trimEnd())) return;
    if (closer === "}}") {
      this.tokens.push({ kind: "output", name: "", text: inside, line });
      return;
    }
    const [head, name] = TAG_NAME.exec(inside) as RegExpExecArray;
    const text = inside.slice(head.length);
    // In Tornado, `raw` has an expression and no end.
    const isUnread = UNREAD.test(name) && (name !== "raw" || !text.trim());
    const close = isUnread ? this.#find(new RegExp(`\\{%[-+~]?\\s*end${name}\\b`, "g"), this.position) : null;
    if (!close) this.tokens.push({ kind: "tag", name, text, line: line + lineBreaksIn(head) });
    else if (name === "comment") this.take(close.index);
    else this.markup(close.index);
  }
}

/** `lost` is the tags that are not closed. */
export function tokenise(text: string): { tokens: Token[]; lost: Span[] } {
  const { tokens, lost } = new Tokeniser(text);
  return { tokens, lost };
}
