import { ANY_KEY } from "../ir/code.js";
import { HOLE, withHoles } from "../link/contents.js";
import { codeIn, symbolsIn } from "../link/shape.js";
import { isPosition, type Operand, type Path, type Site, WHOLE } from "../link/site.js";
import type { PropagatorRow, SourceRow } from "../models/schema.js";
import { FLAW_CLASSES } from "../models/vocabulary.js";
import { FunctionSlot, NONE, Op, ParameterSlot, RECEIVER, type Value } from "../summarise/summary.js";
import { argumentFacts, joinedFacts, replacedFacts } from "./defences.js";
import {
  DECODED,
  type Facts,
  inSequence,
  NO_FACTS,
  NO_ROOT,
  NO_SLASH,
  NORMALISED,
  ONE_WORD,
  SAFE,
  UNKNOWN_CALL,
} from "./facts.js";
import type { Stretch } from "./flow.js";
import type { Inflow, TraceSetting } from "./inflow.js";
import { fieldReadBy } from "./knowledge.js";
import { FILLS_RECEIVER, parametersChanged } from "./states.js";

// Where the result of a call comes from, and what a call does to its receiver, its arguments and its callbacks.

/** A call that may run more functions than this is as good as unknown. Their sinks are still reached from it. */
const MAX_CALLEES = 16;

function passed(site: Site, facts: Facts = NO_FACTS): Stretch {
  return { facts, trail: facts & (SAFE | ONE_WORD) ? { value: site.value, role: "checked" } : undefined };
}

/** What a folder holds lies inside it. */
function factsOfSource({ listing }: SourceRow): Facts {
  return listing ? NO_SLASH : NO_FACTS;
}

function unknownStep(site: Site): Stretch {
  return { facts: UNKNOWN_CALL, trail: { value: site.value, role: "passed", isUnknown: true } };
}

/** A call may reorder a list. */
export function withoutPosition(path: Path): Path {
  return isPosition(path[0]) ? [ANY_KEY, ...path.slice(1)] : path;
}

function deeper({ value, path }: Operand, rest: Path): Operand {
  return { value, path: rest.length ? [...path, ...rest] : path };
}

function functionsPassed({ linker }: TraceSetting, site: Site): Value[] {
  return site.args.flatMap((arg) => linker.functionsGiven(arg));
}

function dataGiven({ linker }: TraceSetting, site: Site): Operand[] {
  return linker.contents.partsOf(site, [RECEIVER, "arguments"]);
}

function throughCallbackResults(setting: TraceSetting, site: Site, path: Path, stretch: Stretch, inflow: Inflow): void {
  for (const fn of functionsPassed(setting, site))
    inflow.fromCallee(site, fn, { value: setting.linker.graph.input(fn, FunctionSlot.Result), path }, stretch);
}

/** What a function argument hands to its own first parameter, as the executor of a promise does. */
function throughResolvers(setting: TraceSetting, site: Site, path: Path, inflow: Inflow): void {
  const { graph, calls } = setting.linker;
  for (const fn of functionsPassed(setting, site))
    for (const call of calls.callsOfParameter.get(graph.parametersOf(fn)[0]) ?? [])
      for (const operand of call.at("0")) inflow.from(deeper(operand, path), undefined, call.context);
}

