import { type Arguments, argumentsAt } from "./arguments.js";
import type { Translation } from "./translation.js";

/** Gives the PHP for a directive. */
type Directive = (given: Omit<Arguments, "end">, page: Translation, name: string) => string;

const BRACKET = /[ \t]*\(/y;
const NO_ARGUMENTS = { whole: "", each: [] };
const LOOPS = /^(?:for|foreach|forelse|while)$/;
/** These have an end, but what they enclose is printed whatever happens. */
const PARTS = /^(?:section|push|prepend|pushonce|prependonce|once|slot|component|fragment|lang|script|assets)$/;
/** A bracket after one of these is part of the page. */
const BARE = /^(?:else|default|verbatim|end\w+)$/;

/** A test of something that is not modelled, such as a permission. */
function unknownTest(whole: string): string {
  return `\\blade\\test(${whole})`;
}

function included([name = "''", variables]: string[]): string {
  return `\\__template\\include(${name}, [...get_defined_vars(), ...(${variables ?? "[]"})]);`;
}

export function rendered([name = "''", variables = "[]"]: string[]): string {
  return `\\__template\\render(${name}, ${variables});`;
}

const control: Directive = ({ whole }, page, name) => page.open(name, `${name} (${whole})`);
const guarded: Directive = ({ whole }, page) => page.open("if", `if (${unknownTest(whole)})`);
const evaluated: Directive = ({ whole }) => `[${whole}];`;
const include: Directive = ({ each }) => included(each);
const render: Directive = ({ each }) => rendered(each);
const translated: Directive = ({ whole }, page) => (whole.trim() ? page.print(`trans(${whole})`, "plain") : "");
const secondEscaped: Directive = ({ each }, page) => (each[1] ? page.print(each[1], "escaped") : "");
const layout: Directive = ({ each }, { epilogue }) => {
  epilogue.push(included(each));
  return "";
};

/** In a switch, which becomes a chain of tests, `@break` has nothing to do. */
const leave: Directive = ({ whole }, { blocks }, name) => {
  const around = blocks.findLast((block) => block.name !== "if");
  if (!around || !LOOPS.test(around.name)) return "";
  return /^[\s\d]*$/.test(whole) ? `${name};` : `if (${whole}) ${name};`;
};

const empty: Directive = ({ whole }, page) =>
  whole ? page.open("if", `if (empty(${whole}))`) : page.close() + page.open("if", `if (${unknownTest("")})`);

function otherwise(page: Translation, head: string): string {
  const block = page.blocks.at(-1);
  if (block?.name === "if" || block?.name === "switch") return page.branch(head);
  // Its `@if` is a directive of the application's own, or is written in PHP.
  return "";
}

const DIRECTIVES: Record<string, Directive> = {
  if: control,
  for: control,
  foreach: control,
  while: control,
  forelse: ({ whole }, page) => page.open("forelse", `foreach (${whole})`),
  unless: ({ whole }, page) => page.open("if", `if (!(${whole}))`),
  isset: ({ whole }, page) => page.open("if", `if (isset(${whole}))`),
  elseif: ({ whole }, page) => otherwise(page, `elseif (${whole})`),
  else: (_, page) => otherwise(page, "elseif (true)"),
  switch: ({ whole }, page) => page.open("switch", `$__switched = (${whole}); if (false)`),
  case: ({ whole }, page) => otherwise(page, `elseif ($__switched == (${whole}))`),
  default: (_, page) => otherwise(page, "elseif (true)"),
  empty,
  break: leave,
  continue: leave,
  hassection: guarded,
  sectionmissing: guarded,
  hasstack: guarded,
  php: ({ whole }) => `${whole};`,
  use: ({ each: [type = "", alias] }) => {
    const [name, as] = [type, alias].map((written) => written?.replace(/['"]/g, ""));
    return `use ${name}${as ? ` as ${as}` : ""};`;
  },
  inject: ({ each: [name = "", type = ""] }) => {
    const written = /^\s*['"]([\w\\]+)['"]\s*$/.exec(type)?.[1].replaceAll("\\\\", "\\");
    return `$${name.replace(/\W/g, "") || "_"} = app(${written ? `${written}::class` : type});`;
  },
  include,
  includeif: include,
  includefirst: include,
  includewhen: ({ each: [test, ...rest] }) => `if (${test}) ${included(rest)}`,
  includeunless: ({ each: [test, ...rest] }) => `if (!(${test})) ${included(rest)}`,
  includeisolated: render,
  each: ({ each: [name, items, item] }) => `foreach (${items} as $__each) ${rendered([name, `[${item} => $__each]`])}`,
  extends: layout,
  extendsfirst: layout,
  component: render,
  livewire: ({ each: [name, variables] }) => rendered([`'livewire.' . ${name}`, variables]),
  section: secondEscaped,
  yield: secondEscaped,
  // Neither of these escapes what it is given.
  slot: ({ each }, page) => (each[1]?.trim().match(/^(?!null$|\[)/) ? page.print(each[1], "plain") : ""),
  lang: translated,
  choice: translated,
  json: evaluated,
  js: evaluated,
  props: evaluated,
  class: evaluated,
  style: evaluated,
};

/** Any directive of the application or of a package that has an end is taken for a condition. */
function directiveNamed(name: string, page: Translation): Directive | undefined {
  if (Object.hasOwn(DIRECTIVES, name)) return DIRECTIVES[name];
  if (name.startsWith("end")) return () => (endsBlock(name.slice(3), page) ? page.close() : "");
  if (name.startsWith("else")) return ({ whole }) => otherwise(page, `elseif (${unknownTest(whole)})`);
  const isCondition = page.hasEndOf(name) || /^(?:can|cannot|canany|auth|guest|error|env|production)$/.test(name);
  return isCondition && !PARTS.test(name) ? guarded : undefined;
}

/** The ends of all conditions are alike to PHP, so views mix them up. */
function endsBlock(name: string, { blocks }: Translation): boolean {
  const open = blocks.at(-1)?.name ?? "";
  return !PARTS.test(name) && (name === "forelse" || LOOPS.test(name) === LOOPS.test(open));
}

/** `@php` and `@verbatim`, whose text is not Blade's. */
function unreadBlock(page: Translation, name: string, start: number): void {
  const closer = `@end${name}`;
  const end = page.find(closer);
  if (end < 0) page.keep(start);
  else if (name === "verbatim") page.keep(end + closer.length);
  else page.replace(end + closer.length, page.text.slice(start, end));
}

export function directiveAt(page: Translation, written: string): void {
  const name = written.slice(1).toLowerCase();
  const afterName = page.position + written.length;
  BRACKET.lastIndex = afterName;
  const bracket = !BARE.test(name) && BRACKET.test(page.text) ? BRACKET.lastIndex - 1 : undefined;
  const directive = directiveNamed(name, page);
  if (bracket === undefined && (name === "php" || name === "verbatim")) unreadBlock(page, name, afterName);
  else if (!directive) page.keep(afterName);
  else if (bracket !== undefined) withArguments(page, directive, name, bracket);
  else if (mayStandAlone(name, directive)) page.replace(afterName, directive(NO_ARGUMENTS, page, name));
  else page.keep(afterName);
}

/** Any other, such as the `@use` of a style sheet or the `@if` in a sentence, is part of the page. */
function mayStandAlone(name: string, directive: Directive): boolean {
  return directive === guarded || BARE.test(name) || /^(?:else\w+|empty|break|continue)$/.test(name);
}

function withArguments(page: Translation, directive: Directive, name: string, bracket: number): void {
  const given = page.tag(() => argumentsAt(page.text, bracket));
  if (given) page.replace(given.end, directive(given, page, name));
  else page.keep(bracket);
}
