import type { Linker } from "../link/linker.js";
import { FunctionSlot, NONE, Op, type Value } from "../summarise/summary.js";

/**
 * The context in which an assignment's value is judged. An object exists only once its constructor has passed all its
 * tests, so those that follow the assignment of a field hold for it too.
 */
export function contextOfStore({ graph, conventions }: Linker, store: Value): Value {
  const [owner, own] = [graph.original(graph.input(store, 0)), graph.input(store, 2)];
  if (graph.op(owner) !== Op.Parameter || graph.positionOf(owner) >= 0) return own;
  const fn = graph.ownerOf(owner);
  if (graph.text(fn) !== conventions.constructorName) return own;
  const exit = graph.input(fn, FunctionSlot.Exit);
  // Past a merge of branches, what was known on the way to the assignment may be lost.
  let context = exit;
  while (context > own && graph.op(context) !== Op.Either) context = graph.input(context, 0);
  return own === NONE || context === own ? exit : own;
}
