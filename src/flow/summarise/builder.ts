import type { Constant } from "../ir/code.js";
import { NONE, type Numbers, Op, RECEIVER, type Value, type ValueTable } from "./summary.js";

// The middle of a long literal says nothing that its ends do not.
const MAX_TEXT = 600;
const ROOTS = new Set([Op.Call, Op.New, Op.Store, Op.Update, Op.Function, Op.Class, Op.Module, Op.Concat, Op.Import]);

export function abridged(text: string): string {
  return text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT / 2)}…${text.slice(-MAX_TEXT / 2)}` : text;
}

function narrowed(numbers: Int32Array): Numbers {
  for (let at = 0; at < numbers.length; at++) if (numbers[at] >>> 16) return numbers;
  return new Uint16Array(numbers);
}

/** Gathers a file's values. Inputs may be added to a value later, as loops and closures need. */
export class GraphBuilder {
  readonly ops: Op[] = [Op.None];
  readonly texts: string[] = [""];
  readonly inputs: Value[][] = [[]];
  readonly #lines: number[] = [0];
  readonly #constants = new Map<Constant, Value>();
  readonly #constantOf = new Map<Value, Constant>();

  add(op: Op, line: number, inputs: Value[], text = ""): Value {
    this.ops.push(op);
    this.texts.push(text);
    this.inputs.push(inputs);
    return this.#lines.push(line) - 1;
  }

  constant(constant: Constant): Value {
    let value = this.#constants.get(constant);
    if (value === undefined) {
      value = this.add(typeof constant === "string" ? Op.Text : Op.Literal, 0, [], abridged(String(constant)));
      this.#constants.set(constant, value);
      this.#constantOf.set(value, constant);
    }
    return value;
  }

  constantOf(value: Value): Constant | undefined {
    return this.#constantOf.get(value);
  }

  /** Maps each merge that has only one distinct input to that input, and any other value to itself. */
  #withoutIdleMerges(): Value[] {
    const standIn: Value[] = [];
    let merges: Value[] = [];
    for (let value = 0; value < this.ops.length; value++) {
      standIn.push(value);
      if (this.ops[value] === Op.Phi || this.ops[value] === Op.Cell) merges.push(value);
    }
    const find = (start: Value) => {
      let value = start;
      while (standIn[value] !== value) value = standIn[value];
      standIn[start] = value;
      return value;
    };
    for (let earlier = 0; earlier !== merges.length; ) {
      earlier = merges.length;
      merges = merges.filter((merge) => {
        const distinct = new Set(this.inputs[merge].map(find));
        distinct.delete(merge);
        this.inputs[merge] = [...distinct];
        if (distinct.size <= 1) standIn[merge] = this.inputs[merge][0] ?? NONE;
        return distinct.size > 1;
      });
    }
    return standIn.map((_, value) => find(value));
  }

  /** What `set("key", value)` leaves on an object may be read by another function, though this one is done with it. */
  #setsKey(value: Value): boolean {
    if (this.ops[value] !== Op.Changed || this.texts[value] !== RECEIVER) return false;
    const [callee, , ...args] = this.inputs[this.inputs[value][1]];
    return args.length === 2 && this.ops[args[0]] === Op.Text && /^set/i.test(this.texts[callee]);
  }

  #usedValues(standIn: readonly Value[]): Value[] {
    const isUsed = new Uint8Array(this.ops.length);
    const pending = [NONE];
    for (let value = 0; value < this.ops.length; value++)
      if (ROOTS.has(this.ops[value]) || this.#setsKey(value)) pending.push(value);
    for (let value = pending.pop(); value !== undefined; value = pending.pop()) {
      if (isUsed[value]) continue;
      isUsed[value] = 1;
      for (const input of this.inputs[value]) pending.push(standIn[input]);
    }
    const used: Value[] = [];
    for (let value = 0; value < isUsed.length; value++) if (isUsed[value]) used.push(value);
    return used;
  }

  /** Drops what nothing uses. `renumbered` gives each value's number in the table. */
  finish(): { table: ValueTable; renumbered: Int32Array } {
    const standIn = this.#withoutIdleMerges();
    const used = this.#usedValues(standIn);
    const renumbered = new Int32Array(this.ops.length);
    for (let index = 0; index < used.length; index++) renumbered[used[index]] = index;

    const strings = new Map<string, number>();
    const ops = new Uint8Array(used.length);
    const lines = new Int32Array(used.length);
    const texts = new Int32Array(used.length);
    const inputStarts = new Int32Array(used.length + 1);
    const inputs: Value[] = [];
    for (let index = 0; index < used.length; index++) {
      const value = used[index];
      const text = strings.get(this.texts[value]) ?? strings.size;
      if (text === strings.size) strings.set(this.texts[value], text);
      ops[index] = this.ops[value];
      lines[index] = this.#lines[value];
      texts[index] = text;
      for (const input of this.inputs[value]) inputs.push(renumbered[standIn[input]]);
      inputStarts[index + 1] = inputs.length;
    }
    const table = {
      ops,
      lines: narrowed(lines),
      texts: narrowed(texts),
      strings: [...strings.keys()],
      inputStarts: narrowed(inputStarts),
      inputs: narrowed(new Int32Array(inputs)),
    };
    return { table, renumbered };
  }
}
