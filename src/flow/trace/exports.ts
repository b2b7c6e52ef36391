import { isAsset } from "../../source/borrowed.js";
import { ANY_KEY } from "../ir/code.js";
import type { Linker } from "../link/linker.js";
import { codeIn, holdsSources } from "../link/shape.js";
import { FunctionSlot, Op, type Value } from "../summarise/summary.js";

/** A project with this many handlers is an application, and no library. Its modules export for each other. */
export const MIN_HANDLERS = 3;

export function remoteHandlersIn(linker: Linker): Value[] {
  const isHandler = (fn: Value) => linker.entryRowsOf(fn).some(({ trust }) => trust === "remote");
  return [...linker.graph.functions.keys()].filter(isHandler);
}

/** Finds the functions that are a library's interface, whose arguments come from code outside the scan. */
export class Exports {
  readonly #isApplication: boolean;
  readonly #isServer: boolean;
  /** In a language whose modules say what they export. */
  readonly #exported?: Set<Value>;
  readonly #published: Set<Value>;

  constructor(private readonly linker: Linker) {
    const { graph, modules } = linker;
    const handlers = remoteHandlersIn(linker);
    this.#isServer = handlers.length >= MIN_HANDLERS;
    // Where packages say what they offer, the other exports are for the project's own modules.
    this.#isApplication = modules?.published
      ? handlers.length + modules.published.length > 0
      : this.#isServer || this.#hasPages();
    const published = new Set(modules?.published);
    const modulesIn = (files: typeof graph.files) => files.map(({ module }) => module);
    this.#published = this.#reachableFrom(modulesIn(graph.files.filter(({ path }) => published.has(path))));
    if (modules?.published) this.#exported = this.#reachableFrom([...modulesIn(graph.files), ...this.#handedOut()]);
  }

  /** Where any file may read the request from a global name, such files are the handlers. */
  #hasPages(): boolean {
    const { linker } = this;
    const { graph, globals } = linker;
    const isRequest = (read: Value) =>
      globals?.isVariable(read) &&
      linker.rowsOf(linker.siteOf(read), "sources").some(({ trust }) => trust === "remote");
    const reads = globals ? graph.valuesOf(Op.Global).filter(isRequest) : [];
    const pages = new Set(reads.map((read) => graph.fileOf(read))).size;
    return pages >= Math.min(MIN_HANDLERS, graph.files.length / MIN_HANDLERS);
  }

  /** What a script without modules offers: what it puts on the page's objects, or gives a library to make a class of. */
  #handedOut(): Value[] {
    const { linker } = this;
    const { graph } = linker;
    const isOutside = (object: Value): boolean => {
      const base = graph.original(object);
      if (graph.op(base) === Op.Field) return isOutside(graph.input(base, 0));
      return [Op.Global, Op.Import, Op.Parameter].includes(graph.op(base)) && !codeIn(linker.shapesOf(base)).length;
    };
    const stores = graph
      .valuesOf(Op.Store)
      .filter((store) => !/^on[a-z]+$/.test(graph.text(store)) && isOutside(graph.input(store, 0)));
    // The project's own `extend` makes a class too if it takes one object. With more, it merges them.
    const extending = linker.callValues
      .map((call) => linker.siteOf(call))
      .filter(
        ({ name, targets, args }) => /^(?:extend|widget|define)$/.test(name) && (!targets.length || args.length === 1),
      );
    const values = [...stores.map((store) => graph.input(store, 1)), ...extending.flatMap(({ args }) => args)];
    return values.flatMap((value) => codeIn(linker.shapesOf(value)));
  }

  /** The members of these modules, theirs in turn, and what their functions return. */
  #reachableFrom(modules: readonly Value[]): Set<Value> {
    const { graph, heap } = this.linker;
    const found = new Set(modules);
    for (const owner of found) {
      const members = heap.ownWrites(owner, ANY_KEY).filter((write) => !/^[_#]/.test(graph.text(write)));
      const values = members.map((write) => heap.valueOf(write));
      if (graph.op(owner) === Op.Function) values.push(graph.input(owner, FunctionSlot.Result));
      if (graph.op(owner) === Op.Object) values.push(...graph.inputs(owner));
      const shapes = [...values.flatMap((value) => this.linker.shapesOf(value)), ...heap.basesOf(owner)];
      for (const value of codeIn(shapes)) found.add(value);
    }
    return found;
  }

  /** Whoever calls a method with a request and a response is a framework, and no user of a library. */
  #isCalledByFramework(fn: Value): boolean {
    const { linker } = this;
    const parameters = linker.graph.parametersOf(fn);
    return Boolean(linker.conventions.types) && parameters.length === 2 && holdsSources(linker.shapesOf(parameters[0]));
  }

  /** `isRare` is for classes with few sinks, where an application's own exports are worth a look as well. */
  has(fn: Value, isRare: boolean): boolean {
    const { graph, calls } = this.linker;
    const { isPublic, isNested } = graph.functionAt(fn);
    if (this.#isCalledByFramework(fn)) return false;
    if (this.#published.has(fn)) return true;
    const { path } = graph.fileOf(fn);
    if (isAsset(path) || this.linker.modules?.isInternal?.(path)) return false;
    if (this.#exported ? !this.#exported.has(fn) : !isPublic || isNested) return false;
    // Where every function is global, one that seems uncalled is called by its name, or not at all.
    return isRare || !this.#isApplication || (!calls.callers.has(fn) && !this.linker.globals);
  }

  /** Whether it is part of a program that serves requests, and no package offers it. */
  isOfServer(fn: Value): boolean {
    return this.#isServer && !this.#published.has(fn);
  }

  /** A server's container gives its constructors the services that they declare, which are the server's own objects. */
  isInjected(parameter: Value): boolean {
    const { graph, conventions } = this.linker;
    const fn = graph.ownerOf(parameter);
    if (!this.isOfServer(fn) || graph.functionAt(fn).name !== conventions.constructorName) return false;
    return codeIn(this.linker.shapesOf(parameter)).some((shape) => graph.op(shape) === Op.Class);
  }

  /** Whether a package offers it, or nothing in the project calls it. Otherwise it may be exported only for other modules. */
  isOutermost(fn: Value): boolean {
    return this.#published.has(fn) || !this.linker.calls.callers.has(fn);
  }
}
