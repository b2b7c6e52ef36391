import type { Entry } from "../../../flow/ir/code.js";
import { block, logical, operation, UNKNOWN } from "../../common/build.js";
import type { ExpressionReader } from "../expressions/reader.js";
import type { Escaping } from "../page.js";
import { COMPOSITION_TAGS } from "./composition.js";
import { CONTROL_TAGS, valueAt } from "./control.js";
import type { Document, TagRule } from "./document.js";
import type { Token } from "./tokens.js";

/** The tags of Tornado that have a body, which a bare `end` closes. */
const ENDED_BARE = /^(?:apply|block|try|while)$/;
/** Tags that are named so give the start of a URL. */
const GIVES_URL = /url|static|path|link|media|asset/;

function withEscaping(document: Document, tag: Token, escaping: Escaping | null) {
  const outer = document.escaping;
  document.escaping = escaping;
  const body = document.body(tag);
  document.escaping = outer;
  return body;
}

const autoescape: TagRule = (reader, document, tag) => {
  const isOff = reader.accept(/(?:off|false|none)\b/iy);
  const escaping = isOff ? "raw" : reader.accept(/["'](?:js|css|url|html_attr)["']/y) ? null : "escaped";
  if (document.hasTag("endautoescape")) return withEscaping(document, tag, escaping);
  // In Tornado it holds for the rest of the file.
  document.escaping = escaping;
  return UNKNOWN;
};

/** Reads arguments with blanks between them, and the name after `as`. */
function argumentsAt(reader: ExpressionReader): { args: Entry[]; result?: string } {
  const args: Entry[] = [];
  while (!reader.isAtEnd) {
    if (reader.accept("as")) return { args, result: reader.accept(reader.dialect.name) };
    if (!reader.accept(",")) args.push({ name: reader.nameBefore(["="]), value: valueAt(reader) });
  }
  return { args };
}

function hasBody(document: Document, { name }: Token): boolean {
  return document.hasTag(`end${name}`) || (document.hasTag("end") && ENDED_BARE.test(name));
}

/** A tag of the application or of a library. What it prints is escaped, unless its own code says otherwise. */
const otherTag: TagRule = (reader, document, tag) => {
  const { args, result } = argumentsAt(reader);
  const output = reader.engineCall(tag.name, args, tag);
  // As a statement, a call would be taken to change its arguments.
  const own = result ? document.set(tag, result, output) : operation(tag, "markup", output);
  if (!result && GIVES_URL.test(tag.name)) document.page.add("/");
  return hasBody(document, tag) ? block(tag, [own, document.body(tag)]) : own;
};

/** Prints one of its arguments, or names it. */
const oneOf: TagRule = (reader, document, tag) => {
  const { args, result } = argumentsAt(reader);
  const values = args.length ? args.map(({ value }) => value) : [UNKNOWN];
  const chosen = values.reduce((left, right) => logical(tag, "??", left, right));
  return result ? document.set(tag, result, chosen) : document.print(tag, chosen);
};

/** Django's has one argument and no end. */
const translation: TagRule = (reader, document, tag) => {
  if (document.hasTag("endtrans")) return CONTROL_TAGS.with(reader, document, tag);
  const message = valueAt(reader);
  const { result } = argumentsAt(reader);
  return result ? document.set(tag, result, message) : document.print(tag, message);
};

/** Twig's may have its content as an argument, and then has no end. */
const namedBlock: TagRule = (reader, document, tag) => {
  reader.accept(/\S+/y);
  const isShort = !reader.isAtEnd && document.dialect.library === "twig";
  return isShort ? document.print(tag, reader.whole()) : document.body(tag);
};

const filtered: TagRule = (reader, document, tag) =>
  reader.peek(/(?:e|escape|force_?escape|escapejs|urlencode|striptags)\b/y)
    ? withEscaping(document, tag, reader.peek(/escapejs|urlencode/y) ? null : "escaped")
    : otherTag(reader, document, tag);

const TAGS: Record<string, TagRule> = {
  ...CONTROL_TAGS,
  ...COMPOSITION_TAGS,
  autoescape,
  block: namedBlock,
  firstof: oneOf,
  cycle: oneOf,
  trans: translation,
  translate: translation,
  filter: filtered,
  apply: filtered,
  raw: (reader, { page }, tag) => page.print(tag, reader.whole(), "raw"),
  load: () => UNKNOWN,
};

export function ruleFor(name: string): TagRule {
  return Object.hasOwn(TAGS, name) ? TAGS[name] : otherTag;
}
