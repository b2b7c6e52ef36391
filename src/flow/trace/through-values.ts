import { ANY_KEY } from "../ir/code.js";
import { codeIn, SCALAR } from "../link/shape.js";
import { isPosition, type Path, WHOLE } from "../link/site.js";
import { NONE, Op, type Value } from "../summarise/summary.js";
import { argumentFacts, joinedFacts } from "./defences.js";
import { NO_FACTS, SAFE, UNKNOWN_CALL } from "./facts.js";
import type { Inflow, TraceSetting } from "./inflow.js";
import { throughCall, throughCallback, throughChange, throughRows } from "./through-calls.js";

// Text that comes before this much says nothing more about a part.
const MAX_BEFORE = 300;

function keysMeet(a: string, b: string): boolean {
  return a === b || a === ANY_KEY || b === ANY_KEY;
}

function holdsNoText({ linker }: TraceSetting, value: Value): boolean {
  const shapes = linker.shapesOf(value);
  const isPlain = (shape: (typeof shapes)[number]) =>
    shape === SCALAR || (typeof shape === "number" && linker.graph.classes.get(Math.abs(shape))?.isEnum);
  return shapes.length > 0 && shapes.every(isPlain);
}

function throughConcat({ linker, looksLike }: TraceSetting, value: Value, inflow: Inflow): void {
  const { graph, contents } = linker;
  const parts = graph.inputs(value);
  const whole = contents.textOf(value);
  const joinsLists = parts.some((part) => graph.op(graph.original(part)) === Op.List);
  let before = "";
  for (const part of parts) {
    const facts = joinsLists ? before && argumentFacts(before) : joinedFacts(before, whole, looksLike);
    inflow.from({ value: part, path: WHOLE }, { facts: facts || NO_FACTS, trail: { value, role: "assigned" } });
    before = (before + contents.textOf(part) + (joinsLists ? " " : "")).slice(-MAX_BEFORE);
  }
}

/** A list stands for each of its items, unless a position says which. */
export function throughItems(
  setting: TraceSetting,
  items: readonly Value[],
  path: Path,
  inflow: Inflow,
  context = NONE,
): void {
  const { graph, contents } = setting.linker;
  const isExact = /^\d/.test(path[0] ?? "") && !items.some((item) => graph.op(item) === Op.Spread);
  const rest = isPosition(path[0]) ? path.slice(1) : path;
  let before = "";
  for (const [at, item] of items.entries()) {
    const isCommandLine = setting.flawClass === "command" && !path.length;
    const facts = isCommandLine && at ? argumentFacts(before) : NO_FACTS;
    if (!isExact || at === Number(path[0])) inflow.from({ value: item, path: rest }, { facts }, context);
    if (isCommandLine) before = `${before}${contents.textOf(item)} `.slice(-MAX_BEFORE);
  }
}

function throughObject({ linker: { graph } }: TraceSetting, value: Value, path: Path, inflow: Inflow): void {
  for (const entry of graph.inputs(value)) {
    if (graph.op(entry) !== Op.Named) inflow.from({ value: entry, path });
    else if (!path.length || keysMeet(graph.text(entry), path[0])) inflow.from({ value: entry, path: path.slice(1) });
  }
}

function throughStore({ linker }: TraceSetting, store: Value, path: Path, inflow: Inflow): void {
  const { graph } = linker;
  const [object, stored, context] = graph.inputs(store);
  const field = graph.text(store);
  const isReceiver = graph.op(graph.original(object)) === Op.Parameter && graph.positionOf(graph.original(object)) < 0;
  const trail = graph.op(store) === Op.Store ? ({ value: store, role: "assigned" } as const) : undefined;
  if (path.length ? keysMeet(field, path[0]) : !isReceiver)
    inflow.from({ value: stored, path: path.slice(1) }, { facts: NO_FACTS, trail }, context);
  // What was put at a position stands for the list, as an item does.
  else if (isPosition(field) && !isPosition(path[0])) inflow.from({ value: stored, path }, undefined, context);
  if (field !== path[0] || field === ANY_KEY) inflow.from({ value: object, path });
}

/** The members of a module or a class, as opposed to those of an instance. */
function throughStatics({ linker }: TraceSetting, writes: readonly Value[], path: Path, inflow: Inflow): void {
  const { graph, heap } = linker;
  for (const write of writes) {
    const isStore = graph.op(write) !== Op.Named;
    inflow.fromElsewhere(
      { value: heap.valueOf(write), path },
      { facts: NO_FACTS },
      isStore ? graph.input(write, 2) : NONE,
    );
  }
}

