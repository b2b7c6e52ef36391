import {
  type ClassSummary,
  type FileSummary,
  FunctionSlot,
  type FunctionSummary,
  NONE,
  Op,
  ParameterSlot,
  type Value,
} from "../summarise/summary.js";

export interface SummarisedFile {
  path: string;
  summary: FileSummary;
}

/** A file's values are those from `first` up to the next file's. */
export interface LinkedFile extends SummarisedFile {
  first: Value;
  module: Value;
}

// A variable with more values than this is a scratch variable, and its type is of no use.
const MAX_ALTERNATIVES = 64;
const DEFINITIONS = new Set([Op.Function, Op.Class, Op.Import, Op.Object, Op.Text, Op.New]);
const LATER_STATES = new Set([Op.Store, Op.Update, Op.Changed, Op.When, Op.Annotated, Op.Results]);

/** The summaries of all the files, with their values numbered through. */
export class Graph {
  readonly size: number;
  readonly files: LinkedFile[] = [];
  readonly functions = new Map<Value, FunctionSummary>();
  readonly classes = new Map<Value, ClassSummary>();
  readonly #ops: Uint8Array;
  readonly #fileIndexes: Int32Array;
  /** All the files' strings, and each value's place among them. */
  readonly #strings: string[] = [];
  readonly #texts: Int32Array;
  readonly #inputStarts: Int32Array;
  readonly #inputs: Int32Array;
  /** For each value, the object that it is a later state of. */
  readonly #firstStates: Int32Array;
  readonly #alternatives = new Map<Value, Value[]>();

  /** Every use of a key of `standIns` becomes a use of its value. */
  constructor(
    files: readonly SummarisedFile[],
    private readonly standIns: ReadonlyMap<Value, Value> = new Map(),
  ) {
    const total = (count: (summary: FileSummary) => number) =>
      files.reduce((sum, file) => sum + count(file.summary), 0);
    this.size = total(({ table }) => table.ops.length);
    this.#ops = new Uint8Array(this.size);
    this.#fileIndexes = new Int32Array(this.size);
    this.#texts = new Int32Array(this.size);
    this.#firstStates = new Int32Array(this.size);
    this.#inputStarts = new Int32Array(this.size + 1);
    this.#inputs = new Int32Array(total(({ table }) => table.inputs.length));
    let first = 0;
    for (const file of files) {
      this.#append(file, first);
      first += file.summary.table.ops.length;
    }
  }

