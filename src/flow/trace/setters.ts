import { ANY_KEY } from "../ir/code.js";
import type { Linker } from "../link/linker.js";
import { isPosition, type Site } from "../link/site.js";
import { Op } from "../summarise/summary.js";
import { type ParameterFlow, stepsOf } from "./flow.js";

/** A table that is filled under more keys than this holds all sorts of things. */
const MAX_KEYS = 8;

/** Whether the function puts its parameter under a key, in an object or in a table of settings. */
function putsUnderKey({ graph }: Linker, { parameter, trail }: ParameterFlow): boolean {
  const isSetter = /set/i.test(graph.text(graph.ownerOf(parameter)));
  const isKeyed = ({ value, role }: ReturnType<typeof stepsOf>[number]) =>
    role === "stored" ? isSetter : graph.op(value) === Op.Store && graph.text(value) === ANY_KEY;
  return graph.positionOf(parameter) > 0 && stepsOf(trail).some(isKeyed);
}

/**
 * Of the calls of a function such as `set(key, value)`, those that may have written what is read under `key`.
 * Undefined for any other function.
 */
export function callsSetting(linker: Linker, flow: ParameterFlow, key: string | undefined): Site[] | undefined {
  const { graph, calls } = linker;
  const callers = calls.callers.get(graph.ownerOf(flow.parameter)) ?? [];
  const keyOf = ({ args: [first] }: Site) => (first && graph.op(first) === Op.Text ? graph.text(first) : undefined);
  if (callers.filter(keyOf).length < 2 || !putsUnderKey(linker, flow)) return undefined;
  if (key !== undefined && !isPosition(key)) return callers.filter((site) => (keyOf(site) ?? key) === key);
  return callers.length > MAX_KEYS ? [] : undefined;
}
