import type { Graph } from "../link/graph.js";
import type { Linker } from "../link/linker.js";
import { codeIn, holdsSources } from "../link/shape.js";
import type { Path, Site } from "../link/site.js";
import { Op, type Value } from "../summarise/summary.js";
import { ALL_CLASSES, NO_CLASSES } from "./class-sets.js";
import { classesSanitisedAt } from "./defences.js";
import { GUESSED_CALL, NO_FACTS, SHARED_FIELD, UNKNOWN_CALL } from "./facts.js";
import type { ParameterFlow, Stretch } from "./flow.js";
import type { Inflow, TraceSetting } from "./inflow.js";
import { factsOfRoutes } from "./route-patterns.js";
import { throughCallback } from "./through-calls.js";
import { factsInPage, factsOfInput } from "./through-sources.js";
import { validatedFacts } from "./validation.js";

const MAX_CALLERS_IN_DOUBT = 24;

export function passedAt(site: Site): Stretch {
  return { facts: site.isGuess ? GUESSED_CALL : NO_FACTS, trail: { value: site.value, role: "passed" } };
}

/** A function that hands its argument back, cut or edited, would otherwise have no line in the trail. */
export function enteredAt(graph: Graph, { parameter, trail }: ParameterFlow): Stretch {
  const isUnseen = !trail && graph.positionOf(parameter) >= 0;
  return { facts: NO_FACTS, trail: isUnseen ? { value: parameter, role: "passed" } : undefined };
}

/** A method may see what any other method of its class has stored, in this call or an earlier one. */
function throughOwnFields({ linker }: TraceSetting, receiver: Value, path: Path, inflow: Inflow): void {
  const { graph, heap, library, entryPoints } = linker;
  const owners = linker.shapesOf(receiver);
  const writes = linker.writes.ofAll(owners, path[0]);
  if (library.boundFields.length && codeIn(owners).some((owner) => entryPoints.isBound(owner, path[0])))
    inflow.fromSource("remote", writes[0] ?? receiver);
  inflow.fromWrites(writes, path.slice(1), SHARED_FIELD);
  // To call a method of what a field holds does not say where that came from.
  const assignments = writes.filter((write) => graph.op(write) !== Op.Update);
  if (assignments.every((write) => graph.isBareDeclaration(heap.valueOf(write))))
    inflow.fromSource("open", receiver, UNKNOWN_CALL);
}

/** Whether a model says what the call gives to the function that it is passed. */
function fillsCallback(linker: Linker, site: Site): boolean {
  if (linker.rowsOf(site, "sources").some(({ at }) => at === "callback")) return true;
  // What an unknown client's call resolves to is unknown, however it is handed on.
  const receiver = linker.graph.original(site.receiver);
  const isOfModel = linker.graph.op(receiver) === Op.Call && linker.siteOf(receiver).hasRows;
  return isOfModel && linker.rowsOf(site, "propagators").some(({ to }) => to.includes("callback"));
}

/** What frameworks, the users of a library, or callers that are not in the scan give a parameter. */
function throughOutsiders(
  { linker, exports, withFewSinks, ofLibrariesOnly }: TraceSetting,
  parameter: Value,
  path: Path,
  inflow: Inflow,
): void {
  const { graph, calls, entryPoints } = linker;
  const fn = graph.ownerOf(parameter);
  const inputs = entryPoints.inputsOf(parameter);
  for (const row of inputs) {
    const checked = validatedFacts(linker, parameter, path) | factsOfRoutes(linker, parameter, row);
    inflow.fromSource(
      row.trust,
      parameter,
      (flawClass) => factsOfInput(row) | factsInPage(row, path, flawClass) | checked,
    );
  }
  const isDescribed =
    holdsSources(linker.shapesOf(parameter)) || entryPoints.rowsOf(fn).length > 0 || exports.isInjected(parameter);
  const exported =
    isDescribed || !exports.has(fn, true) ? NO_CLASSES : exports.has(fn, false) ? ALL_CLASSES : withFewSinks;
  const exempt = exports.isOfServer(fn) ? exported & ofLibrariesOnly : NO_CLASSES;
  if (exempt) inflow.only(exempt).fromSource("local", parameter);
  if (exported & ~exempt)
    inflow.only(exported & ~exempt).fromSource("library", parameter, exports.isOutermost(fn) ? NO_FACTS : GUESSED_CALL);
  if (inputs.length || calls.callers.has(fn)) return;
  const sites = calls.passedTo.get(fn) ?? [];
  const isKnown = isDescribed || (sites.length > 0 && sites.every((site) => fillsCallback(linker, site)));
  inflow.only(~exported).fromSource(isKnown ? "local" : "open", parameter, sites.length ? UNKNOWN_CALL : NO_FACTS);
}

/** What a parameter is given by code that is not in the scan, such as a library that its function is passed to. */
export function throughOutsideCallers(setting: TraceSetting, parameter: Value, path: Path, inflow: Inflow): void {
  const fn = setting.linker.graph.ownerOf(parameter);
  for (const site of setting.linker.calls.passedTo.get(fn) ?? [])
    if (!site.args.includes(fn)) throughCallback(setting, site, parameter, path, inflow);
  throughOutsiders(setting, parameter, path, inflow);
}

/** All that a parameter may be given, by any call. */
export function throughCallers(
  setting: TraceSetting,
  parameter: Value,
  path: Path,
  inflow: Inflow,
  isInDoubt: boolean,
): void {
  const { linker } = setting;
  const { graph, calls } = linker;
  const fn = graph.ownerOf(parameter);
  const isReceiver = graph.positionOf(parameter) < 0;
  for (const site of calls.callers.get(fn)?.slice(0, isInDoubt ? MAX_CALLERS_IN_DOUBT : undefined) ?? []) {
    // An object that is kept in a field is known by its class, whose own fields are looked at below.
    if (isReceiver && linker.writesSeenBy(graph.original(site.receiver)).length) continue;
    // What a sanitiser does inside is its own affair.
    const sanitised = classesSanitisedAt(linker, site);
    const ofOthers = sanitised ? inflow.only(~sanitised) : inflow;
    for (const operand of site.argumentsFor(parameter, path)) ofOthers.from(operand, passedAt(site), site.context);
  }
  if (isReceiver) {
    if (path.length) throughOwnFields(setting, parameter, path, inflow);
    return;
  }
  throughOutsideCallers(setting, parameter, path, inflow);
}
