import { unique } from "../../system/collections.js";
import { ANY_KEY } from "../ir/code.js";
import type { EntryPointRow, RenderRow, VariableRow } from "../models/schema.js";
import type { Escapes } from "../models/vocabulary.js";
import { FunctionSlot, NONE, Op, RECEIVER, type Value } from "../summarise/summary.js";
import { HOLE } from "./contents.js";
import type { Linking } from "./linking.js";
import { codeIn, symbolsIn } from "./shape.js";
import { type Operand, type Path, type Site, uncapitalised, WHOLE } from "./site.js";

// Reads what the code says of templates: which it renders, and with what variables.

const MAX_WRAPPERS = 3;
const MAX_NAMES = 8;
const FILE_NAME = /^[\w./-]*\w\.[a-z]{2,5}$/;
const MAX_STATES = 200;

/** One variable of a template or, without a name, an object whose fields are its variables. */
export interface Given {
  name?: string;
  operand: Operand;
  /** The call or assignment that hands it over, and what has happened by then. */
  at: Value;
  context: Value;
  isGuess?: boolean;
  /** Every template has it. */
  isEverywhere?: boolean;
}

export interface RenderCall {
  at: Value;
  /** The calls of the wrappers around it, and itself. */
  through: Value[];
  /** With `HOLE` for what is not known. */
  names: string[];
  given: Given[];
  inherits?: boolean;
  escapes?: Escapes;
}

/** An object that is written out is taken apart, since few questions may be asked of one value. */
function entriesOf(linker: Linking, given: Given): Given[] {
  const { graph } = linker;
  const { value, path } = given.operand;
  const object = graph.op(value) === Op.Typed || graph.op(value) === Op.Spread ? graph.input(value, 0) : value;
  if (given.name !== undefined || path.length || graph.op(object) !== Op.Object) return [given];
  return graph.inputs(object).flatMap((entry) => entryOf(linker, given, entry));
}

function entryOf(linker: Linking, given: Omit<Given, "operand">, entry: Value): Given[] {
  const { graph } = linker;
  if (graph.op(entry) === Op.Spread)
    return entriesOf(linker, { ...given, operand: { value: graph.input(entry, 0), path: WHOLE } });
  if (graph.op(entry) !== Op.Named || graph.text(entry) === ANY_KEY) return [];
  return [{ ...given, name: graph.text(entry), operand: { value: graph.input(entry, 0), path: WHOLE } }];
}

/** What is at a place, where `named` is the keyword arguments. */
export function fieldsAt(linker: Linking, site: Site, place: string, name?: string): Given[] {
  const handed = { at: site.value, context: site.context };
  if (place === "named") return site.args.flatMap((arg) => entryOf(linker, handed, arg));
  return linker.operandsAt(site, place).flatMap((operand) => entriesOf(linker, { ...handed, name, operand }));
}

/** The fields that an object is seen to be given, on its way to here. */
export function keysOf({ graph }: Linking, { value }: Operand): string[] {
  const keys = new Set<string>();
  const states = new Set([value]);
  for (const state of states) {
    if (states.size > MAX_STATES) break;
    const op = graph.op(state);
    if (op === Op.Store || op === Op.Update || op === Op.Named) keys.add(graph.text(state));
    if ([Op.Phi, Op.Cell, Op.Object].includes(op)) for (const input of graph.inputs(state)) states.add(input);
    else if ([Op.Store, Op.Update, Op.Changed, Op.When, Op.Typed, Op.Spread].includes(op))
      states.add(graph.input(state, 0));
  }
  keys.delete(ANY_KEY);
  return [...keys];
}

/** The part of what is given that a template reads as `name`. */
export function partOf({ name, operand: { value, path } }: Given, wanted: string, rest: Path): Operand {
  return { value, path: name === undefined ? [...path, wanted, ...rest] : [...path, ...rest] };
}

