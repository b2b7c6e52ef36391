import { type Code, type CodeOf, keyOf } from "../web/program.js";
import { type Check, checked, checksOf, type Test } from "./checks.js";
import { AND, EQUAL, OR, operate, UNEQUAL } from "./operations.js";
import { copyOf, joined, type State } from "./state.js";
import {
  anyOf,
  constantValue,
  entryOf,
  listOf,
  type Step,
  UNKNOWN,
  type Value,
  withEntry,
  withNames,
} from "./value.js";

const NUMERIC_TYPE =
  /^(?:u?(?:int|long|short)|double|float|decimal|bool(?:ean)?|number|Integer|Long|Double|Boolean|Int\d+|Big\w+|Guid|UUID|Date\w*|LocalDate\w*)$/;
const MAX_LOOP_DEPTH_REPEATED = 2;

export function isNumericType(type: string): boolean {
  return NUMERIC_TYPE.test(type);
}

/** Follows the control flow of one routine, with what is known of each variable. Names, calls and assignments are left to a subclass. */
export abstract class Walker {
  /** Null where the code cannot be reached. */
  protected state: State | null = { variables: new Map(), checks: [] };
  protected exits: { state: State; value: Value; line: number }[] = [];
  /** Calls and comparisons as last evaluated, for the branch that depends on them. */
  protected readonly tests = new Map<Code, Test & { ifTrue?: Check[] }>();
  #breaks: State[] = [];
  #loopDepth = 0;

  protected abstract step(line: number, role: Step["role"], name: string): Step;
  protected abstract read(name: string, line: number): Value;
  protected abstract property(object: Value, key: string | undefined, code: CodeOf<"member">): Value;
  protected abstract call(code: CodeOf<"call">): Value;
  protected abstract assign(target: Code, value: Value, declares: boolean): void;
  protected abstract closure(code: CodeOf<"function">, given: Value): Value;
  protected abstract typed(value: Value, type: string): Value;

  protected evaluate(code: Code): Value {
    if (!this.state) return UNKNOWN;
    switch (code.kind) {
      case "constant":
        return constantValue(code.value);
      case "name":
        return this.read(code.name, code.line);
      case "import":
        return withNames(UNKNOWN, code.name);
      case "member":
        return this.property(this.evaluate(code.object), this.keyIn(code), code);
      case "call":
        return this.call(code);
      case "operation":
        return this.#operation(code);
      case "collection": {
        const values = code.entries.map(({ value }) => this.evaluate(value));
        return code.isList
          ? listOf(values)
          : values.reduce((map: Value, value, at) => withEntry(map, code.entries[at].key, value), {
              ...UNKNOWN,
              entries: new Map(),
            });
      }
      case "assign": {
        const value = this.evaluate(code.value);
        this.assign(code.target, value, code.declares);
        return value;
      }
      case "cast":
        return this.typed(this.evaluate(code.value), code.type);
      case "function":
        return this.closure(code, UNKNOWN);
      case "block":
        return code.body.reduce((_: Value, part) => this.evaluate(part), UNKNOWN);
      case "choice":
        return this.#choice(code);
      case "loop":
        return this.#loop(code);
      case "switch":
        return this.#switch(code);
      case "try":
        return this.#try(code);
      case "jump":
        return this.#jump(code);
    }
  }

  protected keyIn(code: CodeOf<"member">): string | undefined {
    return keyOf(code) ?? this.evaluate(code.key).constant?.toString();
  }

  protected learn(checks: readonly Check[]): void {
    if (this.state && checks.length) this.state.checks = [...this.state.checks, ...checks];
  }

