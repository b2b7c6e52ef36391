import { givenName } from "../ir/code.js";
import type { Linker } from "../link/linker.js";
import { keysOf, partOf } from "../link/render-calls.js";
import type { Path, Site } from "../link/site.js";
import type { Escapes } from "../models/vocabulary.js";
import type { Value } from "../summarise/summary.js";
import { CHECKED, type Facts, GUESSED_CALL, HTML_ESCAPED, NO_FACTS, SAFE } from "./facts.js";
import type { Inflow } from "./inflow.js";

/** Where a template's variable comes from. Says whether some code is known to give it. */
export function throughRenders(
  linker: Linker,
  global: Value,
  path: Path,
  inflow: Inflow,
  written = linker.graph.text(global),
): boolean {
  const name = givenName(written);
  const all = linker.renders.givenTo(global, written);
  for (const given of all) {
    const facts = given.isGuess ? GUESSED_CALL : NO_FACTS;
    inflow.from(partOf(given, name, path), { facts, trail: { value: given.at, role: "passed" } }, given.context);
  }
  return all.some(
    (given) => !given.isGuess && (given.name !== undefined || keysOf(linker, given.operand).includes(name)),
  );
}

/** Weakest first. */
const FACTS_OF_ESCAPING: Record<Escapes, Facts> = { none: NO_FACTS, html: HTML_ESCAPED, all: SAFE };

/** What an engine does to an output that it may escape. Where settings disagree, the weakest holds, with a doubt. */
export function autoEscapedFacts({ graph, renders }: Linker, site: Site, byDefault: Escapes): Facts {
  const stated = renders.escapingOf(graph.fileOf(site.value));
  const weakest = (Object.keys(FACTS_OF_ESCAPING) as Escapes[]).find((one) => stated.includes(one)) ?? byDefault;
  return FACTS_OF_ESCAPING[weakest] | (stated.length > 1 ? CHECKED : NO_FACTS);
}
