import { resultPosition } from "../ir/code.js";
import { FunctionSlot, NONE, Op, ParameterSlot, type Value } from "../summarise/summary.js";
import type { Project } from "./project.js";
import { BUILT_IN, codeIn, functionsIn, NO_SHAPES, type Shape, symbolsIn, union } from "./shape.js";
import { entriesOf, instancesOf, isObject, shapesOfAll, shapesOfOperands } from "./shapes-of-objects.js";
import { isFunctionType, shapesOfType } from "./shapes-of-types.js";
import { type Site, uncapitalised, WHOLE } from "./site.js";

// More callers than this agree on a parameter's type, or else it has none.
const MAX_CALLERS = 12;
const MAX_PARTS_OF_CLASS = 5;

function shapesOfReceiver(project: Project, fn: Value): readonly Shape[] {
  const { graph, heap, conventions } = project;
  const holder = graph.input(fn, FunctionSlot.Holder);
  if (holder === NONE) return [-fn];
  if (graph.op(holder) !== Op.Class)
    return instancesOf(
      project,
      project.shapesOf(holder).filter((shape) => shape !== fn),
    );
  const mayBePartial = conventions.types && !conventions.composesTypes && graph.text(holder);
  const parts = mayBePartial ? heap.classesNamed(graph.classes.get(holder)?.qualifiedName ?? "") : [];
  return parts.length > 1 && parts.length <= MAX_PARTS_OF_CLASS
    ? [-holder, ...parts.filter((part) => part !== holder)]
    : [-holder];
}

export function shapesOfParameter(project: Project, parameter: Value): readonly Shape[] {
  const { graph, calls, library, conventions } = project;
  const fn = graph.ownerOf(parameter);
  const position = graph.positionOf(parameter);
  if (position < 0) return shapesOfReceiver(project, fn);
  const type = graph.input(parameter, ParameterSlot.Type);
  const declared = shapesOfType(project, type);
  const given = () => {
    const callers = calls.callers.get(fn)?.slice(0, MAX_CALLERS) ?? [];
    return union(callers.map((site) => shapesOfOperands(project, site.argumentsFor(parameter, WHOLE))));
  };
  if (conventions.types?.channel.test(graph.text(graph.original(type)))) return union([declared, symbolsIn(given())]);
  if (conventions.types && type !== NONE)
    return isFunctionType(project, type) ? union([declared, functionsIn(project.graph, given())]) : declared;
  const framework = project.entryRowsOf(fn).map(({ types }) => library.find(types?.[position] ?? ""));
  const elements = position
    ? []
    : (calls.passedTo.get(fn) ?? []).map((site) => shapesPassedOn(project, site, "callback"));
  const found = union([
    declared,
    ...framework,
    given(),
    ...elements,
    project.shapesOf(graph.input(parameter, ParameterSlot.Fallback)),
  ]);
  const isDescribed = codeIn(declared).length || symbolsIn(found).some(({ members }) => members.size);
  return isDescribed ? found : union([found, library.typesOfVariable(graph.text(parameter))]);
}

export function shapesOfResult(project: Project, fn: Value, position = 0): readonly Shape[] {
  const { graph, conventions } = project;
  const types = graph.input(fn, FunctionSlot.ReturnType);
  const type = graph.op(types) === Op.Results ? graph.input(types, position) : types;
  if (position) return shapesOfType(project, type);
  if (conventions.types && type !== NONE && !isFunctionType(project, type)) return shapesOfType(project, type);
  return union([shapesOfType(project, type), project.shapesOf(graph.input(fn, FunctionSlot.Result))]);
}

/** For a result after the first, which `field` names. */
export function shapesOfLaterResult(project: Project, site: Site, field: string): readonly Shape[] {
  const callees = site.targets.length ? site.targets.slice(0, MAX_CALLERS) : site.declarations;
  const modelled = site.symbols.flatMap(({ result }) => result).map((symbol) => symbol.member(field));
  return union([...modelled, ...callees.map((fn) => shapesOfResult(project, fn, resultPosition(field)))]);
}

/** What the site's propagators hand on unchanged. */
function shapesPassedOn(project: Project, site: Site, to: string): readonly Shape[] {
  const rows = project.rowsOf(site, "propagators").filter((row) => row.as.includes("same") && row.to.includes(to));
  const shapesAt = (place: string) =>
    place === "callback"
      ? union(
          codeIn(functionsIn(project.graph, shapesOfAll(project, site.args))).map((fn) => shapesOfResult(project, fn)),
        )
      : shapesOfOperands(project, project.operandsAt(site, place));
  return union(rows.flatMap(({ from }) => from.map(shapesAt)));
}

export function shapesOfCall(project: Project, site: Site): readonly Shape[] {
  const { graph, conventions } = project;
  if (site.convertsTo.length)
    return union([site.convertsTo.map((type) => -type), functionsIn(graph, shapesOfAll(project, site.args))]);
  if (site.constructs) {
    // The type itself, which may be called to convert a value, is told from its instances by its sign.
    const instances = conventions.composesTypes ? site.classes.map((type) => -type) : site.classes;
    const made = union([instancesOf(project, instances), site.symbols, ...site.symbols.map(({ result }) => result)]);
    return made.length ? made : BUILT_IN;
  }
  if (site.name === "bind" && conventions.hasPrototypes) return project.shapesOf(site.receiver);
  const modelled = site.symbols.map(({ result }) => result);
  const callees = site.declarations.length ? site.declarations : site.targets.slice(0, MAX_CALLERS);
  if (callees.length) return union([...modelled, ...callees.map((fn) => shapesOfResult(project, fn))]);
  const containers = project.rowsOf(site, "containers").map(({ does }) => {
    if (does === "list") return shapesOfAll(project, site.args);
    const held = project.shapesOf(site.receiver);
    const key = site.positional[0] ?? NONE;
    return does === "get" || does === "remove"
      ? union([
          graph.op(key) === Op.Text ? project.memberOf(symbolsIn(held), graph.text(key)) : NO_SHAPES,
          held.filter((shape) => typeof shape === "number" && !isObject(project, shape)),
          entriesOf(project, held),
        ])
      : NO_SHAPES;
  });
  // An unknown function that is given a function most likely wraps it.
  const wrapped =
    site.hasRows || conventions.types ? NO_SHAPES : functionsIn(project.graph, shapesOfAll(project, site.args));
  const field = site.hasRows || site.args.length ? undefined : /^get([A-Z].*)/.exec(site.name);
  const got = field ? project.memberOf(project.shapesOf(site.receiver), uncapitalised(field[1])) : NO_SHAPES;
  return union([
    ...modelled,
    shapesPassedOn(project, site, "result"),
    ...containers,
    wrapped,
    got.filter((shape) => typeof shape !== "number" || graph.op(Math.abs(shape)) !== Op.Function),
  ]);
}
