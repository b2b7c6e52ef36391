import type { Linker } from "../../link/linker.js";
import { codeIn, symbolsIn } from "../../link/shape.js";
import { isSubscript, type Site, WHOLE } from "../../link/site.js";
import { ClassSlot, FunctionSlot, NONE, Op, ParameterSlot, type Value } from "../../summarise/summary.js";

/** Something that a library offers. */
export interface LibraryName {
  /** As a model would spell it. It begins with `*` where the code does not show a type. */
  symbol: string;
  library: string;
}

export const ANY_RECEIVER = "*";

const MAX_DEPTH = 40;
/** How many of a field's writes, or of a function's callers, are asked what it holds. */
const MAX_ASKED = 3;
/** A builder's calls come in any order, so no row would spell out a longer chain of them. */
const MAX_CALLS_IN_SYMBOL = 2;
/** It lends a class no code. */
const INTERFACE = /^I[A-Z][a-z]|(?:able|Interface)$/;

export function memberOf(holder: LibraryName | undefined, member: string): LibraryName | undefined {
  if (!holder) return undefined;
  const { symbol, library } = holder;
  return { symbol: `${symbol.startsWith(ANY_RECEIVER) ? ANY_RECEIVER : symbol}.${member}`, library };
}

function resultOf({ symbol, library }: LibraryName): LibraryName {
  const isTooLong = symbol.startsWith(ANY_RECEIVER) || symbol.split("()").length > MAX_CALLS_IN_SYMBOL;
  return { symbol: isTooLong ? ANY_RECEIVER : `${symbol}()`, library };
}

/** Names what comes from outside the project by its imports and declared types, whether a model knows it or not. */
export class LibraryNames {
  readonly #known = new Map<Value, LibraryName | undefined>();
  /** The project's own packages. What is missing from them is generated, or lies outside the scan. */
  readonly #own: Set<string | undefined>;
  #depth = 0;

  constructor(private readonly linker: Linker) {
    const { graph, modules } = linker;
    const names = modules
      ? graph.files.map(({ path }) => modules.nameOf(path))
      : [...graph.classes.values()].map(({ qualifiedName }) => qualifiedName);
    // A file sees the namespaces around its own, down to the first name.
    const roots = modules ? [] : names.flatMap((name) => (name.includes(".") ? name.split(".", 1) : []));
    this.#own = new Set([...names.map((name) => this.#libraryIn(name)), ...roots]);
  }