/** A name is a list of pieces: constant text, and the values that are still to be spelled. */
type Pieces = (string | Value)[];

/** A function that is given the name of a file most likely says where that file lies. */
function nameFromCall(linker: Linking, call: Value): string {
  const { contents } = linker;
  const text = contents.textOf(call);
  const given = text === HOLE ? linker.siteOf(call).positional.map((arg) => contents.constantOf(arg) ?? "") : [];
  const file = given.find((one) => FILE_NAME.test(one));
  return file ? `${HOLE}/${file}` : text;
}

function piecesOf(linker: Linking, value: Value, depth = 0): Pieces[] {
  const { graph, contents } = linker;
  const definitions = contents.definitionsOf(value).flatMap((one) => contents.itemsOf(one) ?? one);
  return definitions.slice(0, MAX_NAMES).map((one): Pieces => {
    if (graph.op(one) === Op.Parameter) return [one];
    if (graph.op(one) === Op.Call) return [nameFromCall(linker, one)];
    if (graph.op(one) !== Op.Concat || depth > MAX_WRAPPERS) return [contents.textOf(one)];
    return graph.inputs(one).flatMap((part) => piecesOf(linker, part, depth + 1)[0] ?? HOLE);
  });
}

function spelled(pieces: Pieces): string {
  return pieces.map((piece) => (typeof piece === "string" ? piece : HOLE)).join("");
}

function nameByConvention({ graph }: Linking, at: Value, pattern: string): string {
  const fn = graph.functions.get(graph.functionAround(at));
  return pattern
    .replace("CLASS", () => fn?.className?.replace(/Controller$/, "") ?? HOLE)
    .replace("FUNCTION", () => fn?.name?.replace(/^action(?=[A-Z])|(?:Action|Async)$/, "") ?? HOLE)
    .replace("FILE", () => graph.fileOf(at).path.replace(/\.\w+$/, ""));
}

/** What a wrapper's caller gives in place of the wrapper's own parameter. */
function givenBy(linker: Linking, caller: Site, fn: Value, given: Given): Given[] {
  const { graph } = linker;
  const parameter = graph.original(given.operand.value);
  const isPassedOn = graph.op(parameter) === Op.Parameter && graph.ownerOf(parameter) === fn;
  // Whatever else the wrapper makes may hold what any of its callers gave.
  if (!isPassedOn) return [{ ...given, isGuess: given.isGuess || given.name === undefined }];
  const handed = { ...given, at: caller.value, context: caller.context, isGuess: given.isGuess || caller.isGuess };
  const position = graph.positionOf(parameter);
  const passed =
    graph.functionAt(fn).parameters[position]?.collects === "named"
      ? fieldsAt(linker, caller, "named")
      : caller
          .argumentsFor(parameter, given.operand.path)
          .flatMap((operand) => entriesOf(linker, { ...handed, operand }));
  const added = given.name === undefined && parameter !== given.operand.value ? keysOf(linker, given.operand) : [];
  return [...passed, ...added.map((name) => ({ ...given, name, operand: partOf(given, name, WHOLE), isGuess: true }))];
}

/** A function that renders whichever template it is told to stands for each of its calls. */
function unwrapped(linker: Linking, call: Omit<RenderCall, "names">, names: Pieces[]): RenderCall[] {
  const { graph, calls } = linker;
  const parameter = names.flat().find((piece) => typeof piece === "number");
  const fn = parameter === undefined ? NONE : graph.ownerOf(parameter);
  const callers = call.through.length > MAX_WRAPPERS ? [] : (calls.callers.get(fn) ?? []);
  if (!callers.length) return [{ ...call, names: names.map(spelled) }];
  return callers.flatMap((caller) => {
    const filled = (piece: string | Value): Pieces[] => {
      if (typeof piece === "string" || graph.ownerOf(piece) !== fn) return [[piece]];
      const [argument] = caller.argumentsFor(piece, WHOLE);
      return argument ? piecesOf(linker, argument.value) : [[HOLE]];
    };
    const withEach = (starts: Pieces[], piece: string | Value) =>
      starts.flatMap((start) => filled(piece).map((end) => [...start, ...end])).slice(0, MAX_NAMES);
    const given = call.given.flatMap((one) => givenBy(linker, caller, fn, one));
    const outer = { ...call, at: caller.value, through: [caller.value, ...call.through], given };
    return unwrapped(
      linker,
      outer,
      names.flatMap((pieces) => pieces.reduce(withEach, [[]])),
    );
  });
}

