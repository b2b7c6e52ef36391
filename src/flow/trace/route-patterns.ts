import { rememberedWeakly } from "../../system/collections.js";
import { HOLE } from "../link/contents.js";
import type { Linker } from "../link/linker.js";
import type { EntryPointRow } from "../models/schema.js";
import { FunctionSlot, Op, type Value } from "../summarise/summary.js";
import { type Facts, NO_FACTS } from "./facts.js";
import { Pattern } from "./patterns.js";

/** The ways to write a variable in a route. Each gives its name, and its pattern if it has one. */
const VARIABLES = [
  // `{name}` or `{name: pattern}`, where the pattern may have braces of its own
  /\{\s*([\w-]+)\s*(?::((?:[^{}]|\{[\d,\w]*\}){1,200}))?\}/g,
  // `/:name` or `/:name(pattern)`
  /\/:(\w+)(?:\(([^()]{1,200})\)(?![*+]))?/g,
  // `<name>` or `<converter:name>`
  /(?<!\?P)<(?:\w+:)?(\w+)>/g,
  // `(?P<name>pattern)`
  /\(\?P<(\w+)>(?:([^()]{1,200})\))?/g,
];

function lackedBy(pattern: string | undefined): Facts {
  // An annotation may keep its backslashes doubled, as they are written.
  const parsed = pattern && Pattern.parse(pattern.trim().replaceAll("\\\\", "\\"));
  return parsed ? parsed.ifWholeMatches : NO_FACTS;
}

function lackedByAll(patterns: readonly (string | undefined)[]): Facts {
  return patterns.length ? patterns.map(lackedBy).reduce((a, b) => a & b) : NO_FACTS;
}

/** What a variable lacks, because each route of the handler that has it gives it a pattern. */
export function factsOfRouteVariable(linker: Linker, fn: Value, name: string): Facts {
  const handedOver = (linker.calls.passedTo.get(fn) ?? []).map(({ value }) => linker.descriptions.asWritten(value));
  const routes = [...linker.entryPoints.routesOf(fn), ...handedOver].join("\n");
  const variables = VARIABLES.flatMap((syntax) => [...routes.matchAll(syntax)]);
  return lackedByAll(variables.filter((found) => found[1] === name).map((found) => found[2]));
}

/** By class: the patterns that it is paired with, as in `("/notes/(\d+)", NoteHandler)`, itself or by a subclass. */
const routeTableOf = rememberedWeakly((linker: Linker) => {
  const { graph, contents, heap } = linker;
  const table = new Map<Value, string[]>();
  for (const pair of graph.valuesOf(Op.List, Op.Call)) {
    const [route, handler] = graph.op(pair) === Op.List ? graph.inputs(pair) : graph.inputs(pair, 2);
    if (handler === undefined || graph.op(route) === Op.List || !contents.textOf(route).includes("/")) continue;
    const classes = linker.shapesOf(handler).filter((one) => typeof one === "number" && graph.classes.has(one));
    for (const owner of classes.flatMap((one) => heap.ancestry(one as Value))) {
      if (typeof owner !== "number") continue;
      const routes = table.get(owner) ?? [];
      routes.push(contents.textOf(route));
      table.set(owner, routes);
    }
  }
  return table;
});

/** Where the groups of a route's regular expression fill the parameters, in order or by name. */
function factsOfGroups(linker: Linker, parameter: Value): Facts {
  const { graph } = linker;
  const routes = routeTableOf(linker).get(graph.input(graph.ownerOf(parameter), FunctionSlot.Holder)) ?? [];
  const { collects } = graph.functionAt(graph.ownerOf(parameter)).parameters[graph.positionOf(parameter)];
  const patterns = routes.flatMap((route) => {
    const groups = route.includes(HOLE) ? undefined : Pattern.parse(route)?.groups;
    if (!groups) return [undefined];
    const fills = (name: string | null, at: number) =>
      collects || (name ? name === graph.text(parameter) : at === graph.positionOf(parameter));
    return groups.filter(({ name }, at) => fills(name, at)).map(({ source }) => source);
  });
  return lackedByAll(patterns);
}

/** What a handler's parameter lacks, because each of its routes gives the variable a pattern. */
export function factsOfRoutes(linker: Linker, parameter: Value, row: EntryPointRow): Facts {
  const { graph } = linker;
  if (row.routeGroups) return factsOfGroups(linker, parameter);
  if (!row.routeVariable) return NO_FACTS;
  const fn = graph.ownerOf(parameter);
  const { declaration } = graph.functionAt(fn).parameters[graph.positionOf(parameter)];
  const bound = new RegExp(row.routeVariable).exec(declaration);
  return bound ? factsOfRouteVariable(linker, fn, bound[1] ?? graph.text(parameter)) : NO_FACTS;
}