/** `start` is the text that the result already holds. */
function throughPropagator(
  setting: TraceSetting,
  site: Site,
  row: PropagatorRow,
  path: Path,
  inflow: Inflow,
  start = "",
): void {
  const { contents } = setting.linker;
  const rest = row.as.includes("same") ? withoutPosition(path) : WHOLE;
  const after =
    (row.as.includes("decoded") ? DECODED : NO_FACTS) |
    (row.as.includes("normalised") || row.as.includes("relative") ? NORMALISED : NO_FACTS);
  if (row.from.includes("callback")) throughCallbackResults(setting, site, rest, passed(site), inflow);
  if (row.from.includes("resolved")) throughResolvers(setting, site, rest, inflow);
  const parts = contents.partsOf(
    site,
    row.from.filter((place) => place !== "callback" && place !== "resolved"),
  );
  const isPath = row.as.includes("path");
  if (!(isPath || row.as.includes("joined")) || (parts.length < 2 && !start)) {
    for (const part of parts) inflow.from(deeper(part, rest), passed(site, after), site.context);
    return;
  }
  const texts = parts.map(({ value }) => contents.textOf(value));
  const template = withHoles(texts[0] ?? "").split(HOLE);
  const isTemplate = withHoles(texts[0] ?? "") !== texts[0];
  const whole = start + withHoles(texts.join(""));
  for (const [at, part] of parts.entries()) {
    const before =
      isTemplate && at ? template.slice(0, Math.min(at, template.length - 1)).join(HOLE) : texts.slice(0, at).join("");
    const joined = joinedFacts(start + before, whole, setting);
    const facts = inSequence(isPath ? joined & ~NO_ROOT : joined, after);
    inflow.from(part, { facts, trail: { value: site.value, role: "assigned" } }, site.context);
  }
}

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
  for (const fallback of others) inflow.from({ value: fallback, path }, undefined, site.context);
}

function throughSanitisers(setting: TraceSetting, site: Site, inflow: Inflow): boolean {
  const rows = setting.linker.rowsOf(site, "sanitisers");
  if (rows.some(({ classes }) => classes.length === FLAW_CLASSES.length)) inflow.fromSource("open", site.value, SAFE);
  else if (rows.length) {
    const row = rows.find(({ classes }) => classes.includes(setting.flawClass));
    const facts = !row ? NO_FACTS : row.quotes ? ONE_WORD : SAFE;
    for (const operand of dataGiven(setting, site)) inflow.from(operand, passed(site, facts), site.context);
  }
  return rows.length > 0;
}

/** For a call or a property. Says whether some row had anything to say about its result. */
export function throughRows(setting: TraceSetting, site: Site, path: Path, inflow: Inflow): boolean {
  const { linker } = setting;
  if (!site.hasRows) return false;
  const sources = linker.rowsOf(site, "sources").filter(({ at }) => at === "result");
  for (const row of sources) inflow.fromSource(row.trust, site.value, factsOfSource(row));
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
        { facts: joinedFacts("", whole, setting), trail: { value: site.value, role: "assigned" } },
        site.context,
      );
    throughCallbackResults(setting, site, WHOLE, passed(site), inflow);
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

function throughUnknownCall(setting: TraceSetting, site: Site, path: Path, inflow: Inflow): void {
  const { linker } = setting;
  const given = dataGiven(setting, site);
  const isOwnField = codeIn(linker.shapesOf(site.receiver)).some(
    (owner) => linker.heap.ownWrites(owner, site.name).length,
  );
  const field = isOwnField && !site.args.length && !site.declarations.length ? site.name : fieldReadBy(linker, site);
  if (field !== undefined && given[0]?.value === site.receiver) {
    inflow.fromSource("local", site.value);
    inflow.from({ value: site.receiver, path: [field, ...path] }, undefined, site.context);
    return;
  }
  const stretch = setting.isLearnedSanitiser?.(site.name, setting.flawClass) ? passed(site, SAFE) : unknownStep(site);
  for (const operand of given) inflow.from(operand, stretch, site.context);
  throughCallbackResults(setting, site, WHOLE, stretch, inflow);
  // What a library makes of constants alone, such as a translation, is the program's own.
  const isOwn = given.length > 0 && given.every(({ value }) => linker.contents.isFixed(value));
  inflow.fromSource(isOwn ? "local" : "open", site.value, stretch.facts | UNKNOWN_CALL);
}

export function throughCall(setting: TraceSetting, site: Site, path: Path, inflow: Inflow): void {
  const { graph } = setting.linker;
  if (throughRows(setting, site, path, inflow)) return;
  const isLearned = site.targets.length > 0 && setting.isLearnedSanitiser?.(site.name, setting.flawClass);
  if (site.classes.length) throughConstruction(setting, site, path, inflow);
  else if (site.targets.length && site.targets.length <= MAX_CALLEES && !isLearned)
    for (const fn of site.targets) inflow.fromCallee(site, fn, { value: graph.input(fn, FunctionSlot.Result), path });
  else if (setting.linker.isModelled(site)) inflow.fromSource("local", site.value, UNKNOWN_CALL);
  else throughUnknownCall(setting, site, path, inflow);
}

