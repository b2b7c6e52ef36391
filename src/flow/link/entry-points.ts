import type { LibrarySymbol } from "../models/library.js";
import type { EntryPointRow } from "../models/schema.js";
import { withName } from "../models/vocabulary.js";
import { ClassSlot, FunctionSlot, NONE, Op, ParameterSlot, type Value } from "../summarise/summary.js";
import { conditionsHold, type Descriptions, matches } from "./conditions.js";
import type { Project } from "./project.js";
import { codeIn, holdsSources, SCALAR, symbolsIn } from "./shape.js";

const NO_ROWS: readonly EntryPointRow[] = [];

/** Finds the functions that frameworks call, and what they are given. */
export class EntryPoints {
  #rows = new Map<Value, readonly EntryPointRow[]>();

  constructor(
    private readonly project: Project,
    private readonly descriptions: Descriptions,
  ) {}

  forget(): void {
    this.#rows = new Map();
  }

  #symbolsOfAnnotations(list: Value): LibrarySymbol[] {
    const { project } = this;
    return project.graph.inputs(list).flatMap((annotation) => project.siteOf(annotation).symbols);
  }

  #annotationsOfParameter(parameter: Value): LibrarySymbol[] {
    const { graph } = this.project;
    const fallback = graph.input(parameter, ParameterSlot.Fallback);
    const marker = graph.op(fallback) === Op.Call ? this.project.siteOf(fallback).symbols : [];
    return [...this.#symbolsOfAnnotations(graph.input(parameter, ParameterSlot.Annotations)), ...marker];
  }

  #classOf(fn: Value): Value {
    const holder = this.project.graph.input(fn, FunctionSlot.Holder);
    return this.project.graph.op(holder) === Op.Class ? holder : NONE;
  }

  #supertypesOf(owner: Value): LibrarySymbol[] {
    const { heap, names } = this.project;
    const ancestry = owner === NONE ? [] : heap.ancestry(owner);
    return [
      ...symbolsIn(ancestry),
      ...codeIn(ancestry)
        .slice(1)
        .flatMap((base) => names.symbolsOf(base)),
    ];
  }

  /** The method, and those that it implements or overrides, whose annotations it inherits. */
  #declarationsOf(fn: Value): Value[] {
    const { graph, heap, conventions } = this.project;
    const owner = this.#classOf(fn);
    if (!conventions.types || owner === NONE || !heap.basesOf(owner).length) return [fn];
    const namesakes = heap.writesOf(owner, graph.text(fn)).map((write) => heap.valueOf(write));
    const isOverridden = (other: Value) =>
      graph.functions.has(other) &&
      this.#classOf(other) !== owner &&
      graph.parametersOf(other).length === graph.parametersOf(fn).length;
    return [fn, ...namesakes.filter(isOverridden)];
  }

  #annotationsText(fn: Value): string {
    const { graph } = this.project;
    const lists = [graph.input(fn, FunctionSlot.Annotations), graph.input(this.#classOf(fn), ClassSlot.Annotations)];
    return lists.flatMap((list) => graph.inputs(list).map((one) => this.descriptions.asWritten(one))).join("\n");
  }

  #describe(fn: Value, place: string): string {
    if (place === "imports") return this.descriptions.importsOf(fn);
    if (place === "annotations") return this.#annotationsText(fn);
    const type = this.project.graph.input(fn, FunctionSlot.ReturnType);
    return place === "returns" ? this.#spelled(type) : "";
  }

  #spelled(type: Value): string {
    const { graph } = this.project;
    if (graph.op(type) !== Op.List) return graph.text(graph.original(type)).replace(/.*\./, "");
    const [outer, ...args] = graph.inputs(type).map((one) => this.#spelled(one));
    return `${outer}<${args.join(", ")}>`;
  }

  #fitsByName(row: EntryPointRow, fn: Value): boolean {
    const { graph } = this.project;
    const { name, className, parameters } = graph.functionAt(fn);
    return (
      (!row.named || matches(row.named, name ?? "")) &&
      (!row.classNamed || (this.#classOf(fn) !== NONE && matches(row.classNamed, className ?? ""))) &&
      (!row.file || matches(row.file, graph.fileOf(fn).path)) &&
      (!row.parameters || matches(row.parameters, parameters.map(({ declaration }) => declaration).join(", ")))
    );
  }

  #select(fn: Value): readonly EntryPointRow[] {
    const { graph, library, calls, conventions } = this.project;
    const owner = this.#classOf(fn);
    const declarations = this.#declarationsOf(fn);
    const own = declarations.flatMap((one) => this.#symbolsOfAnnotations(graph.input(one, FunctionSlot.Annotations)));
    const ofClass = this.#symbolsOfAnnotations(graph.input(owner, ClassSlot.Annotations));
    const ofParameters = declarations.flatMap((one) =>
      graph.parametersOf(one).flatMap((parameter) => this.#annotationsOfParameter(parameter)),
    );
    const supertypes = this.#supertypesOf(owner);
    const { isPublic, name } = graph.functionAt(fn);
    const fits = (row: EntryPointRow) => {
      // Without a name to go by, only what a framework can call is meant.
      const isByClassAlone =
        (row.extends || row.classAnnotated || row.classNamed) &&
        !row.named &&
        !row.annotated &&
        !row.parameterAnnotated;
      if (isByClassAlone && (!isPublic || name === conventions.constructorName)) return false;
      return (
        library.selects(row.annotated, own) &&
        library.selects(row.classAnnotated, ofClass) &&
        library.selects(row.parameterAnnotated, ofParameters) &&
        library.selects(row.extends, supertypes) &&
        this.#fitsByName(row, fn) &&
        (row.passedTo || conditionsHold(row, (place) => [this.#describe(fn, place)]))
      );
    };
    const isMarked = own.length + ofClass.length + ofParameters.length + supertypes.length > 0;
    const handed = calls.handlers.get(fn)?.map(({ row }) => row) ?? [];
    const rows = [...new Set(handed), ...(isMarked ? library.entryPoints : library.unmarkedEntryPoints)].filter(fits);
    return rows.length ? rows : NO_ROWS;
  }

  rowsOf(fn: Value): readonly EntryPointRow[] {
    let rows = this.#rows.get(fn);
    if (!rows) {
      this.#rows.set(fn, NO_ROWS);
      rows = this.#select(fn);
      this.#rows.set(fn, rows);
    }
    return rows;
  }

  /** The annotations and calls that register a handler, as they are written. */
  routesOf(fn: Value): string[] {
    const sites = this.project.calls.handlers.get(fn)?.map(({ site }) => site) ?? [];
    return [this.#annotationsText(fn), ...sites.map(({ value }) => this.descriptions.asWritten(value))];
  }

  #isInput(row: EntryPointRow, parameter: Value): boolean {
    const { graph, library, calls } = this.project;
    const [fn, position] = [graph.ownerOf(parameter), graph.positionOf(parameter)];
    const { inputs = row.parameterAnnotated ? "all" : [] } = row;
    if (inputs === "rest" ? position === 0 : inputs !== "all" && !inputs.includes(position)) return false;
    if (row.uncalled && (calls.callers.has(fn) || calls.passedTo.has(fn))) return false;
    if (row.types?.[position] && typeof inputs === "string") return false;
    if (row.except && matches(row.except, graph.functionAt(fn).parameters[position].declaration)) return false;
    const converted = row.converted && withName(row.converted, graph.text(parameter));
    if (converted && this.routesOf(fn).some((route) => matches(converted, route))) return false;
    if (row.parameterAnnotated) {
      const annotations = this.#declarationsOf(fn).flatMap((one) =>
        this.#annotationsOfParameter(graph.parametersOf(one)[position]),
      );
      return library.selects(row.parameterAnnotated, annotations);
    }
    return !this.project.conventions.types || !holdsSources(this.project.shapesOf(parameter));
  }

  /** The rows by which frameworks give a parameter outside data. */
  inputsOf(parameter: Value): EntryPointRow[] {
    const rows = this.rowsOf(this.project.graph.ownerOf(parameter));
    return rows.filter((row) => this.#isInput(row, parameter));
  }

  /** Whether a framework fills this field of the class from a request. */
  isBound(owner: Value, field: string): boolean {
    const { graph, heap, library } = this.project;
    const declarations = heap.writesOf(owner, field).map((write) => heap.valueOf(write));
    const annotations = declarations.flatMap((one) =>
      graph.op(one) === Op.Annotated ? this.#symbolsOfAnnotations(graph.input(one, 1)) : [],
    );
    if (declarations.some((one) => this.project.shapesOf(one)[0] === SCALAR)) return false;
    const hasSetter = heap.writesOf(owner, `set${field[0]?.toUpperCase()}${field.slice(1)}`).length > 0;
    const isText = declarations.some((one) => !codeIn(this.project.shapesOf(one)).length);
    return library.boundFields.some(
      (row) =>
        !row.anywhere &&
        (row.annotated || (row.extends && hasSetter && isText)) &&
        library.selects(row.annotated, annotations) &&
        library.selects(row.extends, this.#supertypesOf(owner)),
    );
  }
}
