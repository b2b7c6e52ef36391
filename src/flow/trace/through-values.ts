import { ANY_KEY, KEYS, resultPosition } from "../ir/code.js";
import { codeIn, SCALAR } from "../link/shape.js";
import { isPosition, isSubscript, type Path, WHOLE } from "../link/site.js";
import { FunctionSlot, NONE, Op, type Value } from "../summarise/summary.js";
import { contextOfStore } from "./constructors.js";
import { argumentFacts, forCommands, joinedFacts } from "./defences.js";
import { CHECKED, GUESSED_CALL, NO_FACTS, SAFE, SHARED_FIELD } from "./facts.js";
import type { Stretch } from "./flow.js";
import type { Inflow, TraceSetting } from "./inflow.js";
import { isEscapedInPlace } from "./references.js";
import { throughRequestState } from "./request-state.js";
import { historyOf, isLaterState, keysMeet, mayFill } from "./states.js";
import { isFilteredByList } from "./suspicions.js";
import { throughCall, throughCallback, throughRows } from "./through-calls.js";
import { throughChange } from "./through-changes.js";
import { throughGlobal } from "./through-globals.js";
import { withoutPosition } from "./through-propagators.js";
import { throughRenders } from "./through-renders.js";
import { isBesideTheHost, safeInUrls, URL_CLASSES } from "./urls.js";
import { bindingOf, isConverted } from "./validation.js";

// Text that comes before this much says nothing more about a part.
const MAX_BEFORE = 300;
// Its declaration, and a default or two.
const MAX_WRITES_OF_DECODED = 3;

export function holdsNoText({ linker }: TraceSetting, value: Value): boolean {
  const shapes = linker.shapesOf(value);
  const isPlain = (shape: (typeof shapes)[number]) =>
    shape === SCALAR || (typeof shape === "number" && linker.graph.classes.get(Math.abs(shape))?.isEnum);
  return shapes.length > 0 && shapes.every(isPlain);
}

function throughConcat(setting: TraceSetting, value: Value, inflow: Inflow): void {
  const { graph, contents } = setting.linker;
  const parts = graph.inputs(value);
  const languages = setting.languagesOf(contents.textOf(value));
  const joinsLists = parts.some((part) => graph.op(graph.original(part)) === Op.List);
  let before = "";
  for (const part of parts) {
    const facts = joinsLists ? before && argumentFacts(before) : joinedFacts(before, languages);
    inflow.from({ value: part, path: WHOLE }, { facts: facts || NO_FACTS, trail: { value, role: "assigned" } });
    before = (before + contents.textOf(part) + (joinsLists ? " " : "")).slice(-MAX_BEFORE);
  }
}

/** A list stands for each of its items, unless a position says which. */
function throughItems(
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
    const isCommandLine = !path.length;
    const facts = isCommandLine && at ? forCommands(argumentFacts(before)) : NO_FACTS;
    if (!isExact || at === Number(path[0])) inflow.from({ value: item, path: rest }, { facts }, context);
    if (isCommandLine) before = `${before}${contents.textOf(item)} `.slice(-MAX_BEFORE);
  }
}

function throughObject({ linker: { graph } }: TraceSetting, value: Value, path: Path, inflow: Inflow): void {
  const namesUrl = !path.length && graph.inputs(value).some((entry) => /^ur[li]$/i.test(graph.text(entry)));
  for (const entry of graph.inputs(value)) {
    if (graph.op(entry) !== Op.Named) inflow.from({ value: entry, path });
    else if (graph.text(entry) === KEYS) continue;
    else if (!path.length)
      inflow.from(
        { value: entry, path },
        { facts: isBesideTheHost(graph.text(entry), namesUrl) ? safeInUrls : NO_FACTS },
      );
    else if (keysMeet(graph.text(entry), path[0])) inflow.from({ value: entry, path: path.slice(1) });
  }
}

