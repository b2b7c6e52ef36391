import { ClassSlot, NONE, Op, type Value } from "../summarise/summary.js";
import type { Project, WriteIndex } from "./project.js";
import type { Shape } from "./shape.js";

const NO_WRITES: readonly Value[] = [];

/** The assignments that a read of a member may see, through bases, outer classes and wildcard imports. */
export class Writes implements WriteIndex {
  readonly #known = new Map<Value, Map<string, readonly Value[]>>();
  readonly #joined = new Map<string, readonly Value[]>();

  constructor(private readonly project: Project) {}

  forget(): void {
    this.#known.clear();
    this.#joined.clear();
  }

  #find(shape: Value, name: string): readonly Value[] {
    const { graph, heap, conventions } = this.project;
    if (conventions.composesTypes) return heap.composedWritesOf(shape, name);
    // An overload hides nothing, so typed languages choose among methods later.
    const hides = (writes: readonly Value[]) =>
      !conventions.types && writes.some((write) => graph.op(heap.valueOf(write)) === Op.Function);
    const writes = heap.writesOf(shape, name, hides);
    const outer = conventions.types && !writes.length ? graph.input(Math.abs(shape), ClassSlot.Outer) : NONE;
    return outer !== NONE && graph.op(Math.abs(shape)) === Op.Class ? this.of(-outer, name) : writes;
  }

  /** The same list for the same question, so that answers about it can be shared. */
  of(shape: Value, name: string): readonly Value[] {
    const known = this.#known.get(shape) ?? new Map<string, readonly Value[]>();
    let writes = known.get(name);
    if (!writes) {
      writes = this.#find(shape, name);
      this.#known.set(shape, known.set(name, writes.length ? writes : NO_WRITES));
    }
    return writes;
  }

  ofAll(shapes: readonly Shape[], name: string): readonly Value[] {
    let all = NO_WRITES;
    let key = name;
    for (const shape of shapes) {
      const writes = typeof shape === "number" ? this.of(shape, name) : NO_WRITES;
      if (!writes.length) continue;
      key += ` ${shape}`;
      all = all.length ? (this.#joined.get(key) ?? [...new Set([...all, ...writes])]) : writes;
      if (all !== writes) this.#joined.set(key, all);
    }
    return all;
  }

  seenBy(value: Value): readonly Value[] {
    const { graph, names, globals } = this.project;
    if (globals && graph.op(value) === Op.Global) return globals.seenBy(value).writes;
    if (graph.op(value) !== Op.Field && graph.op(value) !== Op.Global) return NO_WRITES;
    const name = graph.text(value);
    const writes = this.ofAll(this.project.shapesOf(graph.input(value, 0)), name);
    return writes.length || graph.op(value) !== Op.Global
      ? writes
      : this.ofAll(names.wildcardsOf(graph.fileOf(value)), name);
  }
}
