import { ANY_KEY, KEYS } from "../ir/code.js";
import type { Linker } from "../link/linker.js";
import { codeIn, symbolsIn } from "../link/shape.js";
import { isPosition, type Path, type Site, WHOLE } from "../link/site.js";
import type { RowOf } from "../models/library.js";
import { FLAW_CLASSES, type FlawClass } from "../models/vocabulary.js";
import { ClassSlot, FunctionSlot, NONE, Op, ParameterSlot, type Value } from "../summarise/summary.js";
import { hasClass } from "./class-sets.js";
import { insertedFacts, replacedFacts } from "./defences.js";
import { type Facts, HTML_ESCAPED, lacking, NO_FACTS, ONE_WORD, SAFE, UNKNOWN_CALL } from "./facts.js";
import type { Inflow, TraceSetting } from "./inflow.js";
import { fieldReadBy } from "./knowledge.js";
import { throughRequestState } from "./request-state.js";
import {
  dataGiven,
  deeper,
  defendedAt,
  throughCallbackResults,
  throughPropagator,
  unknownStep,
} from "./through-propagators.js";
import { autoEscapedFacts } from "./through-renders.js";
import { throughSource } from "./through-sources.js";
import { factsOfEncoding } from "./urls.js";

// Where the result of a call comes from, and what a call gives to its callbacks.

/** A call that may run more functions than this is as good as unknown. Their sinks are still reached from it. */
const MAX_CALLEES = 16;

function throughContainerRead({ linker }: TraceSetting, site: Site, path: Path, inflow: Inflow): void {
  const { graph, contents } = linker;
  const [key, ...others] = site.positional;
  const constant = key === undefined ? undefined : contents.constantOf(key);
  const item = graph.op(key ?? NONE) === Op.Literal ? contents.itemsOf(site.receiver)?.[Number(constant)] : undefined;
  if (item !== undefined) {
    inflow.from({ value: item, path }, undefined, site.context);
    return;
  }
  // A second constant may be a further key, as in a section and an option.
  const field = others.length === 1 && graph.op(others[0]) === Op.Text ? [constant, graph.text(others[0])] : [constant];
  const keys = constant === undefined || isPosition(constant) ? [ANY_KEY] : (field as string[]);
  inflow.from({ value: site.receiver, path: [...keys, ...path] }, undefined, site.context);
  throughRequestState(linker, site.receiver, [...keys, ...path], inflow);
  for (const fallback of others) inflow.from({ value: fallback, path }, undefined, site.context);
}

export function sanitisedFacts(
  linker: Linker,
  site: Site,
  rows: readonly RowOf<"sanitisers">[],
  flawClass: FlawClass,
): Facts {
  const row = rows.find(({ classes }) => classes.includes(flawClass));
  if (!row) return factsOfEncoding(linker, flawClass, site);
  if (row.byDefault) return autoEscapedFacts(linker, site, row.byDefault);
  if (row.without) return lacking((character) => Boolean(row.without?.includes(character)));
  if (row.html && flawClass === "xss") return HTML_ESCAPED;
  return row.quotes ? ONE_WORD : SAFE;
}

function throughSanitisers(setting: TraceSetting, site: Site, inflow: Inflow): boolean {
  const rows = setting.linker.rowsOf(site, "sanitisers");
  if (rows.some(({ classes }) => classes.length === FLAW_CLASSES.length)) inflow.fromSource("open", site.value, SAFE);
  else if (rows.length) {
    const stretch = defendedAt(site, (flawClass) => sanitisedFacts(setting.linker, site, rows, flawClass));
    for (const operand of dataGiven(setting, site)) inflow.from(operand, stretch, site.context);
  }
  return rows.length > 0;
}

/** Whether the keys of its result are positions or the names of columns, whatever the values are. */
function makesOwnKeys(linker: Linker, site: Site): boolean {
  const sources = linker.rowsOf(site, "sources");
  if (sources.length) return sources.every(({ trust }) => trust === "stored");
  const propagators = linker.rowsOf(site, "propagators");
  return propagators.length > 0 && propagators.every((row) => !row.as.includes("same") && !row.as.includes("decoded"));
}

