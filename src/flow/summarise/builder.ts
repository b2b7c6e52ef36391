import type { Constant } from "../ir/code.js";
import { NONE, Op, type Value, type ValueTable } from "./summary.js";

// The middle of a long literal says nothing that its ends do not.
const MAX_TEXT = 600;
const ROOTS = new Set([Op.Call, Op.New, Op.Store, Op.Update, Op.Function, Op.Class, Op.Module, Op.Concat, Op.Import]);

export function abridged(text: string): string {
  return text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT / 2)}…${text.slice(-MAX_TEXT / 2)}` : text;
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

  /** Maps each merge that has only one distinct input to that input. */
  #withoutIdleMerges(): Int32Array {
    const standIn = Int32Array.from(this.ops, (_, value) => value);
    const find = (start: Value) => {
      let value = start;
      while (standIn[value] !== value) value = standIn[value];
      standIn[start] = value;
      return value;
    };
    const merges = [...standIn].filter((value) => this.ops[value] === Op.Phi || this.ops[value] === Op.Cell);
    for (let hasChanged = true; hasChanged; ) {
      hasChanged = false;
      for (const merge of merges) {
        if (standIn[merge] !== merge) continue;
        const distinct = new Set(this.inputs[merge].map(find));
        distinct.delete(merge);
        this.inputs[merge] = [...distinct];
        if (distinct.size > 1) continue;
        standIn[merge] = this.inputs[merge][0] ?? NONE;
        hasChanged = true;
      }
    }
    return standIn.map((_, value) => find(value));
  }

  #usedValues(standIn: Int32Array): Value[] {
    const isUsed = new Uint8Array(this.ops.length);
    const pending = [NONE];
    for (const [value, op] of this.ops.entries()) if (ROOTS.has(op)) pending.push(value);
    for (let value = pending.pop(); value !== undefined; value = pending.pop()) {
      if (isUsed[value]) continue;
      isUsed[value] = 1;
      for (const input of this.inputs[value]) pending.push(standIn[input]);
    }
    return [...isUsed.keys()].filter((value) => isUsed[value]);
  }

  /** Drops what nothing uses. `renumbered` gives each value's number in the table. */
  finish(): { table: ValueTable; renumbered: Int32Array } {
    const standIn = this.#withoutIdleMerges();
    const used = this.#usedValues(standIn);
    const renumbered = new Int32Array(this.ops.length);
    for (const [index, value] of used.entries()) renumbered[value] = index;

    const strings = new Map<string, number>();
    const texts = new Int32Array(used.length);
    const inputStarts = new Int32Array(used.length + 1);
    const inputs: Value[] = [];
    for (const [index, value] of used.entries()) {
      if (!strings.has(this.texts[value])) strings.set(this.texts[value], strings.size);
      texts[index] = strings.get(this.texts[value]) as number;
      for (const input of this.inputs[value]) inputs.push(renumbered[standIn[input]]);
      inputStarts[index + 1] = inputs.length;
    }
    const table = {
      ops: Uint8Array.from(used, (value) => this.ops[value]),
      lines: Int32Array.from(used, (value) => this.#lines[value]),
      texts,
      strings: [...strings.keys()],
      inputStarts,
      inputs: Int32Array.from(inputs),
    };
    return { table, renumbered };
  }
}
