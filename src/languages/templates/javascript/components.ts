import type { Code, FileCode } from "../../../flow/ir/code.js";
import type { Variable } from "../../../flow/ir/scope.js";
import type { CodeLanguage } from "../../../source/languages.js";
import { type At, constant, UNKNOWN } from "../../common/build.js";
import { attributeOf, type Element, isElement, type Passage } from "../elements.js";
import { include, Page } from "../page.js";
import type { Piece } from "../pieces.js";
import { everyIn } from "../search.js";

// What the single-file components of Vue and Svelte have in common.

/** The function that holds a component's markup. */
export const MARKUP = "__markup";
/** Stands for the use of another component, until the imports are known. */
const CHILD = "__child";

export function scriptsOf(document: Element): { pieces: Piece[]; language: CodeLanguage; isJsx: boolean } {
  const scripts = document.children.filter(isElement).filter(({ name }) => name === "script");
  const kinds = scripts.map((script) => attributeOf(script, "lang") ?? "js");
  const pieces = scripts
    .filter((_, at) => /^(?:[jt]sx?|typescript|javascript|babel)$/.test(kinds[at]))
    .flatMap(({ children }) => children as Passage[])
    .map(({ text, line }) => ({ code: `${text}\n;`, line }));
  const language = kinds.some((kind) => kind.startsWith("t")) ? "typescript" : "javascript";
  return { pieces, language, isJsx: kinds.includes("tsx") };
}

/** Source that writes `expression` into an attribute. The framework sets it through the DOM, so it cannot break out. */
export function boundSource(tag: string, attribute: string, expression: string): string {
  if (/^(?:innerHTML|outerHTML|srcdoc)$/i.test(attribute)) return rawSource(expression);
  const page = new Page();
  page.add(`<${/^[a-z]+$/.test(tag) ? tag : "a"} ${attribute}="`);
  return page.place === "link" ? `${page.printSource(`${expression}\n`, "escaped")};` : "";
}

export function rawSource(expression: string): string {
  return `${new Page().printSource(`${expression}\n`, "raw")};`;
}

/** Source that may give `target` what the user has typed into a field. */
export function typedSource(target: string): string {
  return `if ($typed) ${target} = document.activeElement.value;`;
}

/** Source that opens a loop. The first of `names` is the item, and the others are keys or counters. */
export function eachSource(names: string, items: string): string {
  return `for (const $each of (${items}\n)) { const [${names}] = [$each];`;
}

export function inMarkupFunction(pieces: readonly Piece[], { line, endLine }: Element): Piece[] {
  return [{ code: `function ${MARKUP}() {`, line }, ...pieces, { code: "}", line: endLine }];
}

/** `props` are the entries of an object, as source. */
export function childSource(tag: string, props: string[]): string {
  return `${CHILD}(${JSON.stringify(tag)}, {${props.join(", ")}});`;
}

export function propSource(name: string, expression: string): string {
  return `${JSON.stringify(name)}: (${expression}\n)`;
}

export function camelCase(name: string): string {
  return name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
}

/** What the components that use this one give it. With one `$`, a prop `item` would be taken for jQuery's `$item`. */
export function prop({ line }: At, name: string): Code {
  return { kind: "global", name: `$$${name}`, line };
}

export function untyped(code: Code): Code {
  return code.kind === "typed" ? untyped(code.value) : code;
}

export function calleeName(code: Code): string | undefined {
  const callee = code.kind === "call" ? code.callee : undefined;
  return callee?.kind === "name" || callee?.kind === "member" ? callee.name : undefined;
}

export function variableOf(code: Code): Variable | undefined {
  return code.kind === "name" ? code.scope.lookup(code.name) : undefined;
}

/** An object of props whose names only a type lists: it has each member that the file reads of anything. */
export function anyProps(at: At, { body }: FileCode): Code {
  const names = new Set(everyIn(body, "member").map(({ name }) => name));
  return { kind: "object", entries: [...names].sort().map((name) => ({ name, value: prop(at, name) })), line: at.line };
}

/** Makes each use of a component a render of the file that it was imported from, or else of the file of that name. */
export function linkChildren({ body }: FileCode): void {
  const modules = new Map<string, string>();
  for (const { target, value } of everyIn(body, "assign"))
    if (target.kind === "name" && value.kind === "import") modules.set(target.name.toLowerCase(), value.module);
  for (const use of everyIn(body, "call")) {
    if (calleeName(use) !== CHILD) continue;
    const [tag, props] = use.args.map(({ value }) => value);
    if (tag.kind !== "constant" || props.kind !== "object") continue;
    const name = camelCase(String(tag.value));
    const module = modules.get(name.toLowerCase()) ?? name[0].toUpperCase() + name.slice(1);
    Object.assign(
      use,
      props.entries.length
        ? include(use, constant(module.replace(/^(?:[@~]|\$lib)\//, "")), props.entries, { only: true })
        : UNKNOWN,
    );
  }
}
