import { blanked } from "../../system/text.js";

// The grammar lets the markup between `?>` and `<?php` stand anywhere in its tree, even inside an expression, and
// trips on some heredocs. So a file is first rewritten as code alone, with the same lines.

const OPENING_TAG = /<\?(?:php(?![\w])|=|(?!xml|xpacket|mso-))/gi;
const NOTABLE =
  /\?>|\/\*|\/\/|#(?!\[)|['"`]|<<<[ \t]*(['"]?)([a-z_\x80-\uffff][\w\x80-\uffff]*)\1\n|__halt_compiler\b/gi;
const END_OF_LINE_COMMENT = /\n|\?>/g;
const IN_SINGLE_QUOTES = /['\\]/g;
const IN_TEMPLATE = /["`\\]|\{\$/g;
const IN_BRACES = /['"{}]/g;

function find(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

function singleQuoted(text: string): string {
  return `'${text.replace(/['\\]/g, "\\$&")}'`;
}

/** Where the `{$...}` whose inside starts at `from` ends. It may hold strings of its own. */
function endOfBraces(text: string, from: number): number {
  let [at, depth] = [from, 1];
  while (depth > 0) {
    const found = find(IN_BRACES, text, at);
    if (!found) return text.length;
    at = found.index + 1;
    if (found[0] === "{") depth++;
    else if (found[0] === "}") depth--;
    else at = endOfString(text, at, found[0]);
  }
  return at;
}

function endOfString(text: string, from: number, quote: string): number {
  for (let at = from; ; ) {
    const found = find(quote === "'" ? IN_SINGLE_QUOTES : IN_TEMPLATE, text, at);
    if (!found) return text.length;
    at = found.index + found[0].length;
    if (found[0] === quote) return at;
    if (found[0] === "\\") at++;
    if (found[0] === "{$") at = endOfBraces(text, at);
  }
}

/** A heredoc's text, as a string in double quotes. */
function doubleQuoted(text: string): string {
  let [quoted, at] = ["", 0];
  for (let found = find(IN_TEMPLATE, text, at); found; found = find(IN_TEMPLATE, text, at)) {
    const start = found.index;
    const end = found[0] === "{$" ? endOfBraces(text, start + 2) : start + (found[0] === "\\" ? 2 : 1);
    quoted += text.slice(at, start) + (found[0] === '"' ? '\\"' : text.slice(start, end));
    at = end;
  }
  return `"${quoted}${text.slice(at)}"`;
}

class Rewriter {
  readonly pieces: string[] = [];
  #at = 0;
  /** The last character of code, without comments and spaces. */
  #last = ";";

  constructor(private readonly text: string) {}

  #take(end: number): string {
    const taken = this.text.slice(this.#at, end);
    this.#at = end;
    return taken;
  }

  #addCode(code: string): void {
    this.pieces.push(code);
    this.#last = code.trimEnd().at(-1) ?? this.#last;
  }

  /** Reads up to the next opening tag, and says whether there is one. */
  markup(): boolean {
    const tag = find(OPENING_TAG, this.text, this.#at);
    const markup = this.#take(tag?.index ?? this.text.length);
    this.#addCode(markup.trim() ? `echo ${singleQuoted(markup)};` : blanked(markup));
    if (!tag) return false;
    this.#at += tag[0].length;
    if (tag[0] === "<?=") this.#addCode("echo ");
    return true;
  }

  #comment(opening: string): void {
    const { text } = this;
    const closing = opening === "/*" ? text.indexOf("*/", this.#at + 2) : -1;
    const endOfLine = opening === "/*" ? undefined : find(END_OF_LINE_COMMENT, text, this.#at)?.index;
    const comment = this.#take(closing < 0 ? (endOfLine ?? text.length) : closing + 2);
    const hasTags = closing >= 0 && comment.startsWith("/**") && comment.includes("@");
    this.pieces.push(hasTags ? comment : ` ${blanked(comment)}`);
  }

  #heredoc([opening, quote, label]: RegExpExecArray): void {
    const start = this.#at + opening.length;
    const closing = find(new RegExp(`\\n[ \\t]*${label}(?![\\w\\x80-\\uffff])`, "g"), this.text, start - 1);
    if (!closing) {
      this.#addCode(this.#take(this.text.length));
      return;
    }
    const body = this.text.slice(start, closing.index + 1);
    this.#addCode(`\n${quote === "'" ? singleQuoted(body) : doubleQuoted(body)}`);
    this.#at = closing.index + closing[0].length;
  }

  /** Reads up to the next closing tag, and says whether there is one. */
  code(): boolean {
    const { text } = this;
    for (let found = find(NOTABLE, text, this.#at); found; found = find(NOTABLE, text, this.#at)) {
      this.#addCode(this.#take(found.index));
      const [token] = found;
      if (token.startsWith("_")) return false;
      if (token === "?>") {
        this.#at += token.length;
        // The tag ends a statement. None may stand before the first `case` of a `switch`.
        this.#addCode(";:{".includes(this.#last) ? " " : ";");
        return true;
      }
      if (token.startsWith("<<<")) this.#heredoc(found);
      else if ("'\"`".includes(token)) this.#addCode(this.#take(endOfString(text, this.#at + 1, token)));
      else this.#comment(token);
    }
    this.#addCode(this.#take(text.length));
    return false;
  }
}

/** The file with `echo` for its markup, plain strings for its heredocs, and no comments but those with tags. */
export function codeAlone(text: string): string {
  const rewriter = new Rewriter(text);
  while (rewriter.markup() && rewriter.code());
  return `<?php ${rewriter.pieces.join("")}`;
}
