import type { Linker } from "../link/linker.js";
import { ClassSlot, FunctionSlot, NONE, Op, type Value } from "../summarise/summary.js";
import { isRoute } from "./routes.js";

/** The names around the place where data enters. They hint at who may call it and what for, and prove nothing. */
export interface Endpoint {
  /** Whether a model knows it for a handler, or it takes a request and the project does not call it. */
  isHandler: boolean;
  /** Its name, annotations and bases, its class's, and the call that registers it, with any middleware. */
  words: string;
}

const MAX_TEXT = 60;
const MAX_REGISTRATIONS = 3;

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

/** `route` is one that `routesTo` gives. */
export function endpointOf(linker: Linker, route: Value): Endpoint {
  const { graph, calls } = linker;
  const around = graph.op(route) === Op.Parameter ? [graph.ownerOf(route)] : graph.functionsAround(route);
  const handler = around.find((fn) => linker.entryRowsOf(fn).length || isRoute(linker, fn));
  const fn = handler ?? around.find((one) => graph.functionAt(one).name) ?? around.at(-1);
  if (fn === undefined) return { isHandler: false, words: "" };
  const holder = graph.input(fn, FunctionSlot.Holder);
  const ofClass = graph.op(holder) === Op.Class ? [ClassSlot.Annotations, ClassSlot.Bases] : [];
  const registrations = calls.passedTo.get(fn)?.slice(0, MAX_REGISTRATIONS) ?? [];
  const marks = [
    graph.input(fn, FunctionSlot.Annotations),
    ...ofClass.map((slot) => graph.input(holder, slot)),
    ...registrations.map(({ value }) => value),
  ];
  const { name, className } = graph.functionAt(fn);
  const words = [className, name, ...marks.map((mark) => spelled(linker, mark))].join(" ");
  return { isHandler: handler !== undefined, words };
}
