import { groupBy } from "../../system/collections.js";
import { PAGE_VARIABLES } from "../ir/code.js";
import { Op, type Value } from "../summarise/summary.js";
import type { Graph } from "./graph.js";
import type { Project } from "./project.js";
import { codeIn, NO_SHAPES, type Shape, union } from "./shape.js";

/** The object whose fields are a page's global variables. */
const PAGE = "window";

/** `a.b.c` as the value of `a` and the names after it. */
function chainOf(graph: Graph, value: Value): { root: Value; fields: string[] } {
  const fields: string[] = [];
  let root = graph.original(value);
  for (; graph.op(root) === Op.Field; root = graph.original(graph.input(root, 0))) fields.unshift(graph.text(root));
  return { root, fields };
}

/** Scripts without modules keep their functions in global objects, as `Shop.cart.add`, which any of them may extend. */
export class PageNames {
  /** By dotted name, the values that are assigned to it. */
  readonly #assigned: Map<string, { value: Value }[]>;
  /** The names of top-level variables, by the objects that they may start as. */
  readonly #variables = new Map<Value, string>();

  constructor(private readonly project: Project) {
    const { graph, heap } = project;
    const declared = graph.files
      .flatMap(({ module }) => heap.ownWrites(module, PAGE_VARIABLES))
      .flatMap((write) => graph.inputs(heap.valueOf(write)))
      .map((entry) => ({ name: graph.text(entry), value: heap.valueOf(entry) }));
    for (const { name, value } of declared) this.#variables.set(graph.original(value), name);
    const stored = graph.valuesOf(Op.Store).flatMap((store) => {
      const owner = this.#namesIn(graph.input(store, 0));
      return owner ? { name: [...owner, graph.text(store)].join("."), value: heap.valueOf(store) } : [];
    });
    this.#assigned = groupBy([...declared, ...stored], ({ name }) => name);
  }

  /** The parts of a value's dotted name, if it has one. */
  #namesIn(value: Value): string[] | undefined {
    const { graph } = this.project;
    const { root, fields } = chainOf(graph, value);
    const first = graph.op(root) === Op.Global ? graph.text(root) : this.#variables.get(root);
    if (first === undefined) return undefined;
    return first === PAGE ? fields : [first, ...fields];
  }

  /** What other scripts have put under the name that a call is made by. */
  shapesOf(callee: Value): readonly Shape[] {
    const { project } = this;
    const names = this.#namesIn(callee) ?? [];
    let shapes = NO_SHAPES;
    for (const [at, name] of names.entries()) {
      const assigned = this.#assigned.get(names.slice(0, at + 1).join(".")) ?? [];
      shapes = union([project.memberOf(shapes, name), ...assigned.map(({ value }) => project.shapesOf(value))]);
    }
    return project.names.nearest(codeIn(shapes), project.graph.fileOf(callee));
  }
}
