import { argumentsAt } from "./arguments.js";
import { rendered } from "./directives.js";
import { phpOfOutput, type Translation } from "./translation.js";

// A component's tag renders its view with its attributes as variables. Its slots are judged where they are written.

const NAME = /<(x[-:]|livewire:)([\w:.-]*)/y;
const ATTRIBUTE = /\s*(?:([\w$:@.%-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'<>]+)))?|\{\{[^{}]*\}\})/y;
const END = /\s*\/?>/y;
const OUTPUT = /\{\{(?!--)([^{}]*)\}\}|\{!!([^{}]*)!!\}/g;

interface Tag {
  /** Each as an entry of a PHP array. */
  variables: string[];
  end: number;
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** An attribute without a colon is text, which may have outputs in it. */
function phpOfText(value: string): string {
  const parts = [...value.matchAll(OUTPUT)].map(([, escaped, raw]) => {
    const expression = phpOfOutput(escaped ?? raw) || "''";
    return raw === undefined ? `\\__template\\escape(${expression})` : `(${expression})`;
  });
  return [value.startsWith("{") ? "''" : "'text'", ...parts].join(" . ");
}

function variableOf(attribute: string, value: string | undefined): string {
  const name = attribute.replace(/^:\$?/, "").replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
  if (attribute.startsWith(":$")) return `'${name}' => ${attribute.slice(1)}`;
  const isBound = /^:\w/.test(attribute) && value?.trim();
  return `'${name}' => ${isBound ? value : phpOfText(value ?? "")}`;
}

function tagAt(text: string, start: number): Tag | undefined {
  const variables = ["'slot' => ''"];
  for (let at = start; ; ) {
    const end = matchAt(END, text, at);
    if (end) return { variables, end: at + end[0].length };
    const found = matchAt(ATTRIBUTE, text, at);
    if (!found) return undefined;
    const [written, name, double, single, bare] = found;
    const isCall = text[at + written.length] === "(";
    // A directive, such as `@class([...])`, may stand among the attributes.
    const next = isCall ? argumentsAt(text, at + written.length)?.end : at + written.length;
    if (next === undefined) return undefined;
    if (name && !isCall) variables.push(/^\s*/.exec(written)?.[0] + variableOf(name, double ?? single ?? bare));
    at = next;
  }
}

export function componentAt(page: Translation): void {
  const [written, kind, name] = matchAt(NAME, page.text, page.position) as RegExpExecArray;
  const afterName = page.position + written.length;
  const tag = page.tag(() => tagAt(page.text, afterName));
  if (!tag) {
    page.keep(afterName);
    return;
  }
  const view = `${kind === "livewire:" ? "livewire" : "components"}.${name.replace(/.*::/, "")}`;
  const isSlot = /^slot(?::|$)/.test(name);
  page.replace(tag.end, isSlot ? "" : rendered([`['${view}', '${view}.index']`, `[${tag.variables.join(",")}]`]));
}
