import { ANY_KEY, resultPosition } from "../ir/code.js";
import { HOLE, withHoles } from "../link/contents.js";
import { fieldsAt } from "../link/render-calls.js";
import { isPosition, type Operand, type Path, type Site, WHOLE } from "../link/site.js";
import type { PropagatorRow } from "../models/schema.js";
import { FunctionSlot, RECEIVER, type Value } from "../summarise/summary.js";
import { joinedFacts } from "./defences.js";
import {
  CHECKED,
  DECODED,
  type Facts,
  inSequence,
  NO_BRACKET,
  NO_DOTS,
  NO_FACTS,
  NO_ROOT,
  NORMALISED,
  ONE_WORD,
  SAFE,
  UNKNOWN_CALL,
} from "./facts.js";
import type { Stretch } from "./flow.js";
import type { Inflow, TraceSetting } from "./inflow.js";
import { keysMeet } from "./states.js";
import { factsOfLooseJoin, withItems } from "./url-joins.js";
import { factsOfUrlPart, isOfUrls } from "./urls.js";

export function passed(site: Site, facts: Facts = NO_FACTS): Stretch {
  return { facts, trail: facts & (SAFE | ONE_WORD | NO_BRACKET) ? { value: site.value, role: "checked" } : undefined };
}

export function unknownStep(site: Site): Stretch {
  return { facts: UNKNOWN_CALL, trail: { value: site.value, role: "passed", isUnknown: true } };
}

/** A call may reorder a list. */
export function withoutPosition(path: Path): Path {
  return isPosition(path[0]) ? [ANY_KEY, ...path.slice(1)] : path;
}

export function deeper({ value, path }: Operand, rest: Path): Operand {
  return { value, path: rest.length ? [...path, ...rest] : path };
}

function functionsPassed({ linker }: TraceSetting, site: Site): Value[] {
  return site.args.flatMap((arg) => linker.functionsGiven(arg));
}

export function dataGiven({ linker }: TraceSetting, site: Site): Operand[] {
  return linker.contents.partsOf(site, [RECEIVER, "arguments"]);
}

export function throughCallbackResults(
  setting: TraceSetting,
  site: Site,
  path: Path,
  stretch: Stretch,
  inflow: Inflow,
): void {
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
export function throughPropagator(
  setting: TraceSetting,
  site: Site,
  row: PropagatorRow,
  path: Path,
  inflow: Inflow,
  start = "",
): void {
  const { contents } = setting.linker;
  const rest = row.as.includes("same") && !resultPosition(path[0]) ? withoutPosition(path) : WHOLE;
  const after =
    factsOfUrlPart(setting.flawClass, row.as) |
    (row.as.includes("rooted") && row.as.includes("normalised") ? NO_DOTS : NO_FACTS) |
    (row.as.includes("edited") ? CHECKED : NO_FACTS) |
    (row.as.includes("decoded") ? DECODED : NO_FACTS) |
    (row.as.includes("normalised") || row.as.includes("relative") ? NORMALISED : NO_FACTS);
  if (row.from.includes("callback")) throughCallbackResults(setting, site, rest, passed(site), inflow);
  if (row.from.includes("resolved")) throughResolvers(setting, site, rest, inflow);
  if (row.from.includes("named"))
    for (const { name, operand } of fieldsAt(setting.linker, site, "named"))
      if (name && (!rest.length || keysMeet(name, rest[0])))
        inflow.from(deeper(operand, rest.slice(1)), undefined, site.context);
  const given = contents.partsOf(
    site,
    row.from.filter((place) => !["callback", "resolved", "named"].includes(place)),
  );
  const isPath = row.as.includes("path");
  const isUrl = isOfUrls(setting.flawClass);
  const parts = isUrl && row.as.includes("joined") ? withItems(contents, given) : given;
  if (!(isPath || row.as.includes("joined")) || (parts.length < 2 && !start)) {
    // Wrapping and decoding change what the data means, so a reader must see them.
    const isShown = site.constructs || row.as.includes("decoded");
    const trail = isShown ? ({ value: site.value, role: "assigned" } as const) : undefined;
    for (const part of parts) inflow.from(deeper(part, rest), { facts: after, trail }, site.context);
    return;
  }
  const texts = parts.map(({ value }) => contents.textOf(value));
  const template = withHoles(texts[0] ?? "").split(HOLE);
  const isTemplate = withHoles(texts[0] ?? "") !== texts[0];
  const whole = start + withHoles(texts.join(""));
  for (const [at, part] of parts.entries()) {
    const before =
      isTemplate && at ? template.slice(0, Math.min(at, template.length - 1)).join(HOLE) : texts.slice(0, at).join("");
    const joined =
      (isUrl ? factsOfLooseJoin(site, row.as, texts, at) : undefined) ?? joinedFacts(start + before, whole, setting);
    const facts = inSequence(isPath ? joined & ~NO_ROOT : joined, after);
    inflow.from(part, { facts, trail: { value: site.value, role: "assigned" } }, site.context);
  }
}
