import type { Linker } from "../link/linker.js";
import { WHOLE } from "../link/site.js";
import type { LibrarySymbol } from "../models/library.js";
import { NONE, Op, ParameterSlot, type Value } from "../summarise/summary.js";

const MAX_SIZE = 300;

const answers = new WeakMap<Linker, Map<Value, boolean>>();

function isEscaper({ rows }: LibrarySymbol): boolean {
  return Boolean(rows.sanitisers?.some(({ html, without, quotes }) => html || without || quotes));
}

/** Whether the function escapes something on its way to the last value of a parameter that it takes by reference. */
function escapesInto(linker: Linker, parameter: Value): boolean {
  const { graph } = linker;
  const fn = graph.ownerOf(parameter);
  const { parameters, endLine } = graph.functionAt(fn);
  if (!parameters[graph.positionOf(parameter)].isOut || graph.input(parameter, ParameterSlot.Final) === NONE)
    return false;
  const end = Math.min(fn + MAX_SIZE, graph.size);
  for (let value = fn; value < end && graph.fileOf(value) === graph.fileOf(fn) && graph.line(value) <= endLine; value++)
    if (graph.op(value) === Op.Call && linker.siteOf(value).symbols.some(isEscaper)) return true;
  return false;
}

function isGivenToEscaper(linker: Linker, changed: Value): boolean {
  const { graph } = linker;
  const site = linker.siteOf(graph.input(changed, 1));
  const isGiven = (parameter: Value) =>
    site.argumentsFor(parameter, WHOLE).some(({ value }) => value === site.inSlot(graph.text(changed)));
  return site.targets.some((fn) => graph.parametersOf(fn).some((one) => escapesInto(linker, one) && isGiven(one)));
}

/** Whether a call has such a function change a variable. Which parts it replaces is beyond us, so all are in doubt. */
export function isEscapedInPlace(linker: Linker, changed: Value): boolean {
  const { graph } = linker;
  if (graph.op(changed) !== Op.Changed || graph.input(changed, 0) === NONE) return false;
  const known = answers.get(linker) ?? new Map<Value, boolean>();
  if (!known.has(changed)) answers.set(linker, known.set(changed, isGivenToEscaper(linker, changed)));
  return known.get(changed) as boolean;
}
