import { hashText } from "../../math/hash.js";
import { MAX_TOKENS } from "../../source/limits.js";
import { type Token, type TokenKind, Unjudgeable } from "../../source/unit.js";
import { count } from "../../system/text.js";

// C++ words that are common variable names in C (new, class, this, template) count as names.
const KEYWORDS = new Set(
  `auto bool break case catch char const constexpr continue default do double else enum extern false float for goto if
  inline int long noexcept nullptr register return short signed sizeof static struct switch throw true typedef typename
  union unsigned using void volatile while`.split(/\s+/),
);

const NAME = /[\w$\u00a1-\ufefe]+/y;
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

/** Splits C or C++ into tokens, dropping comments and layout. Broken code gives tokens too. */
export function tokenize(text: string, onComment?: (start: number, end: number) => void): Token[] {
  const source = text.replace(/\r\n?/g, "\n").replace(/[\u2028\u2029]/g, " ");
  const lastCommentEnd = source.lastIndexOf("*/");
  const tokens: Token[] = [];
  let line = 1;
  let nextNewline = source.indexOf("\n");
  let startsLine = true;
  let directives = 0;
  let directive = 0;
  let flattened = false;

  for (let at = 0, end = 0; at < source.length; at = end) {
    const code = source.charCodeAt(at);
    const first = source[at];
    end = at + 1;
    if (isSpace(code)) {
      if (first === "\n") {
        startsLine = true;
        directive = 0;
      }
      continue;
    }
    if (first === "\\") {
      if (source[end] === "\n") end++;
      continue;
    }
    if (first === "/" && source[end] === "/") {
      end = endOf(LINE_COMMENT, source, at);
      onComment?.(at, end);
      continue;
    }
    if (first === "/" && source[end] === "*" && lastCommentEnd > end) {
      end = source.indexOf("*/", at + 2) + 2;
      onComment?.(at, end);
      continue;
    }

    let kind: TokenKind = "literal";
    if (code >= 0x30 && code <= 0x39) end = endOf(NUMBER, source, at);
    else if (first === '"') end = endOf(STRING, source, at);
    else if ((code >= 0x61 && code <= 0x7a) || (code >= 0x41 && code <= 0x5a) || "_$".includes(first) || code > 0xa0) {
      end = endOf(NAME, source, at);
      if (source[end] === '"' && /^(?:u8|[uUL])?R$/.test(source.slice(at, end))) end = rawStringEnd(source, end);
      else kind = "name";
    } else {
      if (first === "'") end = endOf(CHARACTER, source, at);
      else if (first === ".") end = endOf(NUMBER, source, at);
      else if (first === "<" && directive && tokens.at(-1)?.text === "include") end = endOf(HEADER_NAME, source, at);
      else end = at;
      if (end === at) {
        kind = "symbol";
        end = endOf(SYMBOL, source, at);
      }
    }

    let word = source.slice(at, end);
    if (kind === "name" && KEYWORDS.has(word)) kind = "keyword";
    else if (kind === "literal" && word.includes("\n")) word = word.replaceAll("\\\n", "").replaceAll("\n", "\\n");

    if (directive && flattened && flattenedDirectiveEnded(tokens, word, kind)) directive = 0;
    if (word === "#" && !directive && (startsLine || endOf(CONDITIONAL, source, end) > end)) {
      directive = ++directives;
      flattened = !startsLine;
    }
    startsLine = false;
    for (; nextNewline >= 0 && nextNewline < at; line++) nextNewline = source.indexOf("\n", nextNewline + 1);
    if (tokens.push({ text: word, hash: hashText(word), kind, line, directive }) > MAX_TOKENS) {
      throw new Unjudgeable(`more than ${count(MAX_TOKENS, "token")}`);
    }
  }
  return tokens;
}
