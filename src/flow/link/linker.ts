import { appended, EMPTY, unique } from "../../system/collections.js";
import { givenName } from "../ir/code.js";
import { type Library, ROW_KINDS, type RowKind, type RowOf } from "../models/library.js";
import type { Conditions, EntryPointRow } from "../models/schema.js";
import { Op, RECEIVER, type Value } from "../summarise/summary.js";
import { Callees } from "./callees.js";
import { conditionsHold, Descriptions } from "./conditions.js";
import { Contents } from "./contents.js";
import type { Conventions, Modules } from "./conventions.js";
import { EntryPoints } from "./entry-points.js";
import { Globals } from "./globals.js";
import { Graph, type LinkedFile, type SummarisedFile } from "./graph.js";
import { Heap } from "./heap.js";
import { helpersOf } from "./helpers.js";
import { Names } from "./names.js";
import { standInsOf } from "./packages.js";
import { type CallGraph, emptyCallGraph, type Project } from "./project.js";
import { partOf } from "./render-calls.js";
import { Renders } from "./renders.js";
import { Setups } from "./setups.js";
import { codeIn, functionsIn, type Shape } from "./shape.js";
import { Shapes } from "./shapes.js";
import { shapesOfOperands } from "./shapes-of-objects.js";
import { eventOf, hasEffect, type Operand, type Site, WHOLE } from "./site.js";
import { TemplateNames } from "./template-names.js";
import { Writes } from "./writes.js";

export interface LinkOptions {
  library: Library;
  conventions: Conventions;
  /** The text of any file of the project, such as a manifest, or undefined. */
  read: (path: string) => string | undefined;
}

const ROUNDS = 3;
const MAX_CALLBACKS = 4;

function append<K, T>(lists: Map<K, T[]>, key: K, item: T): void {
  const list = lists.get(key);
  if (!list) lists.set(key, [item]);
  else if (list.at(-1) !== item) list.push(item);
}

/** Joins the summaries of one language's files: imports, classes, function values and calls. */
export class Linker implements Project {
  readonly graph: Graph;
  readonly library: Library;
  readonly conventions: Conventions;
  readonly modules?: Modules;
  readonly globals?: Globals;
  readonly heap: Heap;
  readonly names: Names;
  readonly entryPoints: EntryPoints;
  readonly shapes = new Shapes(this);
  readonly writes: Writes = new Writes(this);
  readonly contents = new Contents(this);
  readonly templateNames: TemplateNames;
  readonly #setups = new Setups(this, this.contents);
  readonly descriptions = new Descriptions(this, this.contents, this.#setups);
  calls = emptyCallGraph();
  helpers = new Map<string, Value[]>();
  renders = new Renders(this);
  /** Every call in the project. */
  readonly callValues: Value[];
  readonly #storedFunctions: Value[];
  readonly #callees: Callees;
  /** The sites whose conditions are being tested. A condition may ask about the call that it belongs to. */
  readonly #testing = new Set<Value>();

  constructor(files: readonly SummarisedFile[], { library, conventions, read }: LinkOptions) {
    this.library = library;
    this.conventions = conventions;
    this.modules = conventions.modules?.(
      files.map(({ path }) => path),
      read,
    );
    this.graph = new Graph(files, this.modules?.packageOf && standInsOf(files, this.modules.packageOf));
    const templates = this.graph.files.filter(({ summary }) => summary.engine || conventions.filesAreTemplates);
    this.templateNames = new TemplateNames(templates);
    this.heap = new Heap(this.graph, this.shapes.of);
    this.names = new Names(this, this.shapes.of, this.shapes.member);
    this.globals = conventions.sharesGlobals ? new Globals(this) : undefined;
    this.#callees = new Callees(this, this.contents);
    this.entryPoints = new EntryPoints(this, this.descriptions);
    this.callValues = this.graph.valuesOf(Op.Call, Op.New);
    const isAssignedFunction = (store: Value) =>
      this.graph.op(this.graph.input(store, 0)) !== Op.Class && this.graph.functions.has(this.graph.input(store, 1));
    this.#storedFunctions = this.graph.valuesOf(Op.Store).filter(isAssignedFunction);

    this.#forget(this.graph.files);
    // Each round learns the types of parameters from the calls that the last one found.
    for (let round = 0; round < ROUNDS; round++) {
      this.heap.extend();
      const files = round && conventions.types ? this.#staleFiles() : this.graph.files;
      if (!files.length) break;
      this.#forget(files);
      this.calls = this.#callGraph();
      if (templates.length) this.helpers = helpersOf(this);
      if (templates.length) this.renders = new Renders(this).find();
      this.globals?.forget();
    }
    this.#callees.isLinked = true;
  }

  /** Where types are declared, only templates and the files with lambdas and the like have anything to learn. */
  #staleFiles(): LinkedFile[] {
    this.entryPoints.forget();
    const stale = this.graph.valuesOf(Op.Parameter).filter((parameter) => this.shapes.isStale(parameter));
    return unique([...stale.map((parameter) => this.graph.fileOf(parameter)), ...this.renders.templates]);
  }

