import { sharedFolders } from "../../source/paths.js";
import { groupBy, keptIn } from "../../system/collections.js";
import { DEFAULT_EXPORT, TEMPLATE_MODULE } from "../ir/code.js";
import type { Library, LibrarySymbol } from "../models/library.js";
import { ClassSlot, FunctionSlot, Op, type Value } from "../summarise/summary.js";
import type { Conventions, Modules } from "./conventions.js";
import type { Graph, LinkedFile } from "./graph.js";
import type { Heap } from "./heap.js";
import { codeIn, FOREIGN, NO_SHAPES, SCALAR, type Shape, type ShapesOf, union } from "./shape.js";

export interface NameSetting {
  graph: Graph;
  heap: Heap;
  library: Library;
  conventions: Conventions;
  modules?: Modules;
  templateNames: { find(name: string, from: LinkedFile, prefersViews: boolean): { files: readonly LinkedFile[] } };
}

const MAX_NAMESAKES = 4;

type MemberOf = (shapes: readonly Shape[], name: string) => readonly Shape[];

/** Finds what imports and free names refer to. */
export class Names {
  readonly #byPath: Map<string, LinkedFile>;
  readonly #bySimpleName: Map<string, Value[]>;
  readonly #resolved = new Map<LinkedFile, Map<string, LinkedFile | undefined>>();
  readonly #globals = new Map<LinkedFile, Map<string, readonly Shape[]>>();
  readonly #ownSymbols = new Map<Value, LibrarySymbol[]>();
  #byEnding?: Map<string, { owner: Value }[]>;
  #implementers?: Map<string, { owner: Value }[]>;
  /** What scripts declare at their top level is global to a page. */
  readonly #pageGlobals: Map<string, Value[]>;

  constructor(
    private readonly setting: NameSetting,
    private readonly shapesOf: ShapesOf,
    private readonly memberOf: MemberOf,
  ) {
    const { graph, conventions } = setting;
    this.#byPath = new Map(graph.files.map((file) => [file.path, file]));
    this.#bySimpleName = groupBy(graph.classes.keys(), (value) => graph.text(value));
    const isGlobal = (fn: Value) => !graph.functionAt(fn).isNested && !graph.input(fn, FunctionSlot.Holder);
    const globals = conventions.hasPrototypes ? [...graph.functions.keys()].filter(isGlobal) : [];
    this.#pageGlobals = groupBy(globals, (fn) => graph.text(fn));
  }

  #fileImported(from: LinkedFile, specifier: string): LinkedFile | undefined {
    const known = this.#resolved.get(from) ?? new Map<string, LinkedFile | undefined>();
    this.#resolved.set(from, known);
    if (!known.has(specifier))
      known.set(specifier, this.#byPath.get(this.setting.modules?.resolve(from.path, specifier) ?? ""));
    return known.get(specifier);
  }

  /** A module is also its default export. */
  shapesOfModule(module: Value): readonly Shape[] {
    const { heap } = this.setting;
    return union([
      [module],
      ...heap.ownWrites(module, DEFAULT_EXPORT).map((write) => this.shapesOf(heap.valueOf(write))),
    ]);
  }

  /** Of several classes of one name, those that lie nearest to the file. */
  nearest(classes: readonly Value[], { path }: LinkedFile): readonly Value[] {
    if (classes.length < 2) return classes;
    const shared = classes.map((value) => sharedFolders(this.setting.graph.fileOf(value).path, path));
    const most = Math.max(...shared);
    return classes.filter((_, at) => shared[at] === most);
  }

