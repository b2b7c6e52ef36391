import { keptIn, remembered, rememberedWeakly } from "../../system/collections.js";
import { ANY_KEY } from "../ir/code.js";
import type { Graph } from "../link/graph.js";
import type { Linker } from "../link/linker.js";
import { hasEffect, isPosition, type Path, type Site, WHOLE } from "../link/site.js";
import type { SourceRow } from "../models/schema.js";
import { FunctionSlot, NONE, Op, ParameterSlot, RECEIVER, type Value } from "../summarise/summary.js";
import { isEscapedInPlace } from "./references.js";

const STATES = new Set([Op.Store, Op.Update, Op.Changed, Op.Phi, Op.Cell, Op.When]);

/** An object that is called more often than this is a service, such as a logger, and holds no data. */
const MAX_CALLS = 100;

/** The names of unknown methods that are taken to keep their arguments. */
export const FILLS_RECEIVER = /^(?:add|append|insert|put|push|with|write|set)/i;

const CONSTANTS = new Set([Op.Text, Op.Literal, Op.Pattern, Op.Function]);

const fillingIn = rememberedWeakly((_: Linker) => new Map<Value, boolean>());
const historiesIn = rememberedWeakly((_: Linker) => remembered((_field: string) => new Map<Value, History>()));

export function keysMeet(a: string, b: string): boolean {
  return a === b || a === ANY_KEY || b === ANY_KEY;
}

export interface History {
  /** The assignments and calls that may have put something into the field. */
  changes: Value[];
  /** The objects as they were before all of those. */
  firsts: Value[];
  /** Whether a call may have moved the items of a list. */
  isReordered: boolean;
}

export function isLaterState(graph: Graph, value: Value): boolean {
  return STATES.has(graph.op(value));
}

/** What may have happened to one field of an object. An object has many states, and most leave any one field alone. */
export function historyOf(linker: Linker, state: Value, field: string): History {
  const known = historiesIn(linker)(field);
  return known.get(state) ?? keptIn(known, state, walkHistory(linker, state, field));
}

/** Whether one call alone has put anything into the field, as a decoder does, so that a test of it is about that. */
export function isOnlyFilled(linker: Linker, state: Value, [field]: Path): boolean {
  const { graph } = linker;
  if (field === undefined || graph.op(state) !== Op.Changed) return false;
  const { changes } = historyOf(linker, state, field);
  return changes.length === 1 && graph.op(changes[0]) === Op.Changed && graph.text(changes[0]) !== RECEIVER;
}

export function fillsSlot({ at }: SourceRow, slot: string): boolean {
  return at === slot || (at === "arguments" && slot !== RECEIVER);
}

function callMayFill(linker: Linker, changed: Value): boolean {
  const { graph } = linker;
  const [slot, site] = [graph.text(changed), linker.siteOf(graph.input(changed, 1))];
  if (graph.input(changed, 0) === NONE || linker.rowsOf(site, "sources").some((row) => fillsSlot(row, slot)))
    return true;
  const isConstant = (arg: Value) => CONSTANTS.has(graph.op(arg));
  if (slot === RECEIVER && site.args.every(isConstant)) return false;
  if (linker.rowsOf(site, "propagators").some(({ to }) => to.includes(slot))) return true;
  if (slot === RECEIVER && (hasEffect(site, "put") || hasEffect(site, "add"))) return true;
  if (!site.targets.length) return slot === RECEIVER && FILLS_RECEIVER.test(site.name) && !linker.isModelled(site);
  return parametersChanged(linker, site, slot).length > 0;
}

/** The parameters that get the object in a slot of the call, in functions that may change it. */
export function parametersChanged({ graph }: Linker, site: Site, slot: string): Value[] {
  const object = site.inSlot(slot);
  const isChanged = (parameter: Value) =>
    graph.input(parameter, ParameterSlot.Final) !== NONE &&
    site.argumentsFor(parameter, WHOLE).some(({ value }) => value === object);
  return (site.isGuess ? [] : site.targets).flatMap((fn) => graph.inputs(fn, FunctionSlot.Receiver).filter(isChanged));
}

/** Whether an assignment or a call may put data into an object. Most calls leave their objects as they were. */
export function mayFill(linker: Linker, change: Value): boolean {
  const { graph } = linker;
  const op = graph.op(change);
  if (op === Op.Update) return mayFill(linker, graph.input(change, 1));
  if (op !== Op.Changed) return true;
  const known = fillingIn(linker);
  return known.get(change) ?? keptIn(known, change, callMayFill(linker, change));
}

function walkHistory(linker: Linker, state: Value, field: string): History {
  const { graph } = linker;
  const history: History = { changes: [], firsts: [], isReordered: false };
  const states = new Set([state]);
  let calls = 0;
  for (const value of states) {
    const op = graph.op(value);
    if (!STATES.has(op) || (value !== state && isEscapedInPlace(linker, value))) {
      if (value !== NONE) history.firsts.push(value);
    } else if (op === Op.Phi || op === Op.Cell) {
      for (const input of graph.inputs(value)) states.add(input);
    } else {
      const key = graph.text(value);
      const isMeant =
        op === Op.Changed ? calls++ < MAX_CALLS : op !== Op.When && (keysMeet(key, field) || isPosition(key));
      if (isMeant && mayFill(linker, value)) history.changes.push(value);
      history.isReordered ||= op === Op.Changed && key === RECEIVER;
      if (op !== Op.Store || key !== field || key === ANY_KEY) states.add(graph.input(value, 0));
    }
  }
  return history;
}