function throughField(setting: TraceSetting, value: Value, path: Path, inflow: Inflow): void {
  const { linker } = setting;
  const { graph } = linker;
  const site = linker.siteOf(value);
  if (throughRows(setting, site, path, inflow)) return;
  const object = graph.input(value, 0);
  const writes = linker.writesSeenBy(value);
  const getters = writes.map((write) => linker.heap.valueOf(write)).filter((one) => graph.functions.get(one)?.isGetter);
  for (const getter of getters) inflow.fromCallee(site, getter, { value: graph.input(getter, 0), path });
  const isStatic =
    graph.op(value) === Op.Global
      ? object === NONE
      : linker.contents.isNamespace(object) || graph.op(object) === Op.Module;
  if (isStatic) throughStatics(setting, writes, path, inflow);
  else if (graph.op(value) === Op.Field || writes.length)
    inflow.from({ value: object, path: [graph.text(value), ...path] });
  if (
    graph.op(value) === Op.Global &&
    !writes.length &&
    !linker.shapesOf(value).length &&
    !linker.contents.isFixed(value)
  )
    inflow.fromSource("open", value, /^[A-Z]/.test(graph.text(value)) ? UNKNOWN_CALL : NO_FACTS);
}

function throughParameter(setting: TraceSetting, parameter: Value, path: Path, inflow: Inflow): void {
  const { linker } = setting;
  const { graph, calls } = linker;
  if (linker.rowsOf(linker.siteOf(parameter), "sources").length && !calls.callers.has(graph.ownerOf(parameter))) {
    throughRows(setting, linker.siteOf(parameter), path, inflow);
    return;
  }
  // A function that is written as an argument belongs to the function around it.
  const fn = graph.ownerOf(parameter);
  for (const site of calls.passedTo.get(fn) ?? [])
    if (site.args.includes(fn)) throughCallback(setting, site, parameter, path, inflow);
  inflow.fromCaller(parameter, path);
}

/** Says where the part of a value at `path` comes from, one step back. */
export function throughValue(setting: TraceSetting, value: Value, path: Path, inflow: Inflow): void {
  const { linker } = setting;
  const { graph } = linker;
  const op = graph.op(value);
  const canBeTyped = op === Op.Typed || op === Op.Field || op === Op.Global || op === Op.Call || op === Op.Parameter;
  if (canBeTyped && linker.conventions.types && holdsNoText(setting, value))
    return inflow.fromSource("open", value, SAFE);
  switch (op) {
    case Op.Phi:
    case Op.Cell:
    case Op.Logical:
      for (const input of graph.inputs(value, graph.text(value) === "&&" ? 1 : 0)) inflow.from({ value: input, path });
      return;
    case Op.When:
      return inflow.from({ value: graph.input(value, 0), path }, undefined, graph.input(value, 1));
    case Op.Typed:
    case Op.Annotated:
    case Op.Named:
    case Op.Spread:
    case Op.Super:
    case Op.Element:
      return inflow.from({ value: graph.input(value, 0), path });
    case Op.Concat:
      return throughConcat(setting, value, inflow);
    case Op.List:
      return throughItems(setting, graph.inputs(value), path, inflow);
    case Op.Object:
      return throughObject(setting, value, path, inflow);
    case Op.Store:
    case Op.Update:
      return throughStore(setting, value, path, inflow);
    case Op.Field:
    case Op.Global:
      return throughField(setting, value, path, inflow);
    case Op.Import:
    case Op.Class:
    case Op.Module: {
      const owners = path.length ? codeIn(linker.shapesOf(value)) : [];
      return throughStatics(
        setting,
        owners.flatMap((owner) => linker.heap.writesOf(owner, path[0])),
        path.slice(1),
        inflow,
      );
    }
    case Op.Parameter:
      return throughParameter(setting, value, path, inflow);
    case Op.Call:
    case Op.New: {
      const site = linker.siteOf(value);
      const makesList = linker.rowsOf(site, "containers").some(({ does }) => does === "list");
      return makesList
        ? throughItems(setting, site.positional, path, inflow, site.context)
        : throughCall(setting, site, path, inflow);
    }
    case Op.Changed:
      return throughChange(setting, value, path, inflow);
    case Op.Operation:
      return inflow.fromSource("open", value, SAFE);
    default:
      return;
  }
}
