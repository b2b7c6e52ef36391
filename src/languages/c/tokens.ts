import { hashText } from "../../math/hash.js";
import { MAX_TOKENS } from "../../source/limits.js";
import { type Token, type TokenKind, Unjudgeable } from "../../source/unit.js";
import { count } from "../../system/text.js";

function byHash(words: string): Map<number, string> {
  return new Map(words.split(/\s+/).map((word) => [hashText(word), word]));
}

// C++ words that are common variable names in C (new, class, this, template) count as names.
const KEYWORDS = byHash(
  `auto bool break case catch char const constexpr continue default do double else enum extern false float for goto if
  inline int long noexcept nullptr register return short signed sizeof static struct switch throw true typedef typename
  union unsigned using void volatile while`,
);

// Most tokens are a name or one of a few symbols, and a table tells those sooner than a pattern does.
const OTHER = 0;
const LETTER = 1;
const DIGIT = 2;
const LONE_SYMBOL = 3;
const KINDS_OF_ASCII = Uint8Array.from({ length: 0x80 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (/[A-Za-z_$]/.test(character)) return LETTER;
  if (/\d/.test(character)) return DIGIT;
  return /[()[\]{},;~?]/.test(character) ? LONE_SYMBOL : OTHER;
});

const NEWLINE = 0x0a;
const QUOTE = 0x22;
const SLASH = 0x2f;
const BACKSLASH = 0x5c;

const NUMBER = /\.?\d(?:[eEpP][+-]|'\w|[\w.])*/y;
const STRING = /"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"?/y;
const CHARACTER = /'(?:[^'\\\n]|\\.){1,10}'/y;
const RAW_STRING_START = /"([^\s()\\]{0,16})\(/y;
const SYMBOL = /->|\+\+|--|<<=?|>>=?|&&|\|\||::|##|\.\.\.|[-+*/%&|^<>=!]=|[\s\S]/y;
const HEADER_NAME = /<[^>\n]{1,300}>/y;
// In GBK and Shift JIS a character can end in the byte of a backslash, which continues no comment.
const LINE_COMMENT = /.*(?:(?<=[ -~\t]\\)\n.*)*/y;
const CONDITIONAL = /(?:if|ifdef|ifndef|elif|else|endif)\b/y;

function endOf(pattern: RegExp, source: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(source) ? pattern.lastIndex : start;
}

function isSpace(code: number): boolean {
  return code <= 0x20 || (code >= 0x7f && code <= 0xa0) || code >= 0xfeff;
}

function kindOfCharacter(code: number): number {
  if (code < 0x80) return KINDS_OF_ASCII[code];
  return isSpace(code) ? OTHER : LETTER;
}

function nameEnd(source: string, start: number): number {
  let end = start + 1;
  for (; end < source.length; end++) {
    const kind = kindOfCharacter(source.charCodeAt(end));
    if (kind !== LETTER && kind !== DIGIT) break;
  }
  return end;
}

function rawStringEnd(source: string, quote: number): number {
  RAW_STRING_START.lastIndex = quote;
  const opening = RAW_STRING_START.exec(source);
  if (!opening) return quote;
  const closing = source.indexOf(`)${opening[1]}"`, quote);
  if (closing < 0) throw new Unjudgeable("a raw string literal never ends");
  return closing + opening[0].length;
}

/** Some datasets flatten a function to one line. A conditional then ends where its expression cannot go on. */
function flattenedDirectiveEnded(tokens: readonly Token[], next: string, kind: TokenKind): boolean {
  const last = tokens[tokens.length - 1];
  if (tokens[tokens.length - 2]?.text === "#") return last.text === "else" || last.text === "endif";
  const complete = (last.kind !== "symbol" && last.text !== "defined") || last.text === ")";
  return complete && (kind !== "symbol" || next === "#" || next === "{" || next === "}");
}

type OnComment = (start: number, end: number) => void;

/** Its steps are small methods, since V8 compiles a function again each time that a rare branch of it first runs. */
class Tokenizer {
  readonly tokens: Token[] = [];
  readonly #lastCommentEnd: number;
  #at = 0;
  #line = 1;
  #nextNewline: number;
  #startsLine = true;
  #directives = 0;
  /** The number of the one that is being read, or 0. */
  #directive = 0;
  #flattened = false;

  constructor(
    private readonly source: string,
    private readonly onComment?: OnComment,
  ) {
    this.#lastCommentEnd = source.lastIndexOf("*/");
    this.#nextNewline = source.indexOf("\n");
  }

  /** Moves to the next token, and says whether there is one. */
  skipLayout(): boolean {
    const { source } = this;
    for (let at = this.#at; at < source.length; ) {
      const code = source.charCodeAt(at);
      if (code === NEWLINE) {
        this.#startsLine = true;
        this.#directive = 0;
      }
      let end = at;
      if (isSpace(code)) end++;
      else if (code === SLASH) end = this.#commentEnd(at);
      else if (code === BACKSLASH) end += source.startsWith("\n", at + 1) ? 2 : 1;
      if (end === at) {
        this.#at = at;
        return true;
      }
      at = end;
    }
    return false;
  }

