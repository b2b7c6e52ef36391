import { ANY_KEY, resultPosition } from "../ir/code.js";
import { HOLE, withHoles } from "../link/contents.js";
import { fieldsAt } from "../link/render-calls.js";
import { isPosition, type Operand, type Path, type Site, WHOLE } from "../link/site.js";
import type { PropagatorRow } from "../models/schema.js";
import type { FlawClass } from "../models/vocabulary.js";
import { FunctionSlot, RECEIVER, type Value } from "../summarise/summary.js";
import { classesWhere } from "./class-sets.js";
import { joinedFacts } from "./defences.js";
import { factsOfExtension } from "./extensions.js";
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
import { isSmallPiece } from "./pieces.js";
import { keysMeet } from "./states.js";
import { factsOfLooseJoin, withItems } from "./url-joins.js";
import { factsOfUrlPart, isOfUrls, URL_CLASSES } from "./urls.js";

/** A trace shows the call for the classes that it defends against. */
export function defendedAt(site: Site, facts: (flawClass: FlawClass) => Facts): Stretch {
  const classes = classesWhere((flawClass) => facts(flawClass) & (SAFE | ONE_WORD | NO_BRACKET));
  return { facts, trail: classes ? { value: site.value, role: "checked", classes } : undefined };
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
  stretch: Stretch | undefined,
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

/** What a propagator does to all that it is given. */
function factsOfEffects(effects: PropagatorRow["as"], flawClass: FlawClass): Facts {
  return (
    factsOfUrlPart(flawClass, effects) |
    (effects.includes("rooted") && effects.includes("normalised") ? NO_DOTS : NO_FACTS) |
    (effects.includes("edited") ? CHECKED : NO_FACTS) |
    (effects.includes("decoded") ? DECODED : NO_FACTS) |
    (effects.includes("normalised") || effects.includes("relative") ? NORMALISED : NO_FACTS)
  );
}

/** A call that puts texts one after another, or into a template. */
interface Join {
  site: Site;
  row: PropagatorRow;
  parts: readonly Operand[];
  start: string;
}

function throughJoin(setting: TraceSetting, { site, row, parts, start }: Join, inflow: Inflow): void {
  const texts = parts.map(({ value }) => setting.linker.contents.textOf(value));
  const template = withHoles(texts[0] ?? "").split(HOLE);
  const isTemplate = withHoles(texts[0] ?? "") !== texts[0];
  const languages = setting.languagesOf(start + withHoles(texts.join("")));
  for (const [at, part] of parts.entries()) {
    const before =
      isTemplate && at ? template.slice(0, Math.min(at, template.length - 1)).join(HOLE) : texts.slice(0, at).join("");
    const inText = joinedFacts(start + before, languages);
    const facts = (flawClass: FlawClass) => {
      const joined = (isOfUrls(flawClass) ? factsOfLooseJoin(site, row.as, texts, at) : undefined) ?? inText(flawClass);
      return inSequence(row.as.includes("path") ? joined & ~NO_ROOT : joined, factsOfEffects(row.as, flawClass));
    };
    inflow.from(part, { facts, trail: { value: site.value, role: "assigned" } }, site.context);
  }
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
  if (row.from.includes("callback")) throughCallbackResults(setting, site, rest, undefined, inflow);
  if (row.from.includes("resolved")) throughResolvers(setting, site, rest, inflow);
  if (row.from.includes("named"))
    for (const { name, operand } of fieldsAt(setting.linker, site, "named"))
      if (name && (!rest.length || keysMeet(name, rest[0])))
        inflow.from(deeper(operand, rest.slice(1)), undefined, site.context);
  const parts = contents.partsOf(
    site,
    row.from.filter((place) => !["callback", "resolved", "named"].includes(place)),
  );
  if ((row.as.includes("path") || row.as.includes("joined")) && (parts.length > 1 || start)) {
    const inUrls = row.as.includes("joined") ? withItems(contents, parts) : parts;
    throughJoin(setting, { site, row, parts, start }, inUrls === parts ? inflow : inflow.only(~URL_CLASSES));
    if (inUrls !== parts) throughJoin(setting, { site, row, parts: inUrls, start }, inflow.only(URL_CLASSES));
    return;
  }
  // Wrapping and decoding change what the data means, so a reader must see them.
  const isShown = site.constructs || row.as.includes("decoded");
  const inPaths = factsOfExtension(setting.linker, site, row, path);
  const isInDoubt = (flawClass: FlawClass) =>
    row.doubtFor?.includes(flawClass) || isSmallPiece(setting.linker, site, row, path, flawClass);
  const facts = (flawClass: FlawClass) =>
    factsOfEffects(row.as, flawClass) |
    (flawClass === "path" ? inPaths : NO_FACTS) |
    (isInDoubt(flawClass) ? CHECKED : NO_FACTS);
  const stretch: Stretch = {
    facts: row.as.length || row.doubtFor || row.separator ? facts : NO_FACTS,
    trail: isShown ? { value: site.value, role: "assigned" } : undefined,
  };
  for (const part of parts) inflow.from(deeper(part, rest), stretch, site.context);
}
