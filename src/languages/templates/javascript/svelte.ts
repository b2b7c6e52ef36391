import type { Code, FileCode } from "../../../flow/ir/code.js";
import type { Span } from "../../../source/unit.js";
import { blanked } from "../../../system/text.js";
import { logical, UNKNOWN } from "../../common/build.js";
import { SourceText } from "../../common/syntax.js";
import { endOfBraces } from "../braces.js";
import { type Content, type Element, elementsOf, isElement } from "../elements.js";
import { lowerPieces, type Piece } from "../pieces.js";
import { everyIn } from "../search.js";
import type { Reader } from "../template.js";
import {
  anyProps,
  boundSource,
  calleeName,
  childSource,
  eachSource,
  inMarkupFunction,
  linkChildren,
  MARKUP,
  prop,
  propSource,
  rawSource,
  scriptsOf,
  typedSource,
  variableOf,
} from "./components.js";

const SKIPPED_OR_BRACE = /<!--|<(script|style)\b|\{/g;
/** Stands in the markup for the expression of that number. */
const HOLE = /\uE000(\d+)\uE001/g;
const BLOCK_TAG = /^\s*([#:/@]\w+(?:\s+if\b)?)/;

/** Takes the expressions out of the markup, so that what is left is HTML. Lines keep their numbers. */
function withHoles(text: string): { markup: string; expressions: Piece[]; lost: Span[] } {
  const lines = new SourceText(text);
  const expressions: Piece[] = [];
  const pattern = new RegExp(SKIPPED_OR_BRACE);
  let markup = "";
  let position = 0;
  for (let found = pattern.exec(text); found; found = pattern.exec(text)) {
    const end =
      found[0] === "{" ? endOfBraces(text, found.index) : text.indexOf(found[1] ? `</${found[1]}` : "-->", found.index);
    const line = lines.lineAt(found.index);
    if (end < 0) {
      const lost = [{ startLine: line, endLine: lines.lineAt(text.length - 1) }];
      return { markup: markup + text.slice(position), expressions, lost };
    }
    pattern.lastIndex = end;
    if (found[0] !== "{") continue;
    const code = text.slice(found.index + 1, end);
    markup += `${text.slice(position, found.index)}\uE000${expressions.length}\uE001${blanked(code)}`;
    expressions.push({ code, line });
    position = end + 1;
  }
  return { markup: markup + text.slice(position), expressions, lost: [] };
}

/** `items as item, index (key)` */
function loopOf(head: string): string {
  const divider = head.search(/\sas\s(?!const\b)(?!.{0,80}\sas\s)/);
  if (divider < 0) return "{";
  const names = head.slice(divider + 4).replace(/\(.*/s, "");
  return eachSource(names, head.slice(0, divider));
}

/** `promise`, or `promise then value` */
function awaitOf(head: string): string {
  const [promise, word, name] = head.split(/\s(then|catch)(?:\s|$)/);
  return `{ const $awaited = (${promise}); {${word === "then" && name.trim() ? `const ${name} = $awaited;` : ""}`;
}

const BLOCKS: Record<string, (rest: string) => string> = {
  "#if": (test) => `if (${test}\n) {`,
  ":else if": (test) => `} if (${test}\n) {`,
  ":else": () => "} {",
  "#each": loopOf,
  "#await": awaitOf,
  ":then": (name) => `} {${name.trim() && `const ${name} = $awaited;`}`,
  ":catch": () => "} {",
  "/await": () => "}}",
  "#key": () => "{",
  "#snippet": (head) => `function ${head} {`,
  "@html": rawSource,
  "@const": (declaration) => `const ${declaration};`,
  "@render": (use) => `${use};`,
};

/** Writes the markup of a component as JavaScript. Text is left out, since Svelte never reads it as markup. */
class Translation {
  readonly pieces: Piece[] = [];

  constructor(private readonly expressions: readonly Piece[]) {}

  /** An attribute's value, as JavaScript. */
  #valueOf(text: string): string {
    const parts = text
      .trim()
      .split(HOLE)
      .map((part, at) => (at % 2 ? `(${this.expressions[Number(part)]?.code}\n)` : part && JSON.stringify(part)));
    return parts.filter(Boolean).join(" + ") || '""';
  }

  #element({ name: tag, attributes, line: tagLine }: Element): void {
    const props: string[] = [];
    for (const [written, { text, line }] of attributes) {
      const short = written.startsWith("\uE000")
        ? this.expressions[Number.parseInt(written.slice(1), 10)]?.code.trim()
        : undefined;
      if (short?.startsWith("...")) props.push(short);
      if (short && !/^[\w$]+$/.test(short)) continue;
      const [directive, name] = short ? ["", short] : written.includes(":") ? written.split(":") : ["", written];
      const value = short ?? (text || !directive ? this.#valueOf(text) : name);
      if (!directive || directive === "bind") props.push(propSource(name, value));
      if (directive === "bind" && name === "value") this.pieces.push({ code: typedSource(value), line });
      else if (directive === "let")
        this.pieces.push({ code: `var ${text ? value.replace(/^\(|\)$/g, "") : name} = $slot;`, line });
      else if (text && (directive === "on" || /^on[a-z]/.test(name)))
        this.pieces.push({ code: `void ${value};`, line });
      else if (!/^[A-Z]/.test(tag)) this.pieces.push({ code: boundSource(tag, name, value), line });
    }
    if (/^[A-Z]/.test(tag)) this.pieces.push({ code: childSource(tag, props), line: tagLine });
  }

  #blockTag({ code, line }: Piece): void {
    const [head, written] = BLOCK_TAG.exec(code) ?? [];
    if (!head) return;
    const name = written.replace(/\s+/, " ");
    const source = BLOCKS[name]?.(code.slice(head.length)) ?? (name.startsWith("/") ? "}" : "");
    this.pieces.push({ code: source, line });
  }

  add(content: Content): void {
    if (!isElement(content)) {
      for (const [, number] of content.text.matchAll(HOLE))
        this.#blockTag(this.expressions[Number(number)] ?? { code: "", line: 1 });
    } else if (content.name !== "script" && content.name !== "style") {
      this.#element(content);
      for (const child of content.children) this.add(child);
    }
  }
}

/** Gives the script's props, stores and reactive statements their meanings. */
function joinScript(file: FileCode, scripts: readonly Piece[]): void {
  const declared = scripts.flatMap(({ code }) => code.match(/(?<=\bexport let )[\w$]+/g) ?? []);
  const props = new Set(declared.map((name) => file.scope.lookup(name)));
  for (const assignment of everyIn(file.body, "assign").sort((a, b) => a.line - b.line)) {
    const variable = variableOf(assignment.target);
    if (variable && props.delete(variable))
      assignment.value = logical(assignment, "??", prop(assignment, variable.name), assignment.value);
  }
  for (const call of everyIn(file.body, "call"))
    if (calleeName(call) === "$props") Object.assign(call, anyProps(call, file));
  // `$name` is what the store `name` holds.
  for (const name of everyIn(file.body, "name"))
    if (name.name.startsWith("$") && !variableOf(name) && name.scope.lookup(name.name.slice(1)))
      name.name = name.name.slice(1);
  // These run again whenever what they read has changed.
  const reactive = everyIn(file.body, "labelled")
    .filter(({ label }) => label === "$")
    .sort((a, b) => a.line - b.line);
  const last: Code[] = reactive.map(({ body }) => body);
  for (const statement of reactive) Object.assign(statement, UNKNOWN);
  file.body = { kind: "block", body: [file.body, ...last], line: 1 };
  for (const { code } of everyIn(file.body, "function")) if (code.facts.name === MARKUP) code.facts.name = null;
}

export const readSvelte: Reader = async (text, path) => {
  const { markup, expressions, lost } = withHoles(text);
  const document = elementsOf(markup, "component");
  const { pieces, language } = scriptsOf(document);
  const translation = new Translation(expressions);
  for (const content of document.children) translation.add(content);
  const body = inMarkupFunction(translation.pieces, document);
  const lowered = await lowerPieces(path, language, [...pieces, ...body]);
  linkChildren(lowered.code);
  joinScript(lowered.code, pieces);
  return { code: lowered.code, lost: [...lost, ...lowered.lost], skeleton: "" };
};
