import { rememberedWeakly } from "../../system/collections.js";
import { HOLE } from "../link/contents.js";
import type { Linker } from "../link/linker.js";
import { codeIn } from "../link/shape.js";
import { Op, type Value } from "../summarise/summary.js";
import { MIN_HANDLERS, remoteHandlersIn } from "./exports.js";
import { type Arrival, stepsOf } from "./flow.js";
import type { Sink } from "./sinks.js";
import type { Doubt } from "./verdict.js";

// Doubts about where a flow runs, whatever is done to its data.

const SCRIPT = /\.(?:php|inc|phtml|[cm]?js|py)$/;

/** Whether it assigns a global variable, a constant or a static field. */
export function setsGlobal(linker: Linker, value: Value): boolean {
  const { graph, contents } = linker;
  if (graph.op(value) !== Op.Store) return false;
  const owner = graph.input(value, 0);
  if (graph.op(graph.original(owner)) === Op.Module) return true;
  return contents.isNamespace(owner) && codeIn(linker.shapesOf(owner)).length > 0;
}

/** A server's globals outlive a request. What one part of it keeps there for another is a setting. */
function isKeptAsSetting(linker: Linker, sink: Sink, { trail }: Arrival): boolean {
  const { graph } = linker;
  if (linker.globals) return false;
  return stepsOf(trail).some(
    ({ value }) =>
      setsGlobal(linker, value) &&
      graph.fileOf(value) !== graph.fileOf(sink.value) &&
      graph.functionsAround(value).length > 0,
  );
}

/** As in `themes/${name}/info.json`. A script of a fixed name may still be one that was uploaded. */
function hasFixedName({ contents }: Linker, { flawClass, operands }: Sink): boolean {
  const endsInName = (text: string) => {
    const [folder, name] = [text.slice(0, text.lastIndexOf("/") + 1), text.slice(text.lastIndexOf("/") + 1)];
    return folder.includes(HOLE) && /^[\w-]+\.\w+$/.test(name) && !SCRIPT.test(name);
  };
  const paths = operands.flatMap(({ value }) => contents.definitionsOf(value));
  return flawClass === "path" && paths.length > 0 && paths.every((one) => endsInName(contents.textOf(one)));
}

const namesReadIn = rememberedWeakly(
  ({ graph }: Linker) => new Set(graph.valuesOf(Op.Field, Op.Global).map((read) => graph.text(read))),
);

const countHandlers = rememberedWeakly((linker: Linker) => remoteHandlersIn(linker).length);

/** Whether an application has a function that no code so much as names. A library's callers are elsewhere. */
function isUnused(linker: Linker, fn: Value): boolean {
  const { graph, calls } = linker;
  if (!fn || calls.callers.has(fn) || calls.passedTo.has(fn) || linker.entryRowsOf(fn).length) return false;
  const name = graph.text(fn);
  return name !== "main" && !namesReadIn(linker).has(name) && countHandlers(linker) >= MIN_HANDLERS;
}

/** For a flow that has no other doubt. */
export function doubtsAboutWay(linker: Linker, sink: Sink, flow: Arrival): Doubt[] {
  if (isKeptAsSetting(linker, sink, flow)) return ["setting"];
  if (hasFixedName(linker, sink)) return ["fixed name"];
  return flow.trust === "archive" && isUnused(linker, linker.graph.functionAround(flow.entry)) ? ["unused"] : [];
}
