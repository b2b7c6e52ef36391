import { EMPTY } from "../../system/collections.js";
import { ANY_KEY, type ParameterFacts } from "../ir/code.js";
import type { LibrarySymbol, RowOf } from "../models/library.js";
import { NONE, Op, RECEIVER, type Value } from "../summarise/summary.js";
import type { Graph } from "./graph.js";

export type Path = readonly string[];
export const WHOLE: Path = [];

/** A value, or the part of it at an access path. */
export interface Operand {
  value: Value;
  path: Path;
}

/** How the written arguments map to the callee's: as they stand, with the receiver first, or after it. */
export type Binding = "plain" | "extension" | "unbound" | "applied";

const FIRST_ARGUMENT = 2;
const NO_VALUES: readonly Value[] = [];

export function isPosition(key: string | undefined): boolean {
  return key === ANY_KEY || /^\d/.test(key ?? "");
}

export function isSubscript(graph: Graph, value: Value): boolean {
  return graph.op(value) === Op.Field && (graph.input(value, 1) !== NONE || isPosition(graph.text(value)));
}

function isCollecting({ collects }: ParameterFacts): boolean {
  return Boolean(collects);
}

/** A call, or the reading or assigning of a property, with what it has been linked to. */
export class Site {
  /** The functions of the scanned code that it may run. */
  targets: readonly Value[] = NO_VALUES;
  /** Where it has no targets, or only those with `calledAs`: the abstract methods that it calls. */
  declarations: readonly Value[] = NO_VALUES;
  /** The classes of the scanned code that it makes an instance of. */
  classes: readonly Value[] = NO_VALUES;
  /** The types of the scanned code that it converts its argument to. */
  convertsTo: readonly Value[] = NO_VALUES;
  constructs = false;
  binding: Binding = "plain";
  /** Whether the targets were chosen by their name alone, or are too many to mean much. */
  isGuess = false;
  /** For targets with `calledAs`: the names of each positional argument, and the argument that needs none. */
  argumentNames?: readonly string[][];
  soleArgument = NONE;
  readonly hasRows: boolean;

  constructor(
    private readonly graph: Graph,
    readonly value: Value,
    readonly name: string,
    private readonly object: Value,
    readonly symbols: readonly LibrarySymbol[],
  ) {
    this.hasRows = symbols.some(({ hasRows }) => hasRows);
  }

  get isCall(): boolean {
    return this.graph.op(this.value) === Op.Call || this.graph.op(this.value) === Op.New;
  }

  get context(): Value {
    const op = this.graph.op(this.value);
    return this.isCall ? this.graph.input(this.value, 1) : op === Op.Store ? this.graph.input(this.value, 2) : NONE;
  }

