import { groupBy } from "../../system/collections.js";
import { FunctionSlot, Op, type Value } from "../summarise/summary.js";
import type { Linking } from "./linking.js";

/** The name that a function is registered under: a constant in that call or annotation, or else its own. */
function nameOf(linker: Linking, fn: Value): string {
  const { graph, calls, contents } = linker;
  const annotations = graph.inputs(graph.input(fn, FunctionSlot.Annotations)).map((one) => linker.siteOf(one));
  const registrations = calls.handlers.get(fn)?.map(({ site }) => site) ?? [];
  const given = [...annotations, ...registrations]
    .flatMap((site) => site.at("arguments"))
    .filter(({ value }) => graph.op(value) === Op.Text)
    .map(({ value }) => contents.textOf(value))
    .filter((text) => /^[\w-]+$/.test(text));
  return given[0] ?? graph.text(fn);
}

/** By name, the filters, tags and helpers that the project adds to its template engines. */
export function helpersOf(linker: Linking): Map<string, Value[]> {
  const functions = [...linker.graph.functions.keys()].filter((fn) =>
    linker.entryRowsOf(fn).some(({ helper }) => helper),
  );
  return groupBy(functions, (fn) => nameOf(linker, fn));
}