/** What one assignment or call adds to an object, without what the object held before. */
export function throughWrite(setting: TraceSetting, write: Value, path: Path, ofAll: Inflow): void {
  const { graph } = setting.linker;
  const op = graph.op(write);
  if (op === Op.Changed) {
    throughChange(setting, write, path, ofAll);
    return;
  }
  if (path[0] === KEYS) {
    const key = { value: op === Op.Store ? graph.input(write, 3) : NONE, path: WHOLE };
    ofAll.from(key, { facts: NO_FACTS, trail: { value: write, role: "assigned" } }, graph.input(write, 2));
    return;
  }
  const [field, stored] = [graph.text(write), setting.linker.heap.valueOf(write)];
  // After `items[i].name = x` the items have a new name, and no other new field.
  const isOfItem = op === Op.Update && field === ANY_KEY && setting.linker.conventions.composesTypes;
  const isMeant = path.length > 0 && (isOfItem ? isPosition(path[0]) : keysMeet(field, path[0]));
  // What was put at a position stands for the list, as an item does.
  if (path.length && !isMeant && !isPosition(field)) return;
  const inflow = !path.length && isBesideTheHost(field) ? ofAll.only(~URL_CLASSES) : ofAll;
  const rest = isMeant ? path.slice(1) : path;
  if (op === Op.Update) {
    if (mayFill(setting.linker, write)) throughWrite(setting, stored, rest, inflow);
    return;
  }
  const isGuess = field === ANY_KEY && isMeant && !isPosition(path[0]);
  const stretch: Stretch = { facts: isGuess ? SHARED_FIELD : NO_FACTS, trail: { value: write, role: "assigned" } };
  inflow.from({ value: stored, path: rest }, stretch, op === Op.Store ? contextOfStore(setting.linker, write) : NONE);
}

/** One field of an object that has been through assignments, calls and merges. */
function throughHistory(setting: TraceSetting, state: Value, path: Path, inflow: Inflow): void {
  const { graph, contents } = setting.linker;
  const item = /^\d/.test(path[0]) ? contents.itemsOf(state)?.[Number(path[0])] : undefined;
  if (item !== undefined && graph.op(item) !== Op.Spread) {
    inflow.from({ value: item, path: path.slice(1) });
    return;
  }
  const { changes, firsts, isReordered } = historyOf(setting.linker, state, path[0]);
  for (const value of firsts) inflow.from({ value, path: isReordered ? withoutPosition(path) : path });
  for (const change of changes) throughWrite(setting, change, path, inflow);
}

/** An object that no code is seen to hand over holds what its own class gives it. */
function throughMadeUpObject(
  { linker }: TraceSetting,
  object: Value,
  writes: readonly Value[],
  path: Path,
  inflow: Inflow,
) {
  const { graph, shapes } = linker;
  const files = writes.length
    ? codeIn(shapes.ofMadeUpField(graph.original(object))).map((owner) => graph.fileOf(owner))
    : [];
  const own = files.length ? writes.filter((write) => files.includes(graph.fileOf(write))) : [];
  // Behind a doubt, few deeper questions are answered.
  if (own.length) inflow.fromWrites(own, path.slice(0, 1), SHARED_FIELD);
}

/** A record often keeps its columns under names that no code spells out. `seen` are the writes that the read may see. */
function throughMissingField({ linker }: TraceSetting, read: Value, seen: readonly Value[], inflow: Inflow): void {
  const { graph, heap, conventions } = linker;
  if (!conventions.missingField || isSubscript(graph, read) || seen.some((one) => graph.op(one) !== Op.Update)) return;
  const writes = linker.writes.ofAll(linker.shapesOf(graph.input(read, 0)), conventions.missingField);
  const getter = writes.map((write) => heap.valueOf(write)).find((value) => graph.functions.has(value));
  // The method is asked apart from this object, so that every read shares one answer.
  if (getter) inflow.from({ value: graph.input(getter, FunctionSlot.Result), path: WHOLE });
  else inflow.fromWrites(writes, WHOLE, SHARED_FIELD | GUESSED_CALL);
}