  #codeNamed(file: LinkedFile, specifier: string): readonly Shape[] {
    if (specifier.startsWith(TEMPLATE_MODULE))
      return this.setting.templateNames
        .find(specifier.slice(TEMPLATE_MODULE.length), file, false)
        .files.map(({ module }) => module);
    if (!this.setting.modules) return this.nearest(this.setting.heap.classesNamed(specifier), file);
    const found = this.#fileImported(file, specifier);
    return found ? this.shapesOfModule(found.module) : NO_SHAPES;
  }

  imported(file: LinkedFile, specifier: string): readonly Shape[] {
    const { library, modules } = this.setting;
    const [code, name] = [this.#codeNamed(file, specifier), modules?.symbolOf?.(specifier) ?? specifier];
    const found = union([code, code.length ? library.findDefined(name) : library.find(name)]);
    const { types } = this.setting.conventions;
    if (types?.scalar.test(specifier.slice(specifier.lastIndexOf(".") + 1)) && !codeIn(found).length)
      return [SCALAR, ...found];
    return found.length || !types ? found : [FOREIGN];
  }

  /** `a.b.c` may name a module or a class of the project, although `a` names nothing. */
  dotted(field: Value): readonly Shape[] {
    const { graph, conventions } = this.setting;
    if (conventions.hasPrototypes || conventions.composesTypes) return NO_SHAPES;
    const parts: string[] = [];
    let value = field;
    for (; graph.op(value) === Op.Field; value = graph.original(graph.input(value, 0)))
      parts.unshift(graph.text(value));
    const isRoot = graph.op(value) === (conventions.types ? Op.Global : Op.Import);
    const root = graph.text(value);
    return isRoot
      ? this.#codeNamed(graph.fileOf(value), root + (root.endsWith(".") ? "" : ".") + parts.join("."))
      : NO_SHAPES;
  }

  /** For a field of an object that nothing assigns: `Shop.Model.Part` for `model_part`, or for `part`. */
  classesNamedLike(field: Value): readonly Value[] {
    const { graph } = this.setting;
    const plain = (name: string) => name.toLowerCase().replace(/[._]/g, "");
    const endingsOf = (owner: Value) => {
      const parts = graph.classes.get(owner)?.qualifiedName.split(".") ?? [];
      return parts.map((_, at) => ({ owner, ending: plain(parts.slice(at).join("")) }));
    };
    this.#byEnding ??= groupBy([...graph.classes.keys()].flatMap(endingsOf), ({ ending }) => ending);
    const classes = this.#byEnding.get(plain(graph.text(field)))?.map(({ owner }) => owner) ?? [];
    return classes.length > MAX_NAMESAKES ? [] : this.nearest(classes, graph.fileOf(field));
  }

  implementersOf(typeName: string): readonly Value[] {
    const { graph } = this.setting;
    this.#implementers ??= groupBy(
      [...graph.classes.keys()].flatMap((owner) =>
        graph.inputs(graph.input(owner, ClassSlot.Bases)).map((base) => ({ owner, base })),
      ),
      ({ base }) => graph.text(base),
    );
    return this.#implementers.get(typeName)?.map(({ owner }) => owner) ?? [];
  }

  forget(): void {
    this.#globals.clear();
  }

  #remembered(file: LinkedFile, name: string, find: () => readonly Shape[]): readonly Shape[] {
    const known = this.#globals.get(file) ?? new Map<string, readonly Shape[]>();
    this.#globals.set(file, known);
    if (!known.has(name)) known.set(name, find());
    return known.get(name) as readonly Shape[];
  }

  /** The project's modules and classes all of whose members the file imports. */
  wildcardsOf(file: LinkedFile): readonly Shape[] {
    return this.#remembered(file, "*", () =>
      file.summary.wildcards.flatMap((wildcard) => this.#codeNamed(file, wildcard)),
    );
  }

  global(file: LinkedFile, name: string): readonly Shape[] {
    return this.#remembered(file, name, () => this.#findGlobal(file, name));
  }

  #findGlobal(file: LinkedFile, name: string): readonly Shape[] {
    const { library, conventions } = this.setting;
    if (conventions.types?.scalar.test(name)) return [SCALAR, ...library.typesCalled(name)];
    const isClass = Boolean(conventions.types) && this.#bySimpleName.has(name);
    const mayBeMember = this.wildcardsOf(file).length > 0;
    for (const wildcard of file.summary.wildcards) {
      const holders = mayBeMember ? this.#codeNamed(file, wildcard) : NO_SHAPES;
      const found = union([
        isClass ? this.#codeNamed(file, `${wildcard}.${name}`) : NO_SHAPES,
        holders.length ? this.memberOf(holders, name).filter((shape) => typeof shape === "number") : NO_SHAPES,
        library.memberOf(wildcard, name),
      ]);
      if (found.length) return found;
    }
    const own = library.find(name);
    if (!conventions.types) return own.length ? own : this.nearest(this.#pageGlobals.get(name) ?? [], file);
    const classes = this.nearest(this.#bySimpleName.get(name) ?? [], file);
    return classes.length ? classes : union([own, library.typesCalled(name)]);
  }

  /** The rows that name one of the project's own functions or classes. */
  symbolsOf(value: Value): LibrarySymbol[] {
    return this.#ownSymbols.get(value) ?? keptIn(this.#ownSymbols, value, this.#findSymbols(value));
  }

  #findSymbols(value: Value): LibrarySymbol[] {
    const { graph, library, modules } = this.setting;
    const actsAs = graph.functions.get(value)?.actsAs;
    if (actsAs) return [...library.find(actsAs)];
    const holder =
      graph.op(value) === Op.Function ? codeIn(this.shapesOf(graph.input(value, FunctionSlot.Holder)))[0] : value;
    const parts = [
      modules?.nameOf(graph.fileOf(value).path),
      graph.classes.get(holder)?.qualifiedName,
      holder === value ? "" : graph.text(value),
    ];
    return holder === value && !graph.classes.has(value) ? [] : library.findDefined(parts.filter(Boolean).join("."));
  }
}
