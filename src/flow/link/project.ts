import type { Library, RowKind, RowOf } from "../models/library.js";
import type { EntryPointRow } from "../models/schema.js";
import type { Value } from "../summarise/summary.js";
import type { Conventions, Modules } from "./conventions.js";
import type { Graph } from "./graph.js";
import type { Heap } from "./heap.js";
import type { Names } from "./names.js";
import type { Shape } from "./shape.js";
import type { Operand, Site } from "./site.js";

/** Who calls each function. */
export interface CallGraph {
  callers: Map<Value, Site[]>;
  /** Calls of code outside the project that the function is passed to. */
  passedTo: Map<Value, Site[]>;
  /** The rows by which such a call makes it an entry point. */
  handlers: Map<Value, { row: EntryPointRow; site: Site }[]>;
  /** By the name of an event, the calls that listen for it. */
  listeners: Map<string, Site[]>;
  /** By parameter, the calls of that parameter. */
  callsOfParameter: Map<Value, Site[]>;
}

export interface WriteIndex {
  of(shape: Value, name: string): readonly Value[];
  ofAll(shapes: readonly Shape[], name: string): readonly Value[];
}

export interface GlobalIndex {
  seenBy(read: Value): { writes: readonly Value[] };
  shapesOf(read: Value): readonly Shape[];
}

/** The linked project. Its parts need each other's answers, so each reaches the others through this. */
export interface Project {
  readonly graph: Graph;
  readonly library: Library;
  readonly conventions: Conventions;
  readonly modules?: Modules;
  readonly globals?: GlobalIndex;
  readonly heap: Heap;
  readonly names: Names;
  readonly writes: WriteIndex;
  readonly calls: CallGraph;
  /** The values that a free name is given by the code that renders its file. */
  valuesGivenTo(global: Value): Operand[];
  shapesOf(value: Value): readonly Shape[];
  memberOf(shapes: readonly Shape[], name: string): readonly Shape[];
  inheritedMember(shapes: readonly Shape[], name: string): readonly Shape[];
  /** The writes that a `Field` or a `Global` may read. */
  writesSeenBy(value: Value): readonly Value[];
  siteOf(value: Value): Site;
  operandsAt(site: Site, place: string): Operand[];
  /** The site's rows of one kind whose conditions hold. */
  rowsOf<Kind extends RowKind>(site: Site, kind: Kind): RowOf<Kind>[];
  entryRowsOf(fn: Value): readonly EntryPointRow[];
  /** By name, the functions that templates may call as filters, tags or helpers of their engines. */
  readonly helpers: ReadonlyMap<string, readonly Value[]>;
}

export function emptyCallGraph(): CallGraph {
  return {
    callers: new Map(),
    passedTo: new Map(),
    handlers: new Map(),
    listeners: new Map(),
    callsOfParameter: new Map(),
  };
}
