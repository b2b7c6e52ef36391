import { type Code, type Entry, givenName } from "../../flow/ir/code.js";
import type { Scope } from "../../flow/ir/scope.js";
import type { MarkupPlace } from "../../flow/models/vocabulary.js";
import { Markup } from "../../flow/trace/markup.js";
import { type At, call, entries, member } from "../common/build.js";

// What every engine's output and includes are lowered to. models/templates/core.yaml says what these calls do.

const TEMPLATE = "__template";

/**
 * `escaped` always escapes HTML. `auto` does unless a setting says otherwise, and `auto-off` only if one says so.
 * `plain` never does, and with `raw` the author has turned escaping off.
 */
export type Escaping = "escaped" | "auto" | "auto-off" | "plain" | "raw";

const ESCAPERS: Partial<Record<Escaping, string>> = { escaped: "escape", auto: "auto", "auto-off": "autoOff" };

/** A call of `__template.NAME`. */
export function templateCall(at: At, name: string, values: Code[]): Code {
  const root: Code = { kind: "global", name: TEMPLATE, line: at.line };
  const callee = name.split(".").reduce<Code>((object, part) => member(at, object, part), root);
  return call(at, callee, entries(values));
}

/** The other template sees `variables`, and unless `only` is set all that this one was given. */
export function include(at: At, name: Code, variables: Entry[], { only = false } = {}): Code {
  return templateCall(at, only ? "render" : "include", [name, { kind: "object", entries: variables, line: at.line }]);
}

/** The variables that are declared so far and can be seen from the scope, as an include passes them on. */
export function localsOf({ line }: At, scope: Scope): Entry[] {
  const names = new Set<string>();
  for (let around: Scope | null = scope; around; around = around.parent)
    for (const name of around.variables.keys()) if (!name.startsWith("%")) names.add(name);
  return [...names].map((name) => ({ name: givenName(name), value: { kind: "name", name, scope, line } }));
}

/** `given`, and the locals whose names it does not take. */
export function withLocals(at: At, scope: Scope, given: Entry[]): Entry[] {
  const written = given.flatMap((one) => (one.isSpread && one.value.kind === "object" ? one.value.entries : one));
  const taken = new Set(written.map(({ name }) => name));
  return [...localsOf(at, scope).filter(({ name }) => !taken.has(name)), ...written];
}

/** Follows a template's markup, to know where each output lands. */
export class Page {
  #markup = new Markup();

  get place(): MarkupPlace {
    return this.#markup.place;
  }

  get isUnquotedValue(): boolean {
    return this.#markup.isUnquotedValue;
  }

  get quote(): string {
    return this.#markup.quote;
  }

  /** For another branch of the template, which starts at the same place. */
  copy(): Page {
    const other = new Page();
    other.#markup = this.#markup.copy();
    return other;
  }

  /** Give it all the static text, in order. */
  add(markup: string): void {
    this.#markup.add(markup);
  }

  #sink(how: Escaping): string {
    const rawPlace = this.isUnquotedValue ? "unquoted" : this.place;
    const sink = how === "raw" ? `raw.${rawPlace}` : `plain.${this.place}`;
    this.#markup.addValue();
    return sink;
  }

  print(at: At, value: Code, how: Escaping): Code {
    const escaper = ESCAPERS[how];
    return templateCall(at, this.#sink(how), [escaper ? templateCall(at, escaper, [value]) : value]);
  }

  /** As `print`, for an engine that escapes `=` too. A space may then add an attribute, but cannot give it a value. */
  printWithoutEquals(at: At, value: Code): Code {
    const place = this.#markup.placeIfQuoted;
    this.#markup.addValue();
    return templateCall(at, `plain.${place}`, [templateCall(at, "auto", [value])]);
  }

  /** As `print`, for an engine that is translated to its host's language. */
  printSource(expression: string, how: Escaping): string {
    const escaper = ESCAPERS[how];
    return `${TEMPLATE}.${this.#sink(how)}(${escaper ? `${TEMPLATE}.${escaper}(${expression})` : expression})`;
  }
}