  #standInFor(value: Value): Value {
    const op = this.#ops[value];
    return op === Op.Module || op === Op.Class ? (this.standIns.get(value) ?? value) : value;
  }

  #append(file: SummarisedFile, first: Value): void {
    const { table, module, functions, classes } = file.summary;
    const firstInput = this.#inputStarts[first];
    this.#ops.set(table.ops, first);
    this.#fileIndexes.fill(this.files.length, first, first + table.ops.length);
    for (let at = 0; at < table.ops.length; at++) {
      this.#texts[first + at] = this.#strings.length + table.texts[at];
      this.#inputStarts[first + at + 1] = firstInput + table.inputStarts[at + 1];
    }
    for (let at = 0; at < table.inputs.length; at++)
      if (table.inputs[at] !== NONE) this.#inputs[firstInput + at] = this.#standInFor(first + table.inputs[at]);
    for (const text of table.strings) this.#strings.push(text);
    this.files.push({ ...file, first, module: this.#standInFor(module + first) });
    for (const one of functions) this.functions.set(one.value + first, one);
    for (const one of classes) if (!this.standIns.has(one.value + first)) this.classes.set(one.value + first, one);
    for (let value = first; value < first + table.ops.length; value++) {
      const earlier = LATER_STATES.has(this.op(value)) ? this.input(value, 0) : NONE;
      this.#firstStates[value] = earlier === NONE ? value : this.#firstStates[earlier] || earlier;
    }
  }

  op(value: Value): Op {
    return this.#ops[value];
  }

  fileOf(value: Value): LinkedFile {
    return this.files[this.#fileIndexes[value]];
  }

  text(value: Value): string {
    return this.#strings[this.#texts[value]];
  }

  line(value: Value): number {
    const { summary, first } = this.fileOf(value);
    return summary.table.lines[value - first];
  }

  input(value: Value, slot: number): Value {
    const at = this.#inputStarts[value] + slot;
    return at < this.#inputStarts[value + 1] ? this.#inputs[at] : NONE;
  }

  inputCount(value: Value): number {
    return this.#inputStarts[value + 1] - this.#inputStarts[value];
  }

  inputs(value: Value, from = 0): Value[] {
    const start = this.#inputStarts[value] + from;
    const inputs = new Array<Value>(Math.max(0, this.#inputStarts[value + 1] - start));
    for (let at = 0; at < inputs.length; at++) inputs[at] = this.#inputs[start + at];
    return inputs;
  }

  valuesOf(...ops: Op[]): Value[] {
    const values: Value[] = [];
    for (const op of ops)
      for (let value = this.#ops.indexOf(op); value >= 0; value = this.#ops.indexOf(op, value + 1)) values.push(value);
    return ops.length > 1 ? values.sort((a, b) => a - b) : values;
  }

  #isMerge(value: Value): boolean {
    return this.#ops[value] === Op.Phi || this.#ops[value] === Op.Cell;
  }

  /** The values that this one may be, past merges and past changes to an object. */
  alternatives(given: Value): readonly Value[] {
    const start = this.#firstStates[given];
    if (!this.#isMerge(start)) return [start];
    let known = this.#alternatives.get(start);
    if (known) return known;
    const found = new Set<Value>();
    const merges = new Set([start]);
    for (const merge of merges) {
      for (const input of this.#alternatives.get(merge) ?? this.inputs(merge)) {
        const value = this.#firstStates[input];
        (this.#isMerge(value) ? merges : found).add(value);
      }
    }
    known = [...found].slice(0, MAX_ALTERNATIVES);
    this.#alternatives.set(start, known);
    return known;
  }

  /** The one object that this value is a state of, without its declared type. */
  original(value: Value): Value {
    let only = this.#firstStates[value];
    if (this.#isMerge(only)) {
      const alternatives = this.alternatives(value);
      const first = alternatives[0];
      // After `node = node.parent` a merge's one value is made from the merge, and going back would never end.
      if (alternatives.length === 1 && (first <= value || DEFINITIONS.has(this.op(first)))) only = first;
    }
    const inner = this.op(only) === Op.Typed ? this.input(only, 0) : NONE;
    return inner !== NONE && inner < only ? this.original(inner) : only;
  }

  /** Whether it is a type with no value, as for a field that is only declared. */
  isBareDeclaration(value: Value): boolean {
    const declared = this.original(value);
    return this.op(declared) === Op.Typed && this.input(declared, 0) === NONE;
  }

  functionAt(value: Value): FunctionSummary {
    return this.functions.get(value) as FunctionSummary;
  }

  /** The functions that a value lies in, the innermost first. */
  functionsAround(value: Value): Value[] {
    const { summary, first } = this.fileOf(value);
    const line = this.line(value);
    const around = summary.functions.filter(({ startLine, endLine }) => startLine <= line && line <= endLine);
    return around.map((fn) => fn.value + first).reverse();
  }

  /** The innermost named function that a value lies in. */
  functionAround(value: Value): Value {
    return this.functionsAround(value).find((fn) => this.functionAt(fn).name) ?? NONE;
  }

  /** A function's values follow it, and end with its result or its last context. */
  lastValueOf(fn: Value): Value {
    return Math.max(this.input(fn, FunctionSlot.Result), this.input(fn, FunctionSlot.Exit));
  }

  callsIn(fn: Value): Value[] {
    const calls: Value[] = [];
    for (let value = fn; value <= this.lastValueOf(fn); value++)
      if (this.op(value) === Op.Call || this.op(value) === Op.New) calls.push(value);
    return calls;
  }

  /** What each of a function's `return`s gives. */
  returnsOf(fn: Value): Value[] {
    const result = this.input(fn, FunctionSlot.Result);
    return this.op(result) === Op.Phi ? this.inputs(result) : [result];
  }

  parametersOf(fn: Value): Value[] {
    return this.inputs(fn, FunctionSlot.Receiver + 1);
  }

  ownerOf(parameter: Value): Value {
    return this.input(parameter, ParameterSlot.Function);
  }

  /** -1 for the receiver. */
  positionOf(parameter: Value): number {
    const fn = this.ownerOf(parameter);
    const first = this.#inputStarts[fn] + FunctionSlot.Receiver + 1;
    for (let at = first; at < this.#inputStarts[fn + 1]; at++) if (this.#inputs[at] === parameter) return at - first;
    return -1;
  }
}