  #operation(code: CodeOf<"operation">): Value {
    const { operator } = code;
    const operands = code.operands.map((operand) => this.evaluate(operand));
    if (operator === "each") return entryOf(operands[0], undefined);
    if (operands.length === 2 && /^(?:not )?in$/.test(operator))
      this.tests.set(code, { name: "in", subject: operands[1], others: [operands[0]] });
    else if (operands.length === 2 && /^(?:[!=]==?|is(?: not)?|[<>]=?)$/.test(operator))
      this.tests.set(code, {
        name: /[<>]/.test(operator) ? operator : "==",
        subject: operands[0],
        others: [operands[1]],
      });
    return operate(operator, operands);
  }

  /** What follows from a condition that has just been evaluated coming out as `holds`. */
  protected implied(code: Code, holds: boolean): Check[] {
    let outcome = holds;
    if (code.kind === "operation") {
      const { operator, operands } = code;
      if (operator === "!") return this.implied(operands[0], !holds);
      if (AND.test(operator) || OR.test(operator)) {
        const parts = operands.map((operand) => this.implied(operand, holds));
        if (AND.test(operator) === holds) return parts.flat();
        // Either side may have decided, so only data that both check counts as checked.
        return parts[0].filter(({ origin }) => parts[1].some((other) => other.origin.id === origin.id));
      }
      if (UNEQUAL.test(operator) || operator === "not in") outcome = !holds;
      const against = this.tests.get(code)?.others[0]?.constant;
      // As in `match(x) != null` or `indexOf(x) < 0`, the call itself is the test.
      if (operands[0]?.kind === "call" && against !== undefined && typeof against !== "string") {
        const isEquality = EQUAL.test(operator) || UNEQUAL.test(operator);
        return this.implied(
          operands[0],
          isEquality ? outcome === (against === true || against === 0) : holds === operator.startsWith(">"),
        );
      }
    }
    const test = this.tests.get(code);
    return test
      ? [...checksOf(test, outcome, this.step(code.line, "checked", test.name)), ...((outcome && test.ifTrue) || [])]
      : [];
  }

  /** Runs code from a copy of a state, and gives where it ends. */
  #branch(start: State | null, checks: readonly Check[], code: Code): { state: State | null; value: Value[] } {
    this.state = start && { ...copyOf(start), checks: checks.length ? [...start.checks, ...checks] : start.checks };
    const value = this.evaluate(code);
    return { state: this.state, value: this.state ? [checked(value, checks)] : [] };
  }

  #choice({ test, yes, no }: CodeOf<"choice">): Value {
    const { constant } = this.evaluate(test);
    if (constant !== undefined) return this.evaluate(constant ? yes : no);
    const [start, ifSo, ifNot] = [this.state, this.implied(test, true), this.implied(test, false)];
    const ends = [this.#branch(start, ifSo, yes), this.#branch(start, ifNot, no)];
    this.state = joined(ends.map(({ state }) => state));
    return anyOf(ends.flatMap(({ value }) => value));
  }

  #breakable(run: () => (State | null)[]): void {
    const outer = this.#breaks;
    this.#breaks = [];
    const ends = run();
    this.state = joined([...ends, ...this.#breaks]);
    this.#breaks = outer;
  }

  /** A second round shows what the first leaves for it. */
  #loop({ test, body }: CodeOf<"loop">): Value {
    const rounds = ++this.#loopDepth <= MAX_LOOP_DEPTH_REPEATED ? 2 : 1;
    for (let round = 0; round < rounds; round++) {
      const { constant } = this.evaluate(test);
      const start = this.state;
      if (constant !== undefined && !constant) break;
      this.#breakable(() => [this.#branch(start, this.implied(test, true), body).state, constant ? null : start]);
      this.state ??= start;
    }
    this.#loopDepth--;
    return UNKNOWN;
  }

  #switch({ subject, cases, fallsThrough }: CodeOf<"switch">): Value {
    const value = this.evaluate(subject);
    const labels = cases.map((one) => one.labels.map((label) => this.evaluate(label)));
    const isDecided = value.constant !== undefined && labels.flat().every(({ constant }) => constant !== undefined);
    const fallback = labels.findIndex(({ length }) => !length);
    const matching = labels.findIndex((some) => some.some(({ constant }) => constant === value.constant));
    const [start, results]: [State | null, Value[]] = [this.state, []];
    const run = () => {
      const ends: (State | null)[] = fallback < 0 && !(isDecided && matching >= 0) ? [start] : [];
      let falling: State | null = null;
      for (const [index, { body }] of cases.entries()) {
        const checks = labels[index].length
          ? checksOf(
              { name: "==", subject: value, others: labels[index] },
              true,
              this.step(body.line, "checked", "case"),
            )
          : [];
        const entered =
          start && (!isDecided || index === (matching < 0 ? fallback : matching))
            ? { ...start, checks: [...start.checks, ...checks] }
            : null;
        const end = this.#branch(joined([entered, falling]), [], body);
        results.push(...end.value.map((result) => checked(result, checks)));
        if (fallsThrough) falling = end.state;
        else ends.push(end.state);
      }
      return [...ends, falling];
    };
    if (fallsThrough) this.#breakable(run);
    else this.state = joined(run());
    return anyOf(results);
  }

  #try({ body, handlers, last }: CodeOf<"try">): Value {
    const start = this.state;
    const end = this.#branch(start, [], body).state;
    const failed = joined([start, end]);
    const after = joined([end, ...handlers.map((handler) => this.#branch(failed, [], handler).state)]);
    const { state } = this.#branch(after ?? failed, [], last);
    this.state = after && state;
    return UNKNOWN;
  }

  #jump({ to, value, line }: CodeOf<"jump">): Value {
    const result = this.evaluate(value);
    if (this.state && to === "return")
      this.exits.push({ state: this.state, value: checked(result, this.state.checks), line });
    if (this.state && to === "break") this.#breaks.push(this.state);
    if (to === "return") this.returned(value);
    this.state = null;
    return UNKNOWN;
  }

  protected abstract returned(value: Code): void;
}