/** For a call or a property. Says whether some row had anything to say about its result. */
export function throughRows(setting: TraceSetting, site: Site, path: Path, inflow: Inflow): boolean {
  const { linker } = setting;
  if (!site.hasRows) return false;
  if (path.includes(KEYS) && makesOwnKeys(linker, site)) return true;
  const sources = linker.rowsOf(site, "sources").filter(({ at }) => at === "result");
  for (const row of sources) throughSource(setting, site, row, { value: site.value, path }, inflow);
  if (!sources.length && throughSanitisers(setting, site, inflow)) return true;
  const propagators = linker.rowsOf(site, "propagators").filter(({ to }) => to.includes("result"));
  for (const row of propagators) throughPropagator(setting, site, row, path, inflow);
  if (!site.isCall) return sources.length + propagators.length > 0;

  const replacers = linker.rowsOf(site, "replacers");
  for (const row of replacers) {
    const facts = replacedFacts(linker, site, row);
    const trail = facts ? ({ value: site.value, role: "checked" } as const) : undefined;
    for (const operand of linker.operandsAt(site, row.subject)) inflow.from(operand, { facts, trail }, site.context);
    const whole = linker
      .operandsAt(site, row.subject)
      .map(({ value }) => linker.contents.textOf(value))
      .join("");
    for (const operand of linker.operandsAt(site, row.replacement))
      inflow.from(
        operand,
        { facts: insertedFacts(whole, setting.languagesOf(whole)), trail: { value: site.value, role: "assigned" } },
        site.context,
      );
    throughCallbackResults(setting, site, WHOLE, undefined, inflow);
  }
  const reads = linker.rowsOf(site, "containers").some(({ does }) => does === "get" || does === "remove");
  if (reads && !sources.length && !linker.contents.isNamespace(site.receiver))
    throughContainerRead(setting, site, path, inflow);
  return sources.length + propagators.length + replacers.length > 0 || reads;
}

/** An instance of the project's own class holds what its constructor gave it. */
function throughConstruction(setting: TraceSetting, site: Site, path: Path, inflow: Inflow): void {
  const { graph } = setting.linker;
  for (const fn of site.targets) {
    const made = graph.input(graph.input(fn, FunctionSlot.Receiver), ParameterSlot.Final);
    if (path.length) inflow.fromCallee(site, fn, { value: made, path });
    inflow.fromCallee(site, fn, { value: graph.input(fn, FunctionSlot.Result), path });
  }
  // A subclass of a library's type, such as a stream, is what it was made from.
  const wraps = site.classes.some((owner) =>
    symbolsIn(setting.linker.heap.ancestry(owner)).some(({ hasRows }) => hasRows),
  );
  if (wraps && !path.length) for (const operand of site.at("arguments")) inflow.from(operand, undefined, site.context);
  if (site.targets.length) return;
  // A constructor that is generated, as for a data class, takes the fields by name or in order.
  const position = graph.classes.get(site.classes[0])?.fields.indexOf(path[0]) ?? -1;
  const places = path.length ? [path[0], ...(position < 0 ? [] : [String(position)])] : [];
  for (const operand of places.flatMap((place) => (/^\w+$/.test(place) ? site.at(place) : [])))
    inflow.from(deeper(operand, path.slice(1)), undefined, site.context);
  if (!path.length) for (const operand of site.at("arguments")) inflow.from(operand, unknownStep(site), site.context);
}

/** A template may ask an object for a property that its class does not have. */
function mayHave(linker: Linker, { receiver, args, declarations }: Site, field: string): boolean {
  const { graph, heap, conventions } = linker;
  const shapes = linker.shapesOf(receiver);
  if (!conventions.types || !shapes.length || args.length || declarations.length) return true;
  if (shapes.some((shape) => typeof shape !== "number")) return true;
  // A base that is not in the scan may have any field, unless it is named like a marker, as `Serializable` is.
  const isUnknown = (base: Value) => !codeIn(linker.shapesOf(base)).length && !graph.text(base).endsWith("able");
  const holds = (owner: Value) => {
    const fields = graph.classes.get(owner)?.fields;
    if (!fields || graph.inputs(graph.input(owner, ClassSlot.Bases)).some(isUnknown)) return true;
    return fields.some((name) => name.toLowerCase().endsWith(field.toLowerCase()));
  };
  return (
    codeIn(codeIn(shapes).flatMap((owner) => heap.ancestry(owner))).some(holds) ||
    linker.writes.ofAll(shapes, field).length > 0
  );
}

