import type { Code, Entry } from "../../../flow/ir/code.js";
import { Unjudgeable } from "../../../source/unit.js";
import {
  type At,
  binary,
  call,
  choice,
  constant,
  entries,
  index,
  list,
  logical,
  member,
  operation,
  UNKNOWN,
} from "../../common/build.js";
import type { Lowering } from "../../common/lowering.js";
import { Cursor, Unreadable } from "./cursor.js";
import { type Dialect, type Operator, operatorsOf } from "./dialect.js";
import { collectionAt, functionAt, numberAt, stringAt } from "./literals.js";

const MAX_DEPTH = 100;
const WORD = /[\p{L}\p{N}_]+/uy;
const ROOT_NAMES = /(?<![\p{L}\p{N}_$.|])[\p{L}_$][\p{L}\p{N}_]*/gu;

/** A filter or function of an engine, as a symbol that models can name. */
export function engineSymbol({ line }: At, library: string, name: string): Code {
  return member({ line }, { kind: "import", module: library, line }, name);
}

/** The name and arguments of `code`, if it is a call of one of an engine's filters or functions. */
export function engineCallOf(code: Code): { name: string; args: Entry[] } | undefined {
  if (code.kind !== "call" || code.callee.kind !== "member" || code.callee.object.kind !== "import") return undefined;
  return { name: code.callee.name, args: code.args };
}

/**
 * Reads the expressions in one tag of a template into IR. A tag with a syntax of its own is read with `accept` and
 * `expression` in turn, inside `tolerantly`. A subclass may change what a variable, a function or a filter becomes.
 */
export class ExpressionReader extends Cursor {
  #depth = 0;

  constructor(
    text: string,
    line: number,
    readonly dialect: Dialect,
    readonly lowering: Lowering,
  ) {
    super(text, line);
  }

  /** All of the rest, as one expression. It never fails. */
  whole(): Code {
    return this.tolerantly(() => {
      const code = this.expression();
      if (!this.isAtEnd) throw new Unreadable();
      return code;
    });
  }