  get #written(): Value[] {
    return this.isCall ? this.graph.inputs(this.value, FIRST_ARGUMENT) : [];
  }

  #writtenAt(position: number): Value {
    return this.isCall ? this.graph.input(this.value, FIRST_ARGUMENT + position) : NONE;
  }

  /** Whether each argument stands at its own position, with no name and not spread. Nearly all calls are so. */
  get #isPlain(): boolean {
    if (this.binding !== "plain") return false;
    const end = this.isCall ? this.graph.inputCount(this.value) : 0;
    for (let slot = FIRST_ARGUMENT; slot < end; slot++) {
      const op = this.graph.op(this.graph.input(this.value, slot));
      if (op === Op.Named || op === Op.Spread) return false;
    }
    return true;
  }

  get receiver(): Value {
    if (this.binding === "plain") return this.object;
    return this.binding === "extension" ? NONE : this.#writtenAt(0);
  }

  /** With the `Named` and `Spread` around them. */
  get args(): Value[] {
    if (this.binding === "plain") return this.#written;
    return this.binding === "extension" ? [this.object, ...this.#written] : this.#written.slice(1);
  }

  get positional(): Value[] {
    return this.#isPlain ? this.#written : this.args.filter((arg) => this.graph.op(arg) !== Op.Named);
  }

  /** What a `Changed` value's slot refers to. */
  inSlot(slot: string): Value {
    return slot === RECEIVER ? this.object : this.#unwrapped(this.#writtenAt(Number(slot)));
  }

  #unwrapped(arg: Value): Value {
    return this.graph.op(arg) === Op.Named ? this.graph.input(arg, 0) : arg;
  }

  #atPosition(position: number): Value[] {
    const { positional } = this;
    if (this.binding === "applied") return positional.slice(0, 1);
    const spread = positional.findIndex((arg) => this.graph.op(arg) === Op.Spread);
    return spread >= 0 && spread <= position ? positional.slice(spread) : positional.slice(position, position + 1);
  }

  #named(name: string): Operand[] {
    const { graph } = this;
    const position = this.argumentNames?.findIndex((names) => names.includes(name)) ?? -1;
    if (position >= 0) return this.#atPosition(position).map((value) => ({ value, path: WHOLE }));
    const given = this.args.filter((arg) => graph.op(arg) === Op.Named && graph.text(arg) === name);
    if (given.length) return given.map((arg) => ({ value: graph.input(arg, 0), path: WHOLE }));
    return this.args
      .filter((arg) => graph.op(arg) === Op.Spread)
      .map((arg) => ({ value: graph.input(arg, 0), path: [name] }));
  }

  #valuesAt(head: string): Value[] | undefined {
    if (head === RECEIVER) return this.receiver === NONE ? [] : [this.receiver];
    if (head === "value" && !this.isCall)
      return this.graph.op(this.value) === Op.Store ? [this.graph.input(this.value, 1)] : [];
    if (head === "result") return [this.value];
    if (head === "arguments") return this.args.map((arg) => this.#unwrapped(arg));
    if (head === "rest") return this.positional.slice(1);
    if (head === "last") return this.positional.slice(-1);
    return /^\d+$/.test(head) ? this.#atPosition(Number(head)) : undefined;
  }

  /** What is at a place of a model, such as `0`, `sql` or `last.shell`. */
  at(place: string): Operand[] {
    const [head, ...fields] = place.split(".");
    const operands = this.#valuesAt(head)?.map((value) => ({ value, path: WHOLE })) ?? this.#named(head);
    return fields.length ? operands.map(({ value, path }) => ({ value, path: [...path, ...fields] })) : operands;
  }

  /** What the call gives for the part of a parameter at `path`. */
  argumentsFor(parameter: Value, path: Path): Operand[] {
    const { graph } = this;
    const position = graph.positionOf(parameter);
    if (position < 0) return this.constructs || this.receiver === NONE ? [] : [{ value: this.receiver, path }];
    const { parameters, calledAs } = graph.functionAt(graph.ownerOf(parameter));
    if (calledAs && position === 0) return this.soleArgument === NONE ? [] : [{ value: this.soleArgument, path }];
    if (!this.#isPlain || this.argumentNames || parameters.some(isCollecting)) return this.#matched(parameter, path);
    const isGiven = this.isCall && FIRST_ARGUMENT + position < graph.inputCount(this.value);
    return isGiven ? [{ value: this.#writtenAt(position), path }] : [];
  }

  /** As `argumentsFor`, where arguments are named, spread or collected. */
  #matched(parameter: Value, path: Path): Operand[] {
    const { graph } = this;
    const position = graph.positionOf(parameter);
    const { parameters } = graph.functionAt(graph.ownerOf(parameter));
    const { collects } = parameters[position];
    const extended = (operands: Operand[], rest: Path) =>
      operands.map((one) => ({ value: one.value, path: [...one.path, ...rest] }));
    if (collects === "named") {
      if (path.length && path[0] !== ANY_KEY) return extended(this.#named(path[0]), path.slice(1));
      const others = this.args.filter((arg) => graph.op(arg) === Op.Named || graph.op(arg) === Op.Spread);
      return others.map((value) => ({ value, path: path.slice(1) }));
    }
    if (collects) {
      const first = collects === "all" ? 0 : position;
      const values = /^\d/.test(path[0] ?? "")
        ? this.#atPosition(first + Number(path[0]))
        : this.positional.slice(first);
      return values.map((value) => ({ value, path: isPosition(path[0]) ? path.slice(1) : path }));
    }
    const isNamedOnly = parameters.slice(0, position).some(isCollecting);
    const given = isNamedOnly ? [] : this.#atPosition(position).map((value) => ({ value, path }));
    // What is given by its position cannot also come, by its name, out of a later spread.
    const isSpread = this.positional.slice(0, position + 1).some((arg) => graph.op(arg) === Op.Spread);
    return given.length && !isSpread ? given : [...given, ...extended(this.#named(graph.text(parameter)), path)];
  }
}

export function hasEffect({ symbols }: Site, effect: RowOf<"containers">["does"]): boolean {
  for (const { rows } of symbols) for (const { does } of rows.containers ?? EMPTY) if (does === effect) return true;
  return false;
}

/** The name of the event that a call emits or listens for. Every emitter has errors, so those say nothing. */
export function eventOf(graph: Graph, { args: [name = NONE] }: Site): string | undefined {
  return graph.op(name) === Op.Text && graph.text(name) !== "error" ? graph.text(name) : undefined;
}

/** The field of an accessor, as `name` for the `Name` of `getName`. */
export function uncapitalised(name: string): string {
  return name[0].toLowerCase() + name.slice(1);
}
