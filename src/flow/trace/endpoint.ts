import type { Linker } from "../link/linker.js";
import { ClassSlot, FunctionSlot, NONE, Op, type Value } from "../summarise/summary.js";
import { routesTo } from "./routes.js";

/** The names around the place where data enters. They hint at who may call it and what for, and prove nothing. */
export interface Endpoint {
  /** Whether a model knows it for a handler. */
  isHandler: boolean;
  /** Its own name, and its class's. */
  name: string;
  /** Its annotations and its class's, its class's bases, and the call that registers it, with any middleware. */
  marks: string;
  /** The names and strings that its code begins with, where a check of the caller would be. */
  opening: string;
}

const OPENING_VALUES = 80;
const MAX_TEXT = 60;
const MAX_REGISTRATIONS = 3;
const NAMED = new Set([Op.Global, Op.Field, Op.Import, Op.Text]);

function namesBetween({ graph }: Linker, first: Value, last: Value): string {
  const names: string[] = [];
  for (let value = first; value <= Math.min(last, first + OPENING_VALUES); value++)
    if (NAMED.has(graph.op(value)) && graph.text(value).length <= MAX_TEXT) names.push(graph.text(value));
  return names.join(" ");
}

/** An annotation or an argument as it is spelled, such as `requires role admin`. */
function spelled(linker: Linker, value: Value, depth = 0): string {
  const { graph } = linker;
  const op = graph.op(value);
  if (value === NONE || depth > 3) return "";
  const text = graph.text(value).slice(0, MAX_TEXT);
  if (op === Op.Call || op === Op.New) {
    const parts = [graph.input(value, 0), ...graph.inputs(value, 2)];
    return parts.map((part) => spelled(linker, part, depth + 1)).join(" ");
  }
  const hasParts = op === Op.List || op === Op.Named || op === Op.Field || op === Op.Object;
  return hasParts ? [text, ...graph.inputs(value).map((part) => spelled(linker, part, depth + 1))].join(" ") : text;
}

/** For the first route that leads to a read of data. */
export function endpointOf(linker: Linker, read: Value): Endpoint {
  const { graph, calls } = linker;
  const [route] = routesTo(linker, read);
  const around = graph.op(route) === Op.Parameter ? [graph.ownerOf(route)] : graph.functionsAround(route);
  const handler = around.find((fn) => linker.entryRowsOf(fn).length);
  const fn = handler ?? around.find((one) => graph.functionAt(one).name) ?? around.at(-1);
  if (fn === undefined) {
    const { first, summary } = graph.fileOf(route);
    const opening = namesBetween(linker, first, first + summary.table.ops.length - 1);
    return { isHandler: false, name: "", marks: "", opening };
  }
  const holder = graph.input(fn, FunctionSlot.Holder);
  const ofClass = graph.op(holder) === Op.Class ? [ClassSlot.Annotations, ClassSlot.Bases] : [];
  const registrations = calls.passedTo.get(fn)?.slice(0, MAX_REGISTRATIONS) ?? [];
  const marks = [
    graph.input(fn, FunctionSlot.Annotations),
    ...ofClass.map((slot) => graph.input(holder, slot)),
    ...registrations.map(({ value }) => value),
  ];
  const { name, className } = graph.functionAt(fn);
  return {
    isHandler: handler !== undefined,
    name: [className, name].filter(Boolean).join(" "),
    marks: marks.map((mark) => spelled(linker, mark)).join(" "),
    opening: namesBetween(linker, fn, graph.lastValueOf(fn)),
  };
}
