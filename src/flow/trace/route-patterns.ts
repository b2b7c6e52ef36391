import type { Linker } from "../link/linker.js";
import type { EntryPointRow } from "../models/schema.js";
import type { Value } from "../summarise/summary.js";
import { type Facts, NO_FACTS } from "./facts.js";
import { Pattern } from "./patterns.js";

/** `{name}` or `{name: pattern}`, where the pattern may have braces of its own. */
const VARIABLE = /\{\s*([\w-]+)\s*(?::((?:[^{}]|\{[\d,\w]*\}){1,200}))?\}/g;

function lackedBy(pattern: string | undefined): Facts {
  // An annotation may keep its backslashes doubled, as they are written.
  const parsed = pattern && Pattern.parse(pattern.trim().replaceAll("\\\\", "\\"));
  return parsed ? parsed.ifWholeMatches : NO_FACTS;
}

/** What a handler's parameter lacks, because each of its routes gives the variable a pattern. */
export function factsOfRoutes({ graph, entryPoints }: Linker, parameter: Value, row: EntryPointRow): Facts {
  if (!row.routeVariable) return NO_FACTS;
  const fn = graph.ownerOf(parameter);
  const { declaration } = graph.functionAt(fn).parameters[graph.positionOf(parameter)];
  const bound = new RegExp(row.routeVariable).exec(declaration);
  if (!bound) return NO_FACTS;
  const name = bound[1] ?? graph.text(parameter);
  const variables = [...entryPoints.routesOf(fn).join("\n").matchAll(VARIABLE)].filter((found) => found[1] === name);
  return variables.length ? variables.map((found) => lackedBy(found[2])).reduce((a, b) => a & b) : NO_FACTS;
}
