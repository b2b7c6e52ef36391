import { groupBy, unique } from "../../system/collections.js";
import { ANY_KEY } from "../ir/code.js";
import { ParameterSlot, type Value } from "../summarise/summary.js";
import type { Graph } from "./graph.js";
import { codeIn, type Shape } from "./shape.js";

/** What the heap knows of classes. */
interface Members {
  ancestry(owner: Value): Shape[];
  ownWrites(owner: Value, field: string): readonly Value[];
  valueOf(write: Value): Value;
}

/** Finds the classes that implement an interface just by having its methods. */
export class Interfaces {
  readonly #methods = new Map<Value, Map<string, Value>>();
  readonly #implementers = new Map<Value, readonly Value[]>();
  #byMethod?: Map<string, { owner: Value }[]>;

  constructor(
    private readonly graph: Graph,
    private readonly heap: Members,
  ) {}

  /** With those that it has from its bases. */
  #methodsOf(owner: Value): Map<string, Value> {
    const { graph, heap } = this;
    let methods = this.#methods.get(owner);
    if (!methods) {
      const members = codeIn(heap.ancestry(owner)).flatMap((one) => heap.ownWrites(one, ANY_KEY));
      const functions = members.map((write) => heap.valueOf(write)).filter((value) => graph.functions.has(value));
      methods = new Map(functions.reverse().map((fn) => [graph.text(fn), fn]));
      this.#methods.set(owner, methods);
    }
    return methods;
  }

  #takesSameTypes(a: Value, b: Value): boolean {
    const { graph } = this;
    const [these, those] = [a, b].map((fn) =>
      graph.parametersOf(fn).map((parameter) => graph.text(graph.input(parameter, ParameterSlot.Type))),
    );
    // A type without a name may be any type.
    return these.length === those.length && these.every((name, at) => !name || !those[at] || name === those[at]);
  }

  #implements(owner: Value, wanted: ReadonlyMap<string, Value>): boolean {
    const methods = this.#methodsOf(owner);
    const missing = [...wanted].filter(([name, fn]) => {
      const method = methods.get(name);
      return method === undefined || !this.#takesSameTypes(method, fn);
    });
    // A base that lies outside the scan may have the others.
    const hasOutsideBase = () => this.heap.ancestry(owner).some((shape) => typeof shape !== "number");
    return (
      !missing.length ||
      (2 * missing.length < wanted.size && missing.every(([name]) => !methods.has(name)) && hasOutsideBase())
    );
  }

  implementersOf(type: Value): readonly Value[] {
    const { graph } = this;
    let found = this.#implementers.get(type);
    if (found) return found;
    this.#byMethod ??= groupBy(
      [...graph.classes]
        .filter(([, { isImplicit }]) => !isImplicit)
        .flatMap(([owner]) => [...this.#methodsOf(owner).keys()].map((name) => ({ owner, name }))),
      ({ name }) => name,
    );
    const wanted = this.#methodsOf(type);
    const candidates = [...wanted.keys()].flatMap((name) => this.#byMethod?.get(name) ?? []).map(({ owner }) => owner);
    found = unique(candidates).filter((owner) => this.#implements(owner, wanted));
    this.#implementers.set(type, found);
    return found;
  }
}
