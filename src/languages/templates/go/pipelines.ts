import type { Code } from "../../../flow/ir/code.js";
import { type At, call, constant, entries, index, member, operation, UNKNOWN, unescaped } from "../../common/build.js";
import type { Lowering } from "../../common/lowering.js";
import { formatted } from "../../go/formats.js";
import { engineSymbol } from "../expressions/reader.js";
import type { Word } from "./actions.js";

/** The variable that `range` and `with` put dot into. Without one, dot is what the template was given. */
export const DOT = "%dot";
/** The name under which models give a template its whole data. */
export const DATA = "dot";

const OPERATORS: Record<string, string> = {
  eq: "==",
  ne: "!=",
  lt: "<",
  le: "<=",
  gt: ">",
  ge: ">=",
  not: "!",
  len: "number",
};
const MODELLED = new Set(["html", "js", "urlquery", "print", "printf", "println", "slice"]);
const CONSTANTS: Record<string, boolean | null> = { true: true, false: false, nil: null };

export function goTemplateCall(at: At, name: string, args: Code[]): Code {
  return call(at, engineSymbol(at, "gotemplate", name), entries(args));
}

/** Whether it is a call of a function that the program has given its templates. */
export function callsOwnFunction(code: Code): boolean {
  return code.kind === "call" && code.callee.kind === "name";
}

/** Reads the words of one action, such as `.Name | printf "%s!"`. */
export class Pipeline {
  #next = 0;

  constructor(
    private readonly words: readonly Word[],
    private readonly at: At,
    private readonly lowering: Lowering,
  ) {}

  #accept(text: string): boolean {
    const isThere = this.words[this.#next]?.text === text;
    if (isThere) this.#next++;
    return isThere;
  }

  /** All that is left, or all up to a closing bracket. */
  read(): Code {
    let value = this.#command();
    while (this.#accept("|")) value = this.#command(value);
    return value;
  }

  get #isAtEnd(): boolean {
    return /^[|)]?$/.test(this.words[this.#next]?.text ?? "");
  }

  /** `piped` is the result of the command before, which becomes the last argument. */
  #command(piped?: Code): Code {
    if (this.#isAtEnd) return piped ?? UNKNOWN;
    const { text } = this.words[this.#next];
    const isFunction = /^[\p{L}_]/u.test(text) && !Object.hasOwn(CONSTANTS, text) && !text.includes(".");
    if (isFunction) this.#next++;
    const values: Code[] = [];
    while (!this.#isAtEnd) values.push(this.operand());
    if (piped) values.push(piped);
    if (isFunction) return this.#call(text, values);
    return values.length > 1 ? call(this.at, values[0], entries(values.slice(1))) : values[0];
  }

  #call(name: string, args: Code[]): Code {
    const { at } = this;
    const [first = UNKNOWN, ...rest] = args;
    if (Object.hasOwn(OPERATORS, name)) return operation(at, args.length > 2 ? "number" : OPERATORS[name], ...args);
    if (name === "and" || name === "or") {
      const operator = name === "and" ? "&&" : "||";
      return rest.reduce<Code>((left, right) => ({ kind: "logical", operator, left, right, line: at.line }), first);
    }
    if (name === "index") return rest.reduce((object, key) => index(at, object, key), first);
    if (name === "call") return call(at, first, entries(rest));
    if (name === "printf" && first.kind === "constant") return formatted(at, String(first.value), rest);
    return MODELLED.has(name) ? goTemplateCall(at, name, args) : call(at, this.#given(name), entries(args));
  }

  /** A field of the template's data, or a function. */
  #given(name: string): Code {
    return this.lowering.name(this.at, `$${name}`);
  }

  #fields(object: Code, names: readonly string[]): Code {
    return names.reduce((held, name) => member(this.at, held, name), object);
  }

  operand(): Code {
    const { at, lowering } = this;
    const text = this.words[this.#next++]?.text ?? "";
    if (text === "(") {
      const value = this.read();
      this.#accept(")");
      const following = this.words[this.#next];
      const hasFields = following?.isAttached && following.text.startsWith(".") && this.#accept(following.text);
      return hasFields ? this.#fields(value, following.text.split(".").slice(1)) : value;
    }
    if (/^["'`]/.test(text)) return constant(text[0] === "`" ? text.slice(1, -1) : unescaped(text.slice(1, -1)));
    if (Object.hasOwn(CONSTANTS, text)) return constant(CONSTANTS[text]);
    if (!/^[$.\p{L}_]/u.test(text)) return /^\d+$/.test(text) ? constant(Number(text)) : operation(at, "number");

    const [root, ...rest] = text.split(".");
    const fields = rest.filter(Boolean);
    if (root === "$" || (root === "" && !lowering.scope.lookup(DOT)))
      return this.#fields(this.#given(fields[0] ?? DATA), fields.slice(1));
    // A template's own variables are kept apart from the fields of its data.
    const start =
      root === "" || root.startsWith("$") ? lowering.name(at, root ? `%${root}` : DOT) : this.#call(root, []);
    return this.#fields(start, fields);
  }
}
