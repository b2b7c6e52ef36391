import type { Span } from "../../../source/unit.js";
import { lineBreaksIn } from "../../../system/text.js";
import { TokenStream } from "../jinja/token-stream.js";
import type { Token } from "../jinja/tokens.js";

/** The delimiters that applications set, the usual pair last. */
const DELIMITERS = ["<!--{ }-->", "<{ }>", "[{ }]", "{{ }}", "{% %}", "<% %>", "[% %]", "{ }"].map((pair) =>
  pair.split(" "),
);
const TAG_START = /\s*[$/*#"'(!\w-]/y;
const STRING = String.raw`"(?:[^"\\]|\\[\s\S])*"?|'(?:[^'\\]|\\[\s\S])*'?`;
/** A name that is followed by a bracket, `::` or a modifier begins an expression. */
const TAG_NAME = /^\s*(\/?)([a-z_]\w*)(?![\w(|\\]|::)/i;
const ELSE = /^(?:foreach|section|for)else$/;
/** A template in which this many tags have no end is not searched for the ends of any more. */
const MAX_UNCLOSED = 20;

function patternOf(delimiter: string): string {
  return delimiter.replace(/./g, "\\$&");
}

/** The pair that encloses nearly all of the template's variables and closing tags. */
function delimitersOf(text: string): string[] {
  const counts = DELIMITERS.map(([open]) => {
    const blanks = open === "{" ? "" : " ?";
    return (
      text.match(new RegExp(String.raw`${patternOf(open)}${blanks}(?:\$\w|/[a-z]|include\b|\*)`, "g"))?.length ?? 0
    );
  });
  const most = Math.max(1, ...counts);
  return DELIMITERS.find((_, at) => counts[at] >= 0.9 * most) ?? ["{", "}"];
}

function tokenOf(inside: string, line: number): Token {
  const written = inside.replace(/^(\s*)else\s+if\b/, "$1elseif");
  const [head, slash, name] = TAG_NAME.exec(written.replace(/^(\s*(?:if|elseif|while))\(/, "$1 ")) ?? [];
  if (head === undefined) return { kind: "tag", name: "print", text: inside, line };
  const known = slash ? `end${name}` : ELSE.test(name) ? "else" : name;
  return { kind: "tag", name: known.toLowerCase(), text: written.slice(head.length), line: line + lineBreaksIn(head) };
}

class Tokeniser extends TokenStream {
  #unclosed = 0;
  readonly #open: string;
  readonly #close: string;
  readonly #landmark: RegExp;

  constructor(text: string) {
    super(text);
    [this.#open, this.#close] = delimitersOf(text);
    this.#landmark = new RegExp(`${STRING}|${patternOf(this.#open)}|${patternOf(this.#close)}`, "g");
    for (let at = text.indexOf(this.#open); at >= 0; at = text.indexOf(this.#open, this.position)) {
      this.markup(at);
      if (!this.#tag()) this.markup(at + this.#open.length);
    }
    this.markup(text.length);
  }

  /** Where the tag ends, with regard to the strings and tags in it. */
  #endOfTag(start: number): number {
    if (this.text[start] === "*") {
      const star = this.text.indexOf(`*${this.#close}`, start);
      return star < 0 ? -1 : star + 1;
    }
    let depth = 1;
    this.#landmark.lastIndex = start;
    for (let mark = this.#landmark.exec(this.text); mark; mark = this.#landmark.exec(this.text)) {
      if (mark[0] === this.#open) depth++;
      if (mark[0] === this.#close && --depth === 0) return mark.index;
    }
    return -1;
  }

  /** Reads what begins at a delimiter, and says whether that is a tag. */
  #tag(): boolean {
    const [start, line] = [this.position + this.#open.length, this.line];
    TAG_START.lastIndex = start;
    // A brace with a blank after it belongs to a script or a style sheet.
    if ((this.#open === "{" && /\s/.test(this.text[start] ?? "")) || !TAG_START.test(this.text)) return false;
    const end = this.#unclosed < MAX_UNCLOSED ? this.#endOfTag(start) : -1;
    if (end < 0) {
      this.#unclosed++;
      this.lost.push({ startLine: line, endLine: line });
      return false;
    }
    const inside = this.take(end + this.#close.length).slice(this.#open.length, -this.#close.length);
    if (inside.startsWith("*")) return true;
    const token = tokenOf(inside, line);
    if (token.name === "literal") this.markup(this.#endOfBlock("literal"));
    else if (token.name === "php") this.#code();
    else if (/^[lr]delim$/.test(token.name))
      this.tokens.push({ kind: "markup", name: "", text: token.name === "ldelim" ? "{" : "}", line });
    else this.tokens.push(token);
    return true;
  }

  #endOfBlock(name: string): number {
    const closing = new RegExp(String.raw`${patternOf(this.#open)}\s?/${name}\b`, "g");
    closing.lastIndex = this.position;
    return closing.exec(this.text)?.index ?? this.text.length;
  }

  /** The PHP that Smarty 2 allowed in a template is not read. */
  #code(): void {
    const startLine = this.line;
    this.take(this.#endOfBlock("php"));
    this.lost.push({ startLine, endLine: this.line });
  }
}

/** Every tag is of the kind `tag`: `{$a}` has the name `print`, and `{/if}` the name `endif`. */
export function tokenise(text: string): { tokens: Token[]; lost: Span[] } {
  const { tokens, lost } = new Tokeniser(text);
  return { tokens, lost };
}
