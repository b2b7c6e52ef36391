import type { MarkupPlace } from "../models/vocabulary.js";
import { type Facts, IN_LINK, IN_QUOTES, IN_SCRIPT, NO_FACTS } from "./facts.js";

// Where in a page a value lands, judged by the markup before it.

const STAND_IN = "x";
const MAX_KEPT = 200;
const TAG_OR_COMMENT = /<(?:!--|[a-z][\w:.-]*)/gi;
const IN_TAG = /([\w:@.-]+)\s*(=\s*["']?)?|>/g;
const IN_CODE = /<\/script|\\[\s\S]|\/\/|\/\*|\*\/|["'\n]/gi;
const RUNS_AS_CODE = /^(?:on[a-z]+|srcdoc|(?:v-on|v-bind|x-on)?[:@].+|[vx]-(?:if|show|html|data|init))$/;
const LINKS = /^(?:(?:a|area|base) (?:xlink:)?href|(?:i?frame|script|embed) src|object data|\w+ formaction)$/;

/** Whether a browser runs the script element that has these attributes. */
export function isScriptType(attributes: string): boolean {
  const type = /\btype\s*=\s*["']?([^\s"'>]*)/i.exec(attributes)?.[1];
  return !type || /(?:java|ecma|j)script|^module$/i.test(type);
}

type State = "text" | "comment" | "tag" | "value" | "script";

/** Reads markup piece by piece, as far as is needed to say what a browser will take the next value for. */
export class Markup {
  #state: State = "text";
  #element = "";
  #attribute = "";
  /** The start of the attribute's value. */
  #value = "";
  #isScript = false;
  /** What opened the attribute's value or, in a script, the string or comment. */
  #opener = "";

  add(markup: string): this {
    for (let at = 0; at < markup.length; ) at = this.#read(markup, at);
    return this;
  }

  copy(): Markup {
    const other = new Markup();
    other.#state = this.#state;
    other.#element = this.#element;
    other.#attribute = this.#attribute;
    other.#value = this.#value;
    other.#isScript = this.#isScript;
    other.#opener = this.#opener;
    return other;
  }

  addValue(): void {
    this.add(STAND_IN);
  }

  get isUnquotedValue(): boolean {
    return this.#state === "value" && !this.#opener;
  }

  /** The quote that would end the attribute's value, if this is in one. */
  get quote(): string {
    return this.#state === "value" ? this.#opener : "";
  }

  get place(): MarkupPlace {
    // Outside quotes, a space starts a new attribute, such as an event handler.
    return this.#state === "tag" || this.isUnquotedValue ? "script" : this.placeIfQuoted;
  }

  /** For a value that cannot give a new attribute a value. */
  get placeIfQuoted(): MarkupPlace {
    if (this.#state === "script") return /["']/.test(this.#opener) ? "string" : "script";
    if (this.#state !== "value") return this.#state === "tag" ? "attribute" : "text";
    if (RUNS_AS_CODE.test(this.#attribute) || /^\s*javascript:/i.test(this.#value)) return "script";
    return LINKS.test(`${this.#element} ${this.#attribute}`) && !this.#value.trim() ? "link" : "attribute";
  }

  /** Reads up to the next change of state, and says where that is. */
  #read(markup: string, at: number): number {
    if (this.#state === "value") return this.#readValue(markup, at);
    const pattern = { text: TAG_OR_COMMENT, comment: /-->/g, tag: IN_TAG, script: IN_CODE }[this.#state];
    pattern.lastIndex = at;
    const found = pattern.exec(markup);
    if (!found) return markup.length;
    const token = found[0].toLowerCase();
    if (this.#state === "text") this.#open(token);
    else if (this.#state === "tag") this.#readInTag(found);
    else if (this.#state === "script") this.#readInScript(token);
    else this.#state = "text";
    return pattern.lastIndex;
  }

  #open(token: string): void {
    this.#state = token === "<!--" ? "comment" : "tag";
    this.#element = token.slice(1);
    this.#isScript = this.#element === "script";
  }

  #readInTag([token, name, assignment]: RegExpExecArray): void {
    if (token === ">") {
      this.#state = this.#isScript ? "script" : "text";
      this.#opener = "";
    } else if (assignment) {
      this.#state = "value";
      this.#attribute = name.toLowerCase();
      this.#opener = /["']?$/.exec(assignment)?.[0] ?? "";
      this.#value = "";
    }
  }

  #readValue(markup: string, at: number): number {
    // The quote may come in a later piece than its equals sign.
    if (!this.#opener && !this.#value && /["']/.test(markup[at])) {
      this.#opener = markup[at];
      return at + 1;
    }
    const closer = this.#opener ? new RegExp(this.#opener, "g") : /(?=[\s>])/g;
    closer.lastIndex = at;
    const end = closer.exec(markup)?.index;
    this.#value = (this.#value + markup.slice(at, Math.min(end ?? markup.length, at + MAX_KEPT))).slice(0, MAX_KEPT);
    if (end === undefined) return markup.length;
    if (this.#attribute === "type") this.#isScript &&= isScriptType(`type=${this.#value}`);
    this.#state = "tag";
    return end + this.#opener.length;
  }

  #readInScript(token: string): void {
    const closers: Record<string, string[]> = { "//": ["\n"], "/*": ["*/"], '"': ['"', "\n"], "'": ["'", "\n"] };
    if (token === "</script") this.#state = "text";
    else if (!this.#opener) this.#opener = Object.hasOwn(closers, token) ? token : "";
    else if (closers[this.#opener].includes(token)) this.#opener = "";
  }
}

export const FACTS_OF_PLACE: Record<MarkupPlace, Facts> = {
  text: NO_FACTS,
  attribute: IN_QUOTES,
  link: IN_QUOTES | IN_LINK,
  string: IN_QUOTES | IN_LINK,
  script: IN_SCRIPT,
};

/** For data that is joined to `before`, where escaping HTML would not be enough. */
export function factsAfterMarkup(before: string): Facts {
  if (!before.includes("<")) return NO_FACTS;
  // The text may as well be a comparison or a generic type, unless a value or a script has been opened.
  const isOpened = /=\s*["']?$|=\s*["']|<script/i.test(before);
  return isOpened ? FACTS_OF_PLACE[new Markup().add(before).place] & (IN_LINK | IN_SCRIPT) : NO_FACTS;
}
