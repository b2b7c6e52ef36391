import type { Linker } from "../link/linker.js";
import { holdsSources } from "../link/shape.js";
import { Op, type Value } from "../summarise/summary.js";

function callsOf({ calls }: Linker, fn: Value): Value[] {
  return (calls.callers.get(fn) ?? []).filter(({ isGuess }) => !isGuess).map(({ value }) => value);
}

/** A function that only takes a request is a helper, if the project calls it. */
export function isRoute(linker: Linker, fn: Value): boolean {
  const rows = linker.entryRowsOf(fn);
  if (linker.calls.handlers.has(fn) || rows.some(({ parameters }) => !parameters)) return true;
  const takesRequest = linker.graph.parametersOf(fn).some((parameter) => holdsSources(linker.shapesOf(parameter)));
  return (rows.length > 0 || takesRequest) && !callsOf(linker, fn).length;
}

/**
 * Where the routes lead to a read of outside data: the read itself, or their calls of the helper that makes it. It is
 * the read alone if no route is known.
 */
export function routesTo(linker: Linker, read: Value): Value[] {
  // What a framework binds to a parameter is not what the function's other callers pass.
  if (linker.graph.op(read) === Op.Parameter) return [read];
  const [places, found, seen] = [[read], [] as Value[], new Set<Value>()];
  for (const place of places)
    for (const fn of linker.graph.functionsAround(place)) {
      if (seen.has(fn)) break;
      seen.add(fn);
      const calls = callsOf(linker, fn);
      for (const call of calls) places.push(call);
      const isEnd = isRoute(linker, fn);
      if (isEnd) found.push(place);
      // Otherwise it is a callback, and runs for the function around it.
      if (isEnd || calls.length) break;
    }
  return found.length ? found : [read];
}