/** A name may also be a field of a class. */
function valuesAt(linker: Linking, operand: Operand): Value[] {
  const values = linker.contents.valuesOf(operand);
  if (values.length || operand.path.length !== 1) return values;
  return linker.writes
    .ofAll(linker.shapesOf(operand.value), operand.path[0])
    .map((write) => linker.heap.valueOf(write));
}

export function renderCallsAt(linker: Linking, site: Site, row: RenderRow): RenderCall[] {
  const { graph } = linker;
  const named = row.template.flatMap((place) => linker.operandsAt(site, place));
  const values = named.flatMap((operand) => valuesAt(linker, operand));
  const isName = ({ operand }: Given) => graph.op(operand.value) === Op.Text && values.includes(operand.value);
  const given = row.context.flatMap((place) => fieldsAt(linker, site, place, row.as)).filter((one) => !isName(one));
  const call = { at: site.value, through: [site.value], given, inherits: row.inherits, escapes: row.escapes };
  const names = values.flatMap((value) => piecesOf(linker, value));
  const hasName = names.some((pieces) => spelled(pieces) !== HOLE);
  if (row.otherwise && !hasName)
    return [{ ...call, names: row.otherwise.map((pattern) => nameByConvention(linker, site.value, pattern)) }];
  return unwrapped(linker, call, names);
}

/** The objects that a request fills are variables of the handler's template, by their own names and their classes'. */
function formsOf(linker: Linking, fn: Value): Given[] {
  const { graph, entryPoints } = linker;
  return graph.parametersOf(fn).flatMap((value) => {
    const classes = entryPoints.inputsOf(value).length ? codeIn(linker.shapesOf(value)) : [];
    const names = classes.flatMap((owner) => [graph.text(value), uncapitalised(graph.text(owner) || "_")]);
    return unique(names).map((name) => ({ name, operand: { value, path: WHOLE }, at: value, context: NONE }));
  });
}

/** For a handler that returns the name of a template. */
export function renderCallsOf(linker: Linking, fn: Value): RenderCall[] {
  const namesAt = (at: Value) => piecesOf(linker, linker.graph.input(at, 0)).map(spelled);
  return returnsOf(linker, fn).map((at) => ({ at, through: [at], names: namesAt(at), given: formsOf(linker, fn) }));
}

function returnsOf({ graph }: Linking, fn: Value): Value[] {
  return graph.returnsOf(fn).filter((at) => graph.op(at) === Op.When);
}

/** What is at a place of the annotation that the row names or, for `receiver.FIELD`, in that field of the class. */
function namedBeside(linker: Linking, fn: Value, row: EntryPointRow, place: string): Value[] {
  const { graph, heap, library } = linker;
  const [head, field] = place.split(".");
  if (head === RECEIVER)
    return heap.writesOf(-graph.input(fn, FunctionSlot.Holder), field).map((write) => heap.valueOf(write));
  return graph
    .inputs(graph.input(fn, FunctionSlot.Annotations))
    .map((annotation) => linker.siteOf(annotation))
    .filter(({ symbols }) => library.selects(row.annotated, symbols))
    .flatMap((site) => linker.operandsAt(site, place).map(({ value }) => value));
}

