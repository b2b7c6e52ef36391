import { groupBy } from "../../system/collections.js";
import type { Linker } from "../link/linker.js";
import { symbolsIn } from "../link/shape.js";
import { hasEffect } from "../link/site.js";
import type { LibrarySymbol } from "../models/library.js";
import { Op, RECEIVER, type Value } from "../summarise/summary.js";
import { SHARED_FIELD } from "./facts.js";
import type { Inflow } from "./inflow.js";

// Middleware leaves values on a request for the handlers after it. No call joins the two, only the framework.

const indexes = new WeakMap<Linker, Map<string, Value[]>>();

function stateTypeOf(linker: Linker, object: Value): LibrarySymbol | undefined {
  return symbolsIn(linker.shapesOf(object)).find(({ isPerRequest }) => isPerRequest);
}

/** The field that an assignment sets, or the constant key of a call such as `set("name", value)`. */
export function keyWrittenBy(linker: Linker, write: Value): string | undefined {
  const { graph, contents } = linker;
  if (graph.op(write) !== Op.Changed) return graph.text(write);
  const site = linker.siteOf(graph.input(write, 1));
  const isPut = graph.text(write) === RECEIVER && site.positional.length === 2 && hasEffect(site, "put");
  return isPut ? contents.constantOf(site.positional[0]) : undefined;
}

function indexWrites(linker: Linker): Map<string, Value[]> {
  const { graph } = linker;
  // A chain such as `request.session().set(…)` counts as a change of the object at its start.
  const typeOf = (write: Value) =>
    (graph.op(write) === Op.Changed && stateTypeOf(linker, linker.siteOf(graph.input(write, 1)).receiver)) ||
    stateTypeOf(linker, graph.input(write, 0));
  const writes = graph
    .valuesOf(Op.Store, Op.Changed)
    .filter((write) => keyWrittenBy(linker, write) !== undefined && typeOf(write));
  return groupBy(writes, (write) => `${typeOf(write)?.name} ${keyWrittenBy(linker, write)}`);
}

/** What other handlers have put into that field, if the object lasts as long as a request. */
export function throughRequestState(linker: Linker, object: Value, path: readonly string[], inflow: Inflow): void {
  const type = stateTypeOf(linker, object);
  if (!type) return;
  if (!indexes.has(linker)) indexes.set(linker, indexWrites(linker));
  // Which middleware runs before which handler is not known.
  inflow.fromWrites(indexes.get(linker)?.get(`${type.name} ${path[0]}`) ?? [], path.slice(1), SHARED_FIELD);
}
