import { groupBy } from "../../system/collections.js";
import { ANY_VARIABLE } from "../ir/code.js";
import type { LibrarySymbol } from "../models/library.js";
import { Op, type Value } from "../summarise/summary.js";
import type { LinkedFile } from "./graph.js";
import type { Linking } from "./linking.js";
import type { Renders } from "./renders.js";
import { codeIn, type Shape, union } from "./shape.js";
import { shapesOfAll, shapesOfOperands } from "./shapes-of-objects.js";

/** Past this many files, that two may run together says nothing. */
const MAX_REACHED = 500;
const MAX_SURE_FILES = 3;
const MAX_SHAPED = 16;
const NO_WRITES: readonly Value[] = [];

/** The assignments that a read of a global name may see. */
export interface Seen {
  writes: readonly Value[];
  /** Whether it is the name alone that joins them. */
  isGuess: boolean;
}

const NOTHING: Seen = { writes: NO_WRITES, isGuess: false };

function reached(starts: Iterable<LinkedFile>, next: (file: LinkedFile) => readonly LinkedFile[]): Set<LinkedFile> {
  const files = new Set(starts);
  for (const file of files) {
    if (files.size > MAX_REACHED) break;
    for (const other of next(file)) files.add(other);
  }
  return files;
}

/** The files that run with one: those that it includes, those that include it, and those that these include. */
type Company = Record<"below" | "above" | "beside", Set<LinkedFile>>;

/**
 * For a language in which what any file exports is a global name. Functions and constants are known everywhere, and
 * a variable, whose name begins with `$`, to the files that includes join.
 */
export class Globals {
  readonly #writes: Map<string, Value[]>;
  /** The names of functions match in any case. */
  readonly #functions: Map<string, Value[]>;
  readonly #inFunctions = new Map<Value, boolean>();
  readonly #seen = new Map<LinkedFile, Map<string, Seen>>();
  readonly #companies = new Map<LinkedFile, Company>();