  /** Where `read` fails, the rest of the text becomes an unknown call of the names in it, so that no flow is lost. */
  tolerantly(read: () => Code): Code {
    const { position, line } = this;
    const { scope } = this.lowering;
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.lowering.scope = scope;
      this.#depth = 0;
      this.advance(this.text.length);
      const names = new Set(this.text.slice(position).match(ROOT_NAMES));
      const values = [...names].map((name) => this.variable(name, { line }));
      return this.engineCall("unreadable", entries(values), { line });
    }
  }

  variableName(name: string): string {
    return name.startsWith("$") ? name : `$${name}`;
  }

  variable(name: string, at: At = this): Code {
    return this.lowering.name(at, this.variableName(name));
  }

  engineCall(name: string, args: Entry[], at: At = this): Code {
    return call(at, engineSymbol(at, this.dialect.library, name), args);
  }

  /** A call by a bare name is of the template's own macro, or else of the engine's function. */
  functionCall(name: string, args: Entry[], at: At): Code {
    const isOwn = name.startsWith("$") || this.lowering.scope.lookup(this.variableName(name));
    return isOwn ? call(at, this.variable(name, at), args) : this.engineCall(name, args, at);
  }

  filterCall(name: string, value: Code, args: Entry[], at: At): Code {
    return this.engineCall(name, [{ value }, ...args], at);
  }

  expression(): Code {
    const { line } = this;
    const first = this.operand();
    const { conditional } = this.dialect;
    if (conditional && conditional !== "question" && this.accept("if")) {
      const test = this.operand();
      return choice({ line }, test, first, this.accept("else") ? this.#nested(() => this.expression()) : constant(""));
    }
    if (!conditional || conditional === "words" || !this.accept("?")) return first;
    return this.#nested(() => {
      if (this.accept(":")) return logical({ line }, "||", first, this.expression());
      const yes = this.expression();
      return choice({ line }, first, yes, this.accept(":") ? this.expression() : constant(""));
    });
  }

  /** An expression without a conditional, whose operators are of `lowest` level or above. */
  operand(lowest = 0): Code {
    const { binary: pattern, levels } = operatorsOf(this.dialect);
    let left = this.#nested(() => this.unary());
    for (let spelled = this.peek(pattern); spelled !== undefined; spelled = this.peek(pattern)) {
      const found = levels.get(spelled.replace(/\s+/g, " "));
      if (!found || found.level < lowest) break;
      this.advance(spelled.length);
      left = this.#joined(found.operator, left, this.operand(found.level + 1));
    }
    return left;
  }

  /** A value with its prefixes, members, calls and filters. */
  unary(): Code {
    const { line, dialect } = this;
    const { prefix, aboveAnd } = operatorsOf(dialect);
    const spelled = this.accept(prefix);
    if (spelled === undefined) return this.suffixed(this.primary());
    const isLoose = spelled === "not" && dialect.hasLooseNot;
    return operation({ line }, dialect.prefixes[spelled], this.operand(isLoose ? aboveAnd : Number.POSITIVE_INFINITY));
  }

  primary(): Code {
    const { line, dialect } = this;
    const literal =
      dialect.primary?.(this) ?? numberAt(this) ?? stringAt(this) ?? collectionAt(this) ?? functionAt(this);
    if (literal) return literal;
    if (this.accept("(")) {
      const items = this.separated(")", () => this.expression());
      return items.length === 1 ? items[0] : list({ line }, items);
    }
    const name = this.expect(dialect.name);
    if (Object.hasOwn(dialect.constants, name)) return constant(dialect.constants[name]);
    return this.accept("(") ? this.functionCall(name, this.arguments(), { line }) : this.variable(name, { line });
  }

  /** `value` with the members, subscripts, calls and filters that follow it. */
  suffixed(value: Code, takesFilters = true): Code {
    let code = value;
    for (let next = this.#suffix(code, takesFilters); next; next = this.#suffix(code, takesFilters)) code = next;
    return code;
  }

  /** Reads one filter from its name on. */
  filter(value: Code): Code {
    const { line } = this;
    const name = this.expect(WORD);
    const args = this.accept("(") ? this.arguments() : [];
    while (this.dialect.hasColonArguments && this.accept(":")) {
      this.accept("-");
      args.push({ value: this.#nested(() => this.suffixed(this.primary(), false)) });
    }
    return this.filterCall(name, value, args, { line });
  }

  /** Reads from after the opening bracket. */
  arguments(): Entry[] {
    return this.separated(")", () => this.argument());
  }

  argument(): Entry {
    if (this.accept("**", "*", "...")) return { value: this.expression(), isSpread: true };
    const name = this.nameBefore(this.dialect.namedBy);
    return name === undefined ? { value: this.expression() } : { name, value: this.expression() };
  }

  /** Reads a name and one of `marks`, if both come next. */
  nameBefore(marks: (string | RegExp)[]): string | undefined {
    return this.attempt(() => {
      const name = this.accept(/[\p{L}_][\p{L}\p{N}_]*/uy);
      const isOperator = this.peek("==") || (this.peek("=>") && !marks.includes("=>"));
      return name !== undefined && !isOperator && this.accept(...marks) ? name : undefined;
    });
  }

  /** Reads items with commas between them, and the bracket that closes them. */
  separated<T>(close: string, read: () => T): T[] {
    const items: T[] = [];
    while (!this.accept(close)) {
      items.push(read());
      if (!this.peek(close)) this.expect(",");
    }
    return items;
  }

  #nested(read: () => Code): Code {
    // Giving up on it alone would lose a filter after it that turns escaping off, and the output would read as safe.
    if (++this.#depth > MAX_DEPTH) throw new Unjudgeable(`an expression nested more than ${MAX_DEPTH} levels deep`);
    const code = read();
    this.#depth--;
    return code;
  }

  #joined(operator: Operator, left: Code, right: Code): Code {
    if (typeof operator !== "string") return operator(this, left, right);
    if (operator !== "+" || left.kind !== "text") return binary(this, operator, left, right);
    // A long chain is not copied for each of its parts.
    left.parts.push(right);
    return left;
  }

  #suffix(value: Code, takesFilters: boolean): Code | undefined {
    const { line, dialect } = this;
    const own = dialect.postfix?.(this, value);
    if (own) return own;
    const name = this.attempt(() => this.accept(...dialect.members) && this.accept(WORD));
    if (name) return member({ line }, value, name);
    // `a (b)` and `a [b]` are two values in a tag that lists them with blanks.
    const isAttached = !/\s/.test(this.text[this.position - 1] ?? "");
    if (value.kind === "member" ? this.accept("(") : isAttached && this.accept("("))
      return call({ line }, value, this.arguments());
    if (isAttached && this.accept("[")) return this.#subscript(value, { line });
    return takesFilters && dialect.filter && this.accept(dialect.filter) ? this.filter(value) : undefined;
  }

  #subscript(object: Code, at: At): Code {
    const key = this.peek(/[:\]]/y) ? UNKNOWN : this.expression();
    if (this.accept("]")) return index(at, object, key);
    while (this.accept(":", ",")) if (!this.peek(/[:\]]/y)) this.expression();
    this.expect("]");
    return this.engineCall("slice", [{ value: object }], at);
  }
}
