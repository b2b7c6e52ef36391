import type { Scope, Variable } from "../ir/scope.js";
import type { GraphBuilder } from "./builder.js";
import { NONE, Op, type Value } from "./summary.js";

/** What each variable holds at one point of a function, and what must have happened to get there. */
export interface State {
  values: Map<Variable, Value>;
  context: Value;
  isDead: boolean;
}

/** A way out of a branch, with the value that it gives. */
export interface Outcome {
  state: State;
  value: Value;
}

/** A loop, a switch or a labelled statement that jumps may leave. */
export interface JumpTarget {
  kind: "loop" | "switch" | "labelled";
  label?: string;
  breaks: Outcome[];
  continues: Outcome[];
}

/** Copying states costs variables times branches. Only generated code comes near this. */
const MAX_COPIED_VALUES = 30_000_000;

export class TooComplex extends Error {}

/** The variables of one file as other functions see them: what they hold now, and all that they are given later. */
export class Cells {
  readonly #open = new Map<Variable, { cell: Value; isFresh: boolean }>();
  readonly #foreign = new Map<Variable, Value>();
  copiedValues = 0;

  constructor(private readonly graph: GraphBuilder) {}

  capture(variable: Variable, current: Value | undefined): Value {
    const open = this.#open.get(variable);
    if (open?.isFresh) return open.cell;
    const cell = this.graph.add(Op.Cell, 0, current === undefined ? [] : [current]);
    if (open) this.graph.inputs[open.cell].push(cell);
    this.#open.set(variable, { cell, isFresh: true });
    return cell;
  }

  /** All that other functions assign to the variable. */
  foreign(variable: Variable): Value {
    const cell = this.#foreign.get(variable) ?? this.graph.add(Op.Cell, 0, []);
    this.#foreign.set(variable, cell);
    return cell;
  }

  noteWrite(variable: Variable, value: Value, isForeign: boolean): void {
    if (isForeign) this.graph.inputs[this.foreign(variable)].push(value);
    const open = this.#open.get(variable);
    if (!open) return;
    this.graph.inputs[open.cell].push(value);
    open.isFresh &&= isForeign;
  }
}

/** One function, while it is being summarised. */
export class Frame {
  state: State;
  readonly returns: (Outcome & { line: number })[] = [];
  /** The variable that holds `this`, here or in the method around this function. */
  receiver?: Variable;
  readonly yields: Value[] = [];
  readonly targets: JumpTarget[] = [];
  /** For each `try` around the code, every value that a variable has had in it. */
  readonly attempts: Map<Variable, Value[]>[] = [];
  /** Variables of outer functions that this one has written. */
  readonly writtenOutside = new Set<Variable>();

  constructor(
    private readonly graph: GraphBuilder,
    private readonly cells: Cells,
    readonly scope: Scope,
    readonly outer: Frame | null,
  ) {
    this.state = { values: new Map(), context: outer?.state.context ?? NONE, isDead: false };
  }

  owns(variable: Variable): boolean {
    return variable.scope.functionScope === this.scope;
  }

  #heldOutside(variable: Variable): Value | undefined {
    return this.outer ? (this.outer.state.values.get(variable) ?? this.outer.#heldOutside(variable)) : undefined;
  }

  /** A variable that has no value yet is one of an outer function, or is hoisted. */
  read(variable: Variable, state = this.state): Value {
    return state.values.get(variable) ?? this.cells.capture(variable, this.#heldOutside(variable));
  }

  /** What the variable held when it was last seen, without making a cell for it. */
  peek(variable: Variable): Value {
    return this.state.values.get(variable) ?? this.#heldOutside(variable) ?? NONE;
  }

  write(variable: Variable, given: Value): void {
    const isOwn = this.owns(variable);
    const value =
      isOwn && variable.isShared ? this.graph.add(Op.Cell, 0, [given, this.cells.foreign(variable)]) : given;
    this.state.values.set(variable, value);
    this.cells.noteWrite(variable, value, !isOwn);
    if (!isOwn) this.writtenOutside.add(variable);
    for (const attempt of this.attempts) {
      const earlier = attempt.get(variable);
      if (earlier) earlier.push(value);
      else attempt.set(variable, [value]);
    }
  }

  /** A function that has just been defined may run at any time from now on. */
  admitWritesOf(inner: Frame): void {
    for (const variable of inner.writtenOutside) {
      if (!this.owns(variable)) this.writtenOutside.add(variable);
      const current = this.state.values.get(variable);
      if (current !== undefined && !variable.isShared)
        this.state.values.set(variable, this.graph.add(Op.Cell, 0, [current, this.cells.foreign(variable)]));
    }
  }

  copy(state = this.state): State {
    this.cells.copiedValues += state.values.size;
    if (this.cells.copiedValues > MAX_COPIED_VALUES) throw new TooComplex();
    return { ...state, values: new Map(state.values) };
  }

  /** A copy of the state in which the condition came out as `holds`. */
  assuming(condition: Value, holds: boolean, line: number): State {
    const state = this.copy();
    const constant = this.graph.constantOf(condition);
    if (constant !== undefined) state.isDead ||= Boolean(constant) !== holds;
    else if (condition !== NONE)
      state.context = this.graph.add(Op.Assume, line, [state.context, condition], String(holds));
    return state;
  }

  /** The value, as chosen in that context. */
  chosen(value: Value, context: Value): Value {
    const needsNone = context === NONE || value === NONE || this.graph.constantOf(value) !== undefined;
    return needsNone ? value : this.graph.add(Op.When, 0, [value, context]);
  }

  mergeContexts(states: readonly State[]): Value {
    const contexts = [...new Set(states.map(({ context }) => context))];
    if (contexts.length === 1) return contexts[0];
    const [first, second] = contexts.map((context) => this.graph.inputs[context]);
    const areBothWays =
      contexts.length === 2 &&
      contexts.every((context) => this.graph.ops[context] === Op.Assume) &&
      first[0] === second[0] &&
      first[1] === second[1];
    return areBothWays ? first[0] : this.graph.add(Op.Either, 0, contexts);
  }

  mergeValues(states: readonly State[], values: readonly (Value | undefined)[]): Value {
    const known = values.filter((value) => value !== undefined);
    if (known.every((value) => value === known[0])) return known[0] ?? NONE;
    const options = values.flatMap((value, at) => (value === undefined ? [] : this.chosen(value, states[at].context)));
    return this.graph.add(Op.Phi, 0, options);
  }

  /** Goes on from where these branches meet, and gives the value that they have there. */
  join(outcomes: readonly Outcome[]): Value {
    const live = outcomes.filter(({ state }) => !state.isDead);
    if (live.length <= 1) {
      this.state = live[0]?.state ?? { ...this.state, isDead: true };
      return live[0]?.value ?? NONE;
    }
    const states = live.map(({ state }) => state);
    const values = new Map<Variable, Value>();
    for (const state of states) {
      for (const [variable, value] of state.values) {
        if (values.has(variable)) continue;
        const isSame = states.every((other) => other.values.get(variable) === value);
        const heldIn = (other: State) =>
          this.owns(variable) ? other.values.get(variable) : this.read(variable, other);
        values.set(variable, isSame ? value : this.mergeValues(states, states.map(heldIn)));
      }
    }
    this.state = { values, context: this.mergeContexts(states), isDead: false };
    return this.mergeValues(
      states,
      live.map(({ value }) => value),
    );
  }
}