  constructor(private readonly linker: Linking & { renders: Renders }) {
    const { graph } = linker;
    const exports = graph.valuesOf(Op.Store).filter((store) => graph.op(graph.input(store, 0)) === Op.Module);
    const isFunction = (store: Value) => graph.functions.has(graph.input(store, 1)) && !this.isVariable(store);
    this.#functions = groupBy(exports.filter(isFunction), (store) => graph.text(store).toLowerCase());
    this.#writes = groupBy(
      exports.filter((store) => !isFunction(store)),
      (store) => graph.text(store),
    );
  }

  forget(): void {
    this.#seen.clear();
    this.#companies.clear();
  }

  isVariable(value: Value): boolean {
    return this.linker.graph.text(value).startsWith("$");
  }

  #isInFunction(value: Value): boolean {
    if (!this.#inFunctions.has(value))
      this.#inFunctions.set(value, this.linker.graph.functionsAround(value).length > 0);
    return this.#inFunctions.get(value) as boolean;
  }

  #companyOf(file: LinkedFile): Company {
    const { renders } = this.linker;
    let company = this.#companies.get(file);
    if (!company) {
      const included = (one: LinkedFile) => renders.includedBy(one);
      const above = reached([file], (one) => renders.includersOf(one));
      company = { below: reached([file], included), above, beside: reached(above, included) };
      this.#companies.set(file, company);
    }
    return company;
  }

  /** Of several definitions, the file's own, or else those that it includes or runs beside. */
  #definitions(file: LinkedFile, name: string): Seen {
    const { graph } = this.linker;
    const names = [...file.summary.wildcards.map((namespace) => `${namespace}.${name}`), name];
    const all = names.map((one) => this.#writes.get(one) ?? this.#functions.get(one.toLowerCase())).find(Boolean);
    if (!all || all.length === 1) return all ? { writes: all, isGuess: false } : NOTHING;
    const { below, beside } = this.#companyOf(file);
    const choices = [new Set([file]), below, beside].map((files) => all.filter((one) => files.has(graph.fileOf(one))));
    return { writes: choices.find(({ length }) => length) ?? this.linker.names.nearest(all, file), isGuess: false };
  }

  #assignments(read: Value, name: string): Seen {
    const { graph, renders } = this.linker;
    const file = graph.fileOf(read);
    // A file's top level has its own assignments in order, and its includers' as they were at the include.
    const isAtTop = !this.#isInFunction(read);
    const isOwn = (write: Value) => isAtTop && graph.fileOf(write) === file && !this.#isInFunction(write);
    const all = this.#writes.get(name)?.filter((write) => !isOwn(write));
    if (!all?.length) return NOTHING;
    const { below, above, beside } = this.#companyOf(file);
    const sure = all.filter((write) => below.has(graph.fileOf(write)));
    if (sure.length) return { writes: sure, isGuess: false };
    const isGiven = name !== ANY_VARIABLE && renders.givenTo(read).some((one) => one.name && !one.isGuess);
    if (isAtTop && isGiven) return NOTHING;
    const runsBeside = (write: Value) =>
      beside.has(graph.fileOf(write)) && !(isAtTop && above.has(graph.fileOf(write)) && !this.#isInFunction(write));
    const near = all.filter(runsBeside);
    const files = new Set(near.map((write) => graph.fileOf(write)));
    if (near.length) return { writes: near, isGuess: files.size > (isAtTop ? 1 : MAX_SURE_FILES) };
    // What a page sets at its own top level is not for other pages.
    const isForOthers = (write: Value) =>
      renders.includersOf(graph.fileOf(write)).length > 0 || this.#isInFunction(write);
    return name === ANY_VARIABLE ? NOTHING : { writes: isAtTop ? all.filter(isForOthers) : all, isGuess: true };
  }

  /** `name` is the read's own, or `ANY_VARIABLE` for the objects whose fields have been made variables. */
  seenBy(read: Value, name = this.linker.graph.text(read)): Seen {
    const file = this.linker.graph.fileOf(read);
    const isVariable = this.isVariable(read);
    if (isVariable && !this.#writes.has(name)) return NOTHING;
    const known = this.#seen.get(file) ?? new Map<string, Seen>();
    const key = isVariable && this.#isInFunction(read) ? `${name} in a function` : name;
    const seen = known.get(key) ?? (isVariable ? this.#assignments(read, name) : this.#definitions(file, name));
    this.#seen.set(file, known.set(key, seen));
    return seen;
  }

  /** The project's function that a text names. */
  functionsNamed(text: Value): Value[] {
    const { graph } = this.linker;
    const { writes } = this.#definitions(graph.fileOf(text), graph.text(text).replaceAll("\\", "."));
    return writes.map((write) => graph.input(write, 1)).filter((value) => graph.functions.has(value));
  }

  #symbolsNamed(name: string): LibrarySymbol[] {
    const { library } = this.linker;
    const found = library.find(name);
    return found.length || name.startsWith("$") ? found : library.find(name.toLowerCase());
  }

  shapesOf(read: Value): readonly Shape[] {
    const { linker } = this;
    const { graph, library } = linker;
    const name = graph.text(read);
    const values = this.seenBy(read).writes.map((write) => graph.input(write, 1));
    if (!this.isVariable(read))
      return values.length ? shapesOfAll(linker, values.slice(0, MAX_SHAPED)) : this.#symbolsNamed(name);
    const own = union([
      shapesOfAll(linker, values.slice(0, MAX_SHAPED)),
      shapesOfOperands(linker, linker.valuesGivenTo(read).slice(0, MAX_SHAPED)),
    ]);
    const isClass = codeIn(own).some((value) => graph.classes.has(value));
    return union([own, library.find(name), isClass ? [] : library.typesOfVariable(name)]);
  }
}