  #libraryIn(name: string): string | undefined {
    return this.linker.conventions.libraryIn.exec(name)?.[0];
  }

  #qualified(symbol: string): LibraryName | undefined {
    const library = this.#libraryIn(symbol);
    return library && !this.#own.has(library) ? { symbol, library } : undefined;
  }

  of(value: Value): LibraryName | undefined {
    if (value === NONE || this.#depth > MAX_DEPTH || this.#known.has(value)) return this.#known.get(value);
    // A value that depends on itself gains nothing from that.
    this.#known.set(value, undefined);
    this.#depth++;
    const name = this.#work(value);
    this.#depth--;
    this.#known.set(value, name);
    return name;
  }

  /** What a call calls, or what a property or an annotation is. */
  ofSite({ value, isCall }: Site): LibraryName | undefined {
    if (!isCall) return this.of(value);
    const { graph, conventions } = this.linker;
    const callee = graph.input(value, 0);
    const isBare = conventions.types && graph.op(value) === Op.Call && graph.op(callee) === Op.Global;
    const self = isBare ? graph.input(callee, 0) : NONE;
    return self === NONE ? this.of(callee) : memberOf(this.#baseOfInstance(self), graph.text(callee));
  }

  /** The library's type that a class of the project extends. */
  baseOf(owner: Value): LibraryName | undefined {
    const { graph, heap } = this.linker;
    const classes = codeIn(heap.ancestry(owner)).filter((one) => graph.op(one) === Op.Class);
    const written = classes.flatMap((one) => graph.inputs(graph.input(one, ClassSlot.Bases)));
    const bases = written.map((type) => this.#withoutArguments(type));
    const isOutside = (base: Value) => !codeIn(this.linker.shapesOf(base)).length;
    return this.#first(bases.filter((base) => isOutside(base) && !INTERFACE.test(graph.text(base))));
  }

  #baseOfInstance(object: Value): LibraryName | undefined {
    const [owner] = codeIn(this.linker.shapesOf(object));
    return owner ? this.baseOf(owner) : undefined;
  }

  #first(values: readonly Value[]): LibraryName | undefined {
    for (const value of values.slice(0, MAX_ASKED)) {
      const name = this.of(value);
      if (name) return name;
    }
    return undefined;
  }

  #work(value: Value): LibraryName | undefined {
    const { graph, modules } = this.linker;
    if (codeIn(this.linker.shapesOf(value)).length) return undefined;
    switch (graph.op(value)) {
      case Op.Import:
        return this.#qualified(modules?.symbolOf?.(graph.text(value)) ?? graph.text(value));
      case Op.Global:
      case Op.Field:
        return this.#ofRead(value);
      case Op.Call:
      case Op.New:
        return this.#ofResult(this.linker.siteOf(value));
      case Op.Parameter:
        return this.#ofParameter(value);
      case Op.Typed:
        return this.#ofDeclared(graph.input(value, 1), () => this.of(graph.input(value, 0)));
      case Op.Element:
        return this.of(graph.input(value, 0));
      case Op.Super:
        return this.#baseOfInstance(graph.input(value, 0));
      case Op.Logical:
        return this.#first(graph.inputs(value));
      default:
        return this.#first(graph.alternatives(value));
    }
  }

  /** Where types are enforced, a declared one has the last word. */
  #ofDeclared(type: Value, otherwise: () => LibraryName | undefined): LibraryName | undefined {
    const declared = this.of(this.#withoutArguments(type));
    return declared ?? (this.linker.conventions.types && type !== NONE ? undefined : otherwise());
  }

  #withoutArguments(type: Value): Value {
    const { graph } = this.linker;
    return graph.op(type) === Op.List ? graph.input(type, 0) : type;
  }

  #ofRead(read: Value): LibraryName | undefined {
    const { linker } = this;
    const { graph, heap, globals } = linker;
    const isGlobal = graph.op(read) === Op.Global;
    const seen = isGlobal && globals ? globals.seenBy(read).writes : linker.writesSeenBy(read);
    const writes = seen.filter((write) => graph.op(write) !== Op.Update);
    if (writes.length) return this.#first(writes.slice(0, MAX_ASKED).map((write) => heap.valueOf(write)));
    if (isGlobal) return this.#ofFreeName(read);
    const object = graph.input(read, 0);
    if (isSubscript(graph, read)) return this.of(object);
    return memberOf(this.of(object) ?? this.#baseOfInstance(object), graph.text(read));
  }

  /** A name that no import spells out is built in, unless the file imports the whole of some unknown package. */
  #ofFreeName(read: Value): LibraryName | undefined {
    const { graph, globals, library, conventions } = this.linker;
    const name = graph.text(read);
    if (globals) return globals.isVariable(read) ? undefined : this.#qualified(name);
    if (library.isHarmless(name) || this.linker.shapesOf(read).length) return undefined;
    const packages = graph
      .fileOf(read)
      .summary.wildcards.filter((one) => !library.find(one).length && !library.isHarmless(one))
      .flatMap((one) => this.#qualified(one) ?? []);
    if (conventions.types && !/^[A-Z]\w\w/.test(name)) return undefined;
    // Where the models know other packages of the same library, the name may as well be from one of those.
    if (packages.length === 1 && !library.find(packages[0].library).length) return memberOf(packages[0], name);
    // Models also find a type by its simple name.
    return packages.length && conventions.types ? { symbol: name, library: name } : undefined;
  }

  #ofResult(site: Site): LibraryName | undefined {
    const { graph } = this.linker;
    const [fn] = site.targets.length ? site.targets : site.declarations;
    if (fn) {
      const type = graph.input(fn, FunctionSlot.ReturnType);
      return site.isGuess ? undefined : this.#ofDeclared(type, () => this.of(graph.input(fn, FunctionSlot.Result)));
    }
    // Models name the results that have anything of the library about them. The rest are texts and collections.
    if (symbolsIn(site.symbols).some(({ hasRows, isOfAnything }) => hasRows && !isOfAnything)) return undefined;
    const callee = this.ofSite(site);
    return callee && (site.constructs ? callee : resultOf(callee));
  }

  #ofParameter(parameter: Value): LibraryName | undefined {
    const { graph, calls } = this.linker;
    const fn = graph.ownerOf(parameter);
    return this.#ofDeclared(graph.input(parameter, ParameterSlot.Type), () => {
      const callers = calls.callers.get(fn)?.slice(0, MAX_ASKED) ?? [];
      const given = callers.flatMap((site) => (site.isGuess ? [] : site.argumentsFor(parameter, WHOLE)));
      if (given.length) return this.#first(given.filter(({ path }) => !path.length).map(({ value }) => value));
      // What a library hands to a callback is the library's.
      const [registration] = calls.passedTo.get(fn) ?? [];
      const name = registration && !this.linker.isModelled(registration) ? this.ofSite(registration) : undefined;
      return name && { symbol: ANY_RECEIVER, library: name.library };
    });
  }
}