/** For a handler that returns the variables of a template. */
export function contextCallsOf(linker: Linking, fn: Value, row: EntryPointRow): RenderCall[] {
  const { graph } = linker;
  const values = (row.template ?? ["0"]).flatMap((place) => namedBeside(linker, fn, row, place));
  const names = values.flatMap((value) => piecesOf(linker, value)).map(spelled);
  return returnsOf(linker, fn).map((at) => {
    const operand = { value: graph.input(at, 0), path: WHOLE };
    return { at, through: [at], names, given: entriesOf(linker, { at, context: graph.input(at, 1), operand }) };
  });
}

/** For a handler whose own object is a variable of templates or, with `fields`, holds their variables. */
export function exposedBy({ graph }: Linking, fn: Value, { exposes }: EntryPointRow): Given[] {
  const value = graph.input(fn, FunctionSlot.Receiver);
  const handed = { at: fn, context: NONE };
  if (!exposes || value === NONE) return [];
  if (exposes !== "fields") return [{ ...handed, name: exposes, operand: { value, path: WHOLE } }];
  const fields = graph.classes.get(graph.input(fn, FunctionSlot.Holder))?.fields ?? [];
  return fields.map((name) => ({ ...handed, name, operand: { value, path: [name] } }));
}

/** A function that sets whichever variable it is told to stands for each of its calls. */
function variablesPassedOn(linker: Linking, key: Value, value: Value, depth = 0): Given[] {
  const { graph, calls, contents } = linker;
  const parameters = [key, value].map((one) => graph.original(one));
  const fn = graph.ownerOf(parameters[0]);
  const isOwn = (one: Value) => graph.op(one) === Op.Parameter && graph.ownerOf(one) === fn;
  if (depth > MAX_WRAPPERS || !parameters.every(isOwn)) return [];
  return (calls.callers.get(fn) ?? []).flatMap((caller) => {
    const [[named], [operand]] = parameters.map((parameter) => caller.argumentsFor(parameter, WHOLE));
    if (!named) return [];
    const handed = { at: caller.value, context: caller.context, isGuess: caller.isGuess };
    // With no value, the first argument holds both the names and the values.
    if (!operand) return entriesOf(linker, { ...handed, operand: named });
    const name = contents.constantOf(named.value);
    return name ? [{ ...handed, name, operand }] : variablesPassedOn(linker, named.value, operand.value, depth + 1);
  });
}

/** A method of the project's own may do what a row for any receiver says of its name. */
export function variablesByName(linker: Linking, site: Site): Given[] {
  return linker
    .rowsByName(site, "variables")
    .flatMap((row) => variablesAt(linker, site, row))
    .map((one) => ({ ...one, isGuess: true }));
}

export function variablesAt(linker: Linking, site: Site, row: VariableRow): Given[] {
  const objects = row.context.flatMap((place) => fieldsAt(linker, site, place));
  const [key] = row.name ? linker.operandsAt(site, row.name) : [];
  const name = row.as ?? (key && linker.contents.constantOf(key.value));
  const [value] = row.value ? linker.operandsAt(site, row.value) : [];
  const passedOn = !name && key && value ? variablesPassedOn(linker, key.value, value.value) : [];
  const given = name && row.value ? fieldsAt(linker, site, row.value, name) : [...objects, ...passedOn];
  return row.everywhere ? given.map((one) => ({ ...one, isEverywhere: true })) : given;
}

/** The assignments to fields of objects whose fields are variables. */
export function assignedVariables(linker: Linking): Given[] {
  const { graph } = linker;
  const rowOf = (store: Value) =>
    symbolsIn(linker.shapesOf(graph.input(store, 0)))
      .flatMap(({ rows }) => rows.variables ?? [])
      .find(({ fields }) => fields);
  return graph
    .valuesOf(Op.Store)
    .filter(rowOf)
    .map((at) => ({
      name: graph.text(at),
      operand: { value: graph.input(at, 1), path: WHOLE },
      at,
      context: graph.input(at, 2),
      isEverywhere: rowOf(at)?.everywhere,
    }));
}