/** What a function outside the project gives to a parameter of the function that it was passed. */
export function throughCallback(setting: TraceSetting, site: Site, parameter: Value, path: Path, inflow: Inflow): void {
  const { linker } = setting;
  const { graph } = linker;
  if (graph.positionOf(parameter) < 0 || /^(?:err(?:or)?|resolve|reject)$/.test(graph.text(parameter))) return;
  for (const row of linker.rowsOf(site, "sources"))
    if (row.at === "callback") inflow.fromSource(row.trust, parameter, factsOfSource(row));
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

function throughContainerWrite(setting: TraceSetting, site: Site, before: Value, path: Path, inflow: Inflow): boolean {
  const { linker } = setting;
  const { contents } = linker;
  const rows = linker.rowsOf(site, "containers");
  const given = site.positional;
  const trail = { value: site.value, role: "assigned" } as const;
  if (rows.some(({ does }) => does === "put") && given.length > 1) {
    const keys = given.slice(0, -1).map((key) => contents.constantOf(key) ?? ANY_KEY);
    const meets = keys.every((key, at) => key === ANY_KEY || (path[at] ?? ANY_KEY) === ANY_KEY || key === path[at]);
    if (meets)
      inflow.from(
        { value: given[given.length - 1], path: path.slice(keys.length) },
        { facts: NO_FACTS, trail },
        site.context,
      );
  } else if (rows.some(({ does }) => does === "add")) {
    const earlier = setting.flawClass === "command" && !path.length ? contents.textOf(before) : "";
    const facts = earlier
      ? argumentFacts(
          contents
            .itemsOf(before)
            ?.map((item) => contents.textOf(item))
            .join(" ") ?? earlier,
        )
      : NO_FACTS;
    for (const value of given)
      inflow.from({ value, path: isPosition(path[0]) ? path.slice(1) : path }, { facts, trail }, site.context);
  }
  return rows.length > 0;
}

/** What a call put into an object. */
export function throughChange(setting: TraceSetting, changed: Value, path: Path, inflow: Inflow): void {
  const { linker } = setting;
  const { graph, contents } = linker;
  const [before, call] = graph.inputs(changed);
  const [slot, site] = [graph.text(changed), linker.siteOf(call)];
  for (const { trust, at } of linker.rowsOf(site, "sources")) if (at === slot) inflow.fromSource(trust, call);
  for (const row of linker.rowsOf(site, "propagators").filter(({ to }) => to.includes(slot))) {
    const from = row.from.filter((place) => place !== slot);
    throughPropagator(
      setting,
      site,
      { ...row, from },
      path,
      inflow,
      row.as.includes("joined") ? contents.textOf(before) : "",
    );
  }
  if (slot === RECEIVER && throughContainerWrite(setting, site, before, path, inflow)) return;
  // An `out` argument of an unknown call is like its result.
  if (before === NONE && !site.targets.length && !linker.isModelled(site))
    throughUnknownCall(setting, site, path, inflow);

  for (const parameter of parametersChanged(linker, site, slot)) {
    const final = graph.input(parameter, ParameterSlot.Final);
    if (path.length || graph.positionOf(parameter) >= 0)
      inflow.fromCallee(site, graph.ownerOf(parameter), { value: final, path });
  }
  if (slot !== RECEIVER || site.targets.length || linker.isModelled(site) || !FILLS_RECEIVER.test(site.name)) return;
  const setter = site.args.length === 1 ? /^set([A-Z])(.*)/.exec(site.name) : null;
  const isRead = setter && keysAgree(setter[1].toLowerCase() + setter[2], path[0]);
  if (isRead)
    inflow.from(
      { value: site.args[0], path: path.slice(1) },
      { facts: NO_FACTS, trail: { value: call, role: "assigned" } },
      site.context,
    );
  else if (!path.length)
    for (const operand of site.at("arguments")) inflow.from(operand, unknownStep(site), site.context);
}

function keysAgree(field: string, wanted: string | undefined): boolean {
  return field === wanted || wanted === ANY_KEY;
}