  #forget(files: readonly LinkedFile[]): void {
    for (const { first, summary } of files) {
      this.shapes.forget(first, first + summary.table.ops.length);
      this.#callees.forget(first, first + summary.table.ops.length);
    }
    this.writes.forget();
    this.names.forget();
    this.contents.forget();
    this.#setups.forget();
    this.entryPoints.forget();
  }

  #functionsAt(operands: readonly Operand[]): Value[] {
    const named = operands.flatMap(
      ({ value }) => (this.graph.op(value) === Op.Text && this.globals?.functionsNamed(value)) || [],
    );
    return [...functionsIn(this.graph, shapesOfOperands(this, operands)), ...named];
  }

  /** The callbacks that an argument is. A value that may be many things is more likely data. */
  functionsGiven(arg: Value): readonly Value[] {
    const op = this.graph.op(arg);
    if (op === Op.Text || op === Op.Literal || op === Op.Concat || op === Op.Object) return [];
    const shapes = this.shapes.of(arg);
    return codeIn(shapes).length > MAX_CALLBACKS ? [] : functionsIn(this.graph, shapes);
  }

  #callGraph(): CallGraph {
    const { graph } = this;
    const calls = emptyCallGraph();
    for (const value of this.callValues) {
      const site = this.siteOf(value);
      for (const target of site.targets) append(calls.callers, target, site);
      const callee = graph.original(graph.input(value, 0));
      if (graph.op(callee) === Op.Parameter) append(calls.callsOfParameter, callee, site);
      if (!site.targets.length)
        for (const arg of site.args) for (const fn of this.functionsGiven(arg)) append(calls.passedTo, fn, site);
      const event = hasEffect(site, "listen") ? eventOf(graph, site) : undefined;
      if (event) append(calls.listeners, event, site);
      this.#addHandlers(site, calls);
    }
    for (const store of this.#storedFunctions) this.#addHandlers(this.siteOf(store), calls);
    return calls;
  }

  #addHandlers(site: Site, calls: CallGraph): void {
    for (const symbol of site.symbols)
      for (const row of symbol.handlers) {
        const functions = this.#functionsAt(row.at.flatMap((place) => this.operandsAt(site, place)));
        if (functions.length && this.#holds(row, site))
          for (const fn of functions) append(calls.handlers, fn, { row, site });
      }
  }

  #holds(row: Conditions, site: Site): boolean {
    return (!row.when && !row.unless) || this.#meetsConditions(row, site);
  }

  #meetsConditions(row: Conditions, site: Site): boolean {
    if (this.#testing.has(site.value)) return false;
    this.#testing.add(site.value);
    const holds = conditionsHold(row, (place) => this.descriptions.atPlace(site, place));
    this.#testing.delete(site.value);
    return holds;
  }

  rowsOf<Kind extends RowKind>(site: Site, kind: Kind): RowOf<Kind>[] {
    if (!site.hasRows) return EMPTY;
    let found: RowOf<Kind>[] = EMPTY;
    for (const symbol of site.symbols)
      for (const row of symbol.rows[kind] ?? EMPTY)
        if (!found.includes(row) && this.#holds(row, site)) found = appended(found, row);
    return found;
  }

  /** For a call of the project's own method: the rows that name that member of anything. */
  rowsByName<Kind extends RowKind>(site: Site, kind: Kind): RowOf<Kind>[] {
    const symbols = site.targets.length && site.receiver ? this.library.memberOfAnything(site.name) : EMPTY;
    if (!symbols.length) return EMPTY;
    return symbols.flatMap(({ rows }) => rows[kind] ?? EMPTY).filter((row) => this.#holds(row, site));
  }

  /** Whether the models say what the call does. A row for any receiver says so only where its conditions hold. */
  isModelled(site: Site): boolean {
    if (!site.hasRows) return false;
    return (
      site.symbols.some(({ isExplained, isOfAnything }) => isExplained && !isOfAnything) ||
      ROW_KINDS.some((kind) => this.rowsOf(site, kind).some((row) => this.library.explains(row)))
    );
  }

  operandsAt(site: Site, place: string): Operand[] {
    const [own, ...ofMakers] = place.split("/");
    return ofMakers.reduce((operands, next) => this.#ofMakers(operands, next), site.at(own));
  }

  #ofMakers(operands: readonly Operand[], place: string): Operand[] {
    const makers = operands
      .flatMap(({ value }) => this.contents.throughCallers(value))
      .flatMap((value) => this.contents.definitionsOf(value).map((maker) => this.siteOf(maker)));
    return makers.flatMap((maker) => (maker.isCall || place === RECEIVER ? maker.at(place) : []));
  }

  valuesGivenTo(global: Value): Operand[] {
    const name = givenName(this.graph.text(global));
    return this.renders.givenTo(global).flatMap((given) => (given.isGuess ? [] : partOf(given, name, WHOLE)));
  }

  shapesOf(value: Value): readonly Shape[] {
    return this.shapes.of(value);
  }

  memberOf(shapes: readonly Shape[], name: string): readonly Shape[] {
    return this.shapes.member(shapes, name);
  }

  inheritedMember(shapes: readonly Shape[], name: string): readonly Shape[] {
    return this.shapes.inheritedMember(shapes, name);
  }

  writesSeenBy(value: Value): readonly Value[] {
    return this.writes.seenBy(value);
  }

  siteOf(value: Value): Site {
    return this.#callees.siteOf(value);
  }

  entryRowsOf(fn: Value): readonly EntryPointRow[] {
    return this.entryPoints.rowsOf(fn);
  }
}