export function throughUnknownCall(setting: TraceSetting, site: Site, path: Path, inflow: Inflow): void {
  const { linker } = setting;
  const given = dataGiven(setting, site);
  const isOwnField = codeIn(linker.shapesOf(site.receiver)).some(
    (owner) => linker.heap.ownWrites(owner, site.name).length,
  );
  const field = isOwnField && !site.args.length && !site.declarations.length ? site.name : fieldReadBy(linker, site);
  if (field !== undefined && given[0]?.value === site.receiver) {
    inflow.fromSource("local", site.value);
    if (mayHave(linker, site, field))
      inflow.from({ value: site.receiver, path: [field, ...path] }, undefined, site.context);
    return;
  }
  if (site.constructs && /(?:Stream|Reader)$/.test(site.name)) {
    // A stream that is made from another reads the same data.
    for (const operand of site.at("0")) inflow.from(operand, undefined, site.context);
    inflow.fromSource("local", site.value);
    return;
  }
  const learned = setting.learnedSanitising(site.name);
  const unknown = learned ? inflow.only(~learned) : inflow;
  if (learned) inflow.only(learned).fromSource("open", site.value, SAFE);
  for (const operand of given) unknown.from(operand, unknownStep(site), site.context);
  throughCallbackResults(setting, site, WHOLE, unknownStep(site), unknown);
  // What a library makes of constants alone, such as a translation, is the program's own.
  const isOwn = given.length > 0 && given.every(({ value }) => linker.contents.isFixed(value));
  unknown.fromSource(isOwn ? "local" : "open", site.value, UNKNOWN_CALL);
}

/** Methods that only hand out one field are that field, whichever of them is meant. */
function fieldOfGetters({ linker: { graph } }: TraceSetting, site: Site): string | undefined {
  const results = site.targets.flatMap((fn) => graph.alternatives(graph.input(fn, FunctionSlot.Result)));
  const isOwnField = (value: Value) => {
    const object = graph.original(graph.input(value, 0));
    return graph.op(value) === Op.Field && graph.op(object) === Op.Parameter && graph.positionOf(object) < 0;
  };
  const names = new Set(results.map((value) => (isOwnField(value) ? graph.text(value) : undefined)));
  return names.size === 1 && !site.args.length ? [...names][0] : undefined;
}

function throughCallees({ linker, learnedSanitising }: TraceSetting, site: Site, path: Path, inflow: Inflow): void {
  const learned = learnedSanitising(site.name);
  const stretch = learned ? defendedAt(site, (one) => (hasClass(learned, one) ? SAFE : NO_FACTS)) : undefined;
  for (const fn of site.targets)
    inflow.fromCallee(site, fn, { value: linker.graph.input(fn, FunctionSlot.Result), path }, stretch);
}

export function throughCall(setting: TraceSetting, site: Site, path: Path, inflow: Inflow): void {
  const { graph } = setting.linker;
  if (throughRows(setting, site, path, inflow)) return;
  // A template seldom knows its variables' types.
  const field = site.isGuess && graph.fileOf(site.value).summary.engine ? fieldOfGetters(setting, site) : undefined;
  if (field) inflow.from({ value: site.receiver, path: [field, ...path] }, undefined, site.context);
  if (site.convertsTo.length) inflow.from({ value: site.args[0] ?? NONE, path }, undefined, site.context);
  else if (site.classes.length) throughConstruction(setting, site, path, inflow);
  else if (site.targets.length && site.targets.length <= MAX_CALLEES) throughCallees(setting, site, path, inflow);
  else if (setting.linker.isModelled(site)) inflow.fromSource("local", site.value, UNKNOWN_CALL);
  else throughUnknownCall(setting, site, path, inflow);
}

/** What a function outside the project gives to a parameter of the function that it was passed. */
export function throughCallback(setting: TraceSetting, site: Site, parameter: Value, path: Path, inflow: Inflow): void {
  const { linker } = setting;
  const { graph } = linker;
  if (graph.positionOf(parameter) < 0 || /^(?:err(?:or)?|resolve|reject)$/.test(graph.text(parameter))) return;
  for (const row of linker.rowsOf(site, "sources"))
    if (row.at === "callback") throughSource(setting, site, row, { value: parameter, path }, inflow);
  for (const row of linker.rowsOf(site, "propagators"))
    if (row.to.includes("callback"))
      throughPropagator(
        setting,
        site,
        { ...row, from: row.from.filter((place) => place !== "callback") },
        path,
        inflow,
      );
  if (linker.isModelled(site) || site.symbols.some(({ handlers }) => handlers.length)) return;
  for (const operand of dataGiven(setting, site)) inflow.from(operand, unknownStep(site), site.context);
}