  /** `start` itself, if no comment starts there. */
  #commentEnd(start: number): number {
    const { source } = this;
    let end = start;
    if (source.startsWith("//", start)) end = endOf(LINE_COMMENT, source, start);
    else if (source.startsWith("/*", start) && this.#lastCommentEnd > start + 1)
      end = source.indexOf("*/", start + 2) + 2;
    if (end > start) this.onComment?.(start, end);
    return end;
  }

  readToken(): void {
    const { source } = this;
    const at = this.#at;
    const first = kindOfCharacter(source.charCodeAt(at));
    if (first === LONE_SYMBOL) this.#add(source[at], hashText(source, at, at + 1), "symbol", at + 1);
    else if (first === LETTER) this.#readName(nameEnd(source, at));
    else this.#readLiteralOrSymbol(first === DIGIT);
  }

  #readName(end: number): void {
    const { source } = this;
    const word = source.slice(this.#at, end);
    const hash = hashText(source, this.#at, end);
    const keyword = KEYWORDS.get(hash);
    if (keyword !== undefined && keyword === word) this.#add(keyword, hash, "keyword", end);
    else if (end < source.length && source.charCodeAt(end) === QUOTE) this.#readPrefixOfString(word, end);
    else this.#add(word, hash, "name", end);
  }

  #readPrefixOfString(word: string, end: number): void {
    if (/^(?:u8|[uUL])?R$/.test(word)) this.#addUpTo(rawStringEnd(this.source, end), "literal");
    else this.#addUpTo(end, "name");
  }

  #readLiteralOrSymbol(isDigit: boolean): void {
    const { source } = this;
    const at = this.#at;
    const first = source[at];
    const isHeaderName = first === "<" && this.#directive > 0 && this.tokens[this.tokens.length - 1].text === "include";
    let literal: RegExp | undefined;
    if (isDigit || first === ".") literal = NUMBER;
    else if (first === '"') literal = STRING;
    else if (first === "'") literal = CHARACTER;
    else if (isHeaderName) literal = HEADER_NAME;
    const end = literal ? endOf(literal, source, at) : at;
    if (end > at) this.#addUpTo(end, "literal");
    else this.#addUpTo(endOf(SYMBOL, source, at), "symbol");
  }

  #addUpTo(end: number, kind: TokenKind): void {
    let word = this.source.slice(this.#at, end);
    if (kind === "literal" && word.includes("\n")) word = word.replaceAll("\\\n", "").replaceAll("\n", "\\n");
    if (word === "#") this.#noteHashSign(end);
    this.#add(word, hashText(word), kind, end);
  }

  #noteHashSign(end: number): void {
    if (this.#directive && this.#flattened && flattenedDirectiveEnded(this.tokens, "#", "symbol")) this.#directive = 0;
    if (this.#directive || !(this.#startsLine || endOf(CONDITIONAL, this.source, end) > end)) return;
    this.#directive = ++this.#directives;
    this.#flattened = !this.#startsLine;
  }

  #add(text: string, hash: number, kind: TokenKind, end: number): void {
    const { tokens } = this;
    if (this.#flattened && this.#directive && text !== "#" && flattenedDirectiveEnded(tokens, text, kind))
      this.#directive = 0;
    this.#startsLine = false;
    for (; this.#nextNewline >= 0 && this.#nextNewline < this.#at; this.#line++)
      this.#nextNewline = this.source.indexOf("\n", this.#nextNewline + 1);
    this.#at = end;
    if (tokens.push({ text, hash, kind, line: this.#line, directive: this.#directive }) > MAX_TOKENS)
      throw new Unjudgeable(`more than ${count(MAX_TOKENS, "token")}`);
  }
}

/** Splits C or C++ into tokens, dropping comments and layout. Broken code gives tokens too. */
export function tokenize(text: string, onComment?: OnComment): Token[] {
  const tokenizer = new Tokenizer(text.replace(/\r\n?/g, "\n").replace(/[\u2028\u2029]/g, " "), onComment);
  while (tokenizer.skipLayout()) tokenizer.readToken();
  return tokenizer.tokens;
}

/** The token with other text. A spread would give it another hidden class, and slow every loop over tokens. */
export function withText({ kind, line, directive }: Token, text: string): Token {
  return { text, hash: hashText(text), kind, line, directive };
}

const OPENING_BRACE = hashText("{");
const CLOSING_BRACE = hashText("}");

/** Numbers are quicker to compare than strings, and no other symbol has these hashes. */
export function isBrace({ kind, hash }: Token): boolean {
  return (hash === OPENING_BRACE || hash === CLOSING_BRACE) && kind === "symbol";
}
