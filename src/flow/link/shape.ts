import { appended, EMPTY, selected } from "../../system/collections.js";
import { LibrarySymbol } from "../models/library.js";
import { Op, type Value } from "../summarise/summary.js";
import type { Graph } from "./graph.js";

/**
 * What a value may be, as far as calls on it are concerned: a symbol of a model, or a function, class, object or module
 * of the scanned code. A class stands for its instances too, and its negative for those of its subclasses as well.
 */
export type Shape = LibrarySymbol | Value;

/** Of a type that is known to be neither in the scanned code nor in a model. */
export const FOREIGN = new LibrarySymbol("");
/** Of a type that can hold no text. */
export const SCALAR = new LibrarySymbol("");

export const NO_SHAPES: readonly Shape[] = [];
export const BUILT_IN: readonly Shape[] = [FOREIGN];

// Past this a value is a catch-all, and more shapes would only join unrelated calls.
const MAX_SHAPES = 48;

/** Adds to `all` the shapes that it lacks. It is copied only if there are some. */
function joined(all: readonly Shape[], group: readonly Shape[]): readonly Shape[] {
  let more: Shape[] | undefined;
  for (let at = 0; at < group.length; at++) {
    if ((more ?? all).includes(group[at])) continue;
    if (more) more.push(group[at]);
    else more = all.concat([group[at]]);
  }
  return more ?? all;
}

export function union(groups: readonly (readonly Shape[])[]): readonly Shape[] {
  let all = NO_SHAPES;
  for (let at = 0; at < groups.length; at++) {
    const group = groups[at];
    if (!all.length) all = group;
    else if (group !== all) all = joined(all, group);
    if (all.length > MAX_SHAPES) return all.slice(0, MAX_SHAPES);
  }
  return all;
}

function isNamedSymbol(shape: Shape): boolean {
  return typeof shape !== "number" && shape.name !== "";
}

export function symbolsIn(shapes: readonly Shape[]): readonly LibrarySymbol[] {
  return selected(shapes, isNamedSymbol) as readonly LibrarySymbol[];
}

export function codeIn(shapes: readonly Shape[]): readonly Value[] {
  let values: Value[] = EMPTY;
  for (const shape of shapes) if (typeof shape === "number") values = appended(values, Math.abs(shape));
  return values;
}

/** The functions themselves. The negative of a function is an object that it has constructed. */
export function functionsIn(graph: Graph, shapes: readonly Shape[]): readonly Value[] {
  let functions: Value[] = EMPTY;
  for (const shape of shapes)
    if (typeof shape === "number" && shape > 0 && graph.op(shape) === Op.Function)
      functions = appended(functions, shape);
  return functions;
}

export type ShapesOf = (value: Value) => readonly Shape[];

/** Whether it is an object, such as a request, of which the models say which parts are outside data. */
export function holdsSources(shapes: readonly Shape[]): boolean {
  const isRemote = ({ rows }: LibrarySymbol) => rows.sources?.some(({ trust }) => trust === "remote");
  return symbolsIn(shapes).some(({ members }) => [...members.values()].some(isRemote));
}
