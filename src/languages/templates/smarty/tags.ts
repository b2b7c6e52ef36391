import { type Code, type Entry, KEYS } from "../../../flow/ir/code.js";
import { block, call, index, member, operation, UNKNOWN } from "../../common/build.js";
import { type ExpressionReader, engineSymbol } from "../expressions/reader.js";
import { CONTROL_TAGS, markup, valueAt } from "../jinja/control.js";
import type { Document, TagRule } from "../jinja/document.js";
import type { Token } from "../jinja/tokens.js";
import { pluginNamed } from "./expressions.js";

const VARIABLE = /\$\w+/y;

/** A tag's attributes. Those without a name take `shorthands` in turn. */
class Attributes {
  readonly #values = new Map<string, Code>();

  constructor(reader: ExpressionReader, ...shorthands: string[]) {
    while (!reader.isAtEnd) {
      const name = reader.nameBefore(["="]) ?? shorthands.shift();
      const value = valueAt(reader);
      if (name) this.#values.set(name, value);
    }
  }

  /** Takes one out. */
  take(name: string): Code | undefined {
    const value = this.#values.get(name);
    this.#values.delete(name);
    return value;
  }

  takeWord(name: string): string | undefined {
    const value = this.take(name);
    return value?.kind === "constant" ? String(value.value) : undefined;
  }

  get rest(): (Entry & { name: string })[] {
    return [...this.#values].map(([name, value]) => ({ name, value }));
  }
}

/** `{$a}`, `{$a nofilter}`, or an assignment such as `{$a.b = 1}`. */
const print: TagRule = (reader, document, tag) => {
  const name = reader.peek(/\$\w+(?=\s*=(?!=))/y);
  const value = valueAt(reader);
  if (reader.accept("=")) {
    const given = valueAt(reader);
    return name ? document.set(tag, name.slice(1), given) : document.lowering.assign(tag, value, given);
  }
  const flags = reader.accept(/(?:(?:nofilter|nocache)\s*)+/y) ?? "";
  const whole = reader.isAtEnd ? value : reader.engineCall("unreadable", [{ value }, { value: reader.whole() }]);
  return flags.includes("nofilter") ? document.page.print(tag, whole, "raw") : document.print(tag, whole);
};

function repeated(document: Document, tag: Token, variables: Record<string, Code>): Code {
  const body = document.lowering.scoped(() => {
    const bindings = Object.entries(variables).map(([name, value]) => document.declare(tag, name, value));
    return block(tag, [...bindings, document.section(tag)]);
  });
  return document.endLoop(tag, body);
}

/** Reads `from=$a item=b key=c`, or `$a as $c => $b`. */
function loopHeadAt(reader: ExpressionReader): { from: Code; item?: string; key?: string } {
  if (reader.peek(/\w+\s*=/y)) {
    const given = new Attributes(reader);
    return { from: given.take("from") ?? UNKNOWN, item: given.takeWord("item"), key: given.takeWord("key") };
  }
  const from = valueAt(reader);
  const first = reader.accept("as") && reader.accept(VARIABLE)?.slice(1);
  const second = reader.accept("=>") && reader.accept(VARIABLE)?.slice(1);
  return second ? { from, key: first, item: second } : { from, item: first };
}

const foreach: TagRule = (reader, document, tag) => {
  const { from, item = "_", key = "_" } = loopHeadAt(reader);
  return repeated(document, tag, { [key]: member(tag, from, KEYS), [item]: index(tag, from, UNKNOWN) });
};

const counted: TagRule = (reader, document, tag) =>
  repeated(document, tag, { [reader.accept(VARIABLE)?.slice(1) ?? "_"]: operation(tag, "number") });

const assign: TagRule = (reader, document, tag) => {
  const given = new Attributes(reader, "var", "value");
  const name = given.takeWord("var");
  return name ? document.set(tag, name, given.take("value") ?? UNKNOWN) : UNKNOWN;
};

const append: TagRule = (reader, document, tag) => {
  const given = new Attributes(reader, "var", "value");
  const target = index(tag, reader.variable(given.takeWord("var") ?? "_"), given.take("index") ?? UNKNOWN);
  return document.lowering.assign(tag, target, given.take("value") ?? UNKNOWN);
};

/** With `assign`, what a tag would print goes into that variable. */
function keptIn(name: string | undefined, document: Document, tag: Token, output: Code): Code {
  return name ? block(tag, [output, document.set(tag, name, markup(tag))]) : output;
}

const capture: TagRule = (reader, document, tag) => {
  const name = new Attributes(reader, "name").takeWord("assign");
  return keptIn(
    name,
    document,
    tag,
    document.apart(() => document.body(tag)),
  );
};

const inclusion: TagRule = (reader, document, tag) => {
  const given = new Attributes(reader, "file");
  const [file = UNKNOWN, name] = [given.take("file"), given.takeWord("assign")] as const;
  return keptIn(name, document, tag, document.include(tag, file, given.rest));
};

const layout: TagRule = (reader, document, tag) =>
  document.extend(tag, new Attributes(reader, "file").take("file") ?? UNKNOWN);

/** The name that `{function}` or `{call}` gives. */
export function functionNameIn({ text }: Token): string {
  return /\bname\s*=\s*["']?(\w+)/.exec(text)?.[1] ?? /\w+/.exec(text)?.[0] ?? "";
}

/** A function has no list of parameters: they are the attributes that it is called with. */
export function definition(parametersOf: (name: string) => string[]): TagRule {
  return (_reader, document, tag) => {
    const { lowering } = document;
    const name = functionNameIn(tag);
    const value = lowering.function(
      { line: tag.line, endLine: tag.line },
      {
        name,
        parameters: () => parametersOf(name).map((one) => lowering.parameter({ line: tag.line, text: one }, `$${one}`)),
        body: () => document.withPrologue(() => block(tag, [document.apart(() => document.body(tag))])),
      },
    );
    if (value.kind === "function") value.code.facts.endLine = document.line;
    return lowering.assign(tag, lowering.name(tag, `%${name}`), value);
  };
}

/** A function of the template's own, or a plugin. What a plugin returns is printed as it is. */
const otherTag: TagRule = (reader, document, tag) => {
  const { lowering, page } = document;
  const given = new Attributes(reader);
  const name = tag.name === "call" ? functionNameIn(tag) : tag.name;
  const variable = given.takeWord("assign");
  if (lowering.scope.lookup(`%${name}`)) {
    const args = given.rest.map((one) => ({ ...one, name: `$${one.name}` }));
    return keptIn(variable, document, tag, call(tag, lowering.name(tag, `%${name}`), args));
  }
  const callee = pluginNamed(tag, `smarty_function_${name}`, engineSymbol(tag, "smarty", name));
  const result = call(tag, callee, [{ value: { kind: "object", entries: given.rest, line: tag.line } }]);
  if (variable) return document.set(tag, variable, result);
  return document.hasTag(`end${name}`) || !given.rest.length ? result : page.print(tag, result, "plain");
};

const TAGS: Record<string, TagRule> = {
  print,
  if: CONTROL_TAGS.if,
  foreach,
  for: counted,
  section: (_reader, document, tag) => repeated(document, tag, {}),
  while: (_reader, document, tag) => repeated(document, tag, {}),
  assign,
  append,
  capture,
  include: inclusion,
  extends: layout,
};

export function ruleFor(name: string): TagRule {
  return Object.hasOwn(TAGS, name) ? TAGS[name] : otherTag;
}