function throughField(setting: TraceSetting, value: Value, path: Path, inflow: Inflow): void {
  const { linker } = setting;
  const { graph } = linker;
  const site = linker.siteOf(value);
  if (graph.op(value) === Op.Global && throughRenders(linker, value, path, inflow)) return;
  if (throughRows(setting, site, path, inflow)) return;
  if (isConverted(linker, value)) {
    inflow.fromSource("open", value, SAFE);
    return;
  }
  const object = graph.input(value, 0);
  throughRequestState(linker, object, [graph.text(value), ...path], inflow);
  const writes = linker.writesSeenBy(value);
  const getters = writes.map((write) => linker.heap.valueOf(write)).filter((one) => graph.functions.get(one)?.isGetter);
  for (const getter of getters) inflow.fromCallee(site, getter, { value: graph.input(getter, 0), path });
  const isStatic =
    graph.op(value) === Op.Global
      ? object === NONE
      : linker.contents.isNamespace(object) || graph.op(object) === Op.Module;
  // Past one object in another, a field is known by its class. Following each owner would take in the whole program.
  const isDeep = writes.length > 0 && (path.length > 1 || linker.writesSeenBy(graph.original(object)).length > 0);
  throughMadeUpObject(setting, object, writes, path, inflow);
  if (!path.length) throughMissingField(setting, value, writes, inflow);
  if (writes.length && (isStatic || isDeep)) inflow.fromWrites(writes, path, isStatic ? NO_FACTS : SHARED_FIELD);
  const isPartOfObject = !isStatic && (graph.op(value) === Op.Field || writes.length > 0);
  // What hardly any code assigns was decoded with the object around it, if it holds anything.
  const isDecoded = linker.conventions.composesTypes && writes.length <= MAX_WRITES_OF_DECODED;
  const { declaration, facts } = bindingOf(linker, writes);
  if (declaration !== undefined) inflow.fromSource("remote", value, facts | SHARED_FIELD);
  if (isPartOfObject && (isDecoded || !(isDeep && path.length > 0)))
    inflow.from({ value: object, path: [graph.text(value), ...path] }, facts ? { facts } : undefined);
  if (graph.op(value) !== Op.Global || writes.length || linker.shapesOf(value).length || linker.contents.isFixed(value))
    return;
  // It may be a setting that a wildcard import brings, or a member of a base class that is not in the scan.
  const mayBeDefined =
    /^(?:[A-Z]|__)/.test(graph.text(value)) ||
    (!linker.conventions.types && graph.fileOf(value).summary.wildcards.length > 0);
  inflow.fromSource(mayBeDefined ? "local" : "open", value);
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

function throughImport({ linker }: TraceSetting, value: Value, path: Path, inflow: Inflow): void {
  const owners = path.length ? codeIn(linker.shapesOf(value)) : [];
  for (const owner of owners) inflow.fromWrites(linker.writes.of(owner, path[0]), path.slice(1), NO_FACTS);
}

function throughCallOrList(setting: TraceSetting, value: Value, path: Path, inflow: Inflow): void {
  const site = setting.linker.siteOf(value);
  const makesList = setting.linker.rowsOf(site, "containers").some(({ does }) => does === "list");
  if (makesList) throughItems(setting, site.positional, path, inflow, site.context);
  else throughCall(setting, site, path, inflow);
}

type Step = (setting: TraceSetting, value: Value, path: Path, inflow: Inflow) => void;

const throughFirstInput: Step = ({ linker }, value, path, inflow) =>
  inflow.from({ value: linker.graph.input(value, 0), path });

const throughMerge: Step = ({ linker }, value, path, inflow) => {
  const { graph } = linker;
  const isFiltered = graph.op(value) === Op.Phi && isFilteredByList(linker, value);
  for (const input of graph.inputs(value, graph.text(value) === "&&" ? 1 : 0))
    inflow.from({ value: input, path }, isFiltered ? { facts: CHECKED } : undefined);
};

/** All of an object after an assignment. An instance is not the sum of its fields, as a plain object is. */
const throughWholeStore: Step = (setting, value, path, inflow) => {
  const { graph } = setting.linker;
  const object = graph.original(value);
  if (graph.op(object) === Op.Parameter && graph.positionOf(object) < 0) return;
  throughFirstInput(setting, value, path, inflow);
  throughWrite(setting, value, path, inflow);
};

const STEPS: Partial<Record<Op, Step>> = {
  [Op.Phi]: throughMerge,
  [Op.Cell]: throughMerge,
  [Op.Logical]: throughMerge,
  [Op.When]: ({ linker: { graph } }, value, path, inflow) =>
    inflow.from({ value: graph.input(value, 0), path }, undefined, graph.input(value, 1)),
  [Op.Typed]: throughFirstInput,
  [Op.Annotated]: throughFirstInput,
  [Op.Named]: throughFirstInput,
  [Op.Spread]: throughFirstInput,
  [Op.Super]: throughFirstInput,
  [Op.Element]: throughFirstInput,
  [Op.Results]: ({ linker: { graph } }, value, path, inflow) => {
    const position = resultPosition(path[0]);
    inflow.from({ value: graph.input(value, position), path: position ? path.slice(1) : path });
  },
  [Op.Concat]: (setting, value, path, inflow) => {
    // A function that takes either a text or a map reads its keys only from the map.
    const isOfMap = setting.linker.conventions.joinsOnlyText && /^[a-z_]/i.test(path[0] ?? "");
    if (!isOfMap) throughConcat(setting, value, inflow);
  },
  [Op.List]: (setting, value, path, inflow) => throughItems(setting, setting.linker.graph.inputs(value), path, inflow),
  [Op.Object]: throughObject,
  [Op.Store]: throughWholeStore,
  [Op.Update]: throughWholeStore,
  [Op.Changed]: (setting, value, path, inflow) => {
    const { linker } = setting;
    const doubt = { facts: CHECKED, trail: { value: linker.graph.input(value, 1), role: "checked" } } as const;
    inflow.from({ value: linker.graph.input(value, 0), path }, isEscapedInPlace(linker, value) ? doubt : undefined);
    if (mayFill(linker, value) && !isEscapedInPlace(linker, value)) throughChange(setting, value, path, inflow);
  },
  [Op.Field]: throughField,
  [Op.Global]: (setting, value, path, inflow) => {
    const { globals } = setting.linker;
    if (globals) throughGlobal(setting, globals, value, path, inflow);
    else throughField(setting, value, path, inflow);
  },
  [Op.Import]: throughImport,
  [Op.Class]: throughImport,
  [Op.Module]: throughImport,
  [Op.Parameter]: throughParameter,
  [Op.Call]: throughCallOrList,
  [Op.New]: throughCallOrList,
  [Op.Operation]: (_setting, value, _path, inflow) => inflow.fromSource("open", value, SAFE),
};

/** The keys of what is written out are the code's own, but for those that are worked out or spread into it. */
function throughOwnKeys({ linker: { graph } }: TraceSetting, value: Value, path: Path, inflow: Inflow): void {
  for (const entry of graph.inputs(value)) {
    if (graph.op(entry) === Op.Spread) inflow.from({ value: entry, path });
    else if (graph.op(entry) === Op.Named && graph.text(entry) === KEYS) inflow.from({ value: entry, path: WHOLE });
  }
}

const WRITTEN_OUT = new Set([Op.List, Op.Object]);
const HAVE_TYPES = new Set([Op.Typed, Op.Field, Op.Global, Op.Call, Op.Parameter]);

/** Says where the part of a value at `path` comes from, one step back. */
export function throughValue(setting: TraceSetting, value: Value, path: Path, inflow: Inflow): void {
  const { graph, conventions } = setting.linker;
  const op = graph.op(value);
  // A call's type is that of its first result, and each `return` gives the others in a context of its own.
  if (resultPosition(path[0]) || isEscapedInPlace(setting.linker, value)) STEPS[op]?.(setting, value, path, inflow);
  else if (conventions.types && HAVE_TYPES.has(op) && holdsNoText(setting, value))
    inflow.fromSource("open", value, SAFE);
  else if (path[0] === KEYS && WRITTEN_OUT.has(op)) throughOwnKeys(setting, value, path, inflow);
  else if (path.length && op !== Op.When && isLaterState(graph, value)) throughHistory(setting, value, path, inflow);
  else STEPS[op]?.(setting, value, path, inflow);
}
