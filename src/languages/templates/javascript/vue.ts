import type { Span } from "../../../source/unit.js";
import { attributeOf, type Content, type Element, elementsOf, isElement, type Passage } from "../elements.js";
import { lowerPieces, type Piece } from "../pieces.js";
import type { Reader } from "../template.js";
import {
  boundSource,
  camelCase,
  childSource,
  eachSource,
  inMarkupFunction,
  linkChildren,
  propSource,
  rawSource,
  scriptsOf,
  typedSource,
} from "./components.js";
import type { PugNode } from "./pug-syntax.js";
import { joinInstance } from "./vue-instance.js";

const DIVIDER = /[\s)](?:in|of)\s/;
const BOUND = /^(?:v-bind)?:([\w:-]+)|^\.([\w-]+)/;
const SLOT = /^(?:#|v-slot|slot-scope$)/;
const PATH = /^[\w$.]+$/;
/** Of what a tag may be named, the elements of HTML are the single lower-case words. */
const COMPONENT = /[A-Z-]/;

/** Writes the markup of a component as JavaScript. Text is left out, since Vue never reads it as markup. */
class Translation {
  readonly pieces: Piece[] = [];

  #write(code: string, line: number): void {
    if (code) this.pieces.push({ code, line });
  }

  #attribute(tag: string, name: string, { text, line }: Passage): void {
    const bound = BOUND.exec(name);
    if (name === "v-html") this.#write(rawSource(text), line);
    else if (bound) this.#write(boundSource(tag, camelCase(bound[1] ?? bound[2]), text), line);
    else if (name.startsWith("v-model") && PATH.test(text)) this.#write(typedSource(text), line);
    // A handler that is only named is called with nothing that the component knows.
    else if (/^(?:@|v-on:)/.test(name) && /^\s*[\w$.]+\(/.test(text)) this.#write(`if ($event) { ${text}\n}`, line);
  }

  #child({ name: tag, attributes, line }: Element): void {
    const props = [...attributes].flatMap(([name, { text }]) => {
      if (!text.trim()) return [];
      if (name === "v-bind") return `...(${text}\n)`;
      if (name === "v-model") return [propSource("modelValue", text), propSource("value", text)];
      const bound = BOUND.exec(name)?.[1] ?? /^v-model:([\w-]+)/.exec(name)?.[1];
      if (bound) return /^(?:class|style|key|ref)$/.test(bound) ? [] : propSource(camelCase(bound), text);
      return /^(?!v-|class$|style$)\w/.test(name) ? propSource(camelCase(name), '""') : [];
    });
    this.#write(childSource(tag, props), line);
  }

  /** Returns how many braces it has opened. */
  #open(element: Element): number {
    const heads: string[] = [];
    const loop = attributeOf(element, "v-for") ?? "";
    const divider = DIVIDER.exec(loop);
    if (divider) {
      const names = loop
        .slice(0, divider.index + 1)
        .trim()
        .replace(/^\(|\)$/g, "");
      heads.push(eachSource(names, loop.slice(divider.index + divider[0].length)));
    }
    const test = attributeOf(element, "v-if") ?? attributeOf(element, "v-else-if");
    if (test) heads.push(`if (${test}\n) {`);
    for (const [name, { text }] of element.attributes)
      if (SLOT.test(name) && text.trim()) heads.push(`{ const ${text} = $slot;`);
    for (const one of heads) this.#write(one, element.line);
    return heads.length;
  }

  add(element: Content): void {
    if (!isElement(element) || element.attributes.has("v-pre")) return;
    const opened = this.#open(element);
    for (const [name, value] of element.attributes) if (value.text.trim()) this.#attribute(element.name, name, value);
    if (COMPONENT.test(element.name)) this.#child(element);
    for (const child of element.children) this.add(child);
    this.#write("}".repeat(opened), element.endLine);
  }
}

/** The tags of markup that is written in Pug. */
function elementsOfPug(node: PugNode | undefined, offset: number): Element[] {
  const children =
    node?.nodes?.flatMap((child) => elementsOfPug(child, offset)) ??
    (node?.block ? elementsOfPug(node.block, offset) : []);
  if (node?.type !== "Tag") return children;
  const attributes = (node.attrs ?? []).map(({ name, val, line }): [string, Passage] => [
    name,
    { text: typeof val === "string" ? val.slice(1, -1).replaceAll("\\\n", "\n") : "", line: line + offset },
  ]);
  const line = node.line + offset;
  return [{ name: node.name ?? "div", line, endLine: line, attributes: new Map(attributes), children }];
}

async function markupOf(template: Element, text: string): Promise<{ contents: Content[]; lost: Span[] }> {
  if (!/^(?:pug|jade)$/.test(attributeOf(template, "lang") ?? "")) return { contents: template.children, lost: [] };
  const { parsePug } = await import("./pug-syntax.js");
  const lines = text.split("\n").slice(template.line, template.endLine - 1);
  const indent = lines.find((line) => line.trim())?.search(/\S/) ?? 0;
  const { tree, lost } = parsePug(lines.map((line) => line.slice(Math.min(indent, line.search(/\S|$/)))).join("\n"));
  const moved = lost.map(({ startLine, endLine }) => ({
    startLine: startLine + template.line,
    endLine: endLine + template.line,
  }));
  return { contents: elementsOfPug(tree, template.line), lost: moved };
}

export const readVue: Reader = async (text, path) => {
  const document = elementsOf(text, "component");
  const { pieces, language, isJsx } = scriptsOf(document);
  const template = document.children.filter(isElement).find(({ name }) => name === "template");
  const { contents, lost } = template ? await markupOf(template, text) : { contents: [], lost: [] };
  const translation = new Translation();
  for (const content of contents) translation.add(content);
  const markup = inMarkupFunction(translation.pieces, template ?? document);
  const lowered = await lowerPieces(isJsx ? `${path}.tsx` : path, language, [...pieces, ...markup]);
  linkChildren(lowered.code);
  joinInstance(
    lowered.code,
    document.children.some((one) => isElement(one) && one.attributes.has("setup")),
  );
  return { code: lowered.code, lost: [...lost, ...lowered.lost], skeleton: "" };
};
