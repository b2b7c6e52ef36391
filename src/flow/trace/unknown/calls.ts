import type { Linker } from "../../link/linker.js";
import { symbolsIn } from "../../link/shape.js";
import { isSubscript, type Site } from "../../link/site.js";
import { NONE, Op, type Value } from "../../summarise/summary.js";
import type { RoleQuestion } from "./guesses.js";
import { ANY_RECEIVER, type LibraryName, type LibraryNames } from "./library-names.js";

// The calls and properties of libraries that no model describes.

const MAX_ARGUMENTS = 4;
const HOLDS_NO_DATA = new Set([Op.Text, Op.Literal, Op.Pattern, Op.Function, Op.Operation]);

export interface UnknownArgument {
  question: RoleQuestion;
  site: Site;
  value: Value;
}

export interface UnknownResult {
  question: RoleQuestion;
  value: Value;
}

/** Whether the models say nothing of it, nor of the module or type that it belongs to. */
export function isUndescribed(linker: Linker, site: Site, { symbol, library }: LibraryName): boolean {
  if (linker.library.isHarmless(symbol) || linker.library.isHarmless(library)) return false;
  if (site.symbols.some(({ isOfAnything }) => !isOfAnything)) return false;
  const holders = [
    ...symbolsIn(linker.shapesOf(site.receiver)),
    ...linker.library.find(symbol.slice(0, Math.max(0, symbol.lastIndexOf(".")))),
  ];
  return !holders.some(({ isDescribed }) => isDescribed);
}

/** A row for any receiver is about texts and collections, which a call may give but a module is not. */
function isCommonMethod(linker: Linker, site: Site, { symbol }: LibraryName): boolean {
  if (!linker.isModelled(site)) return false;
  const isOnResult = symbol.startsWith(ANY_RECEIVER) || symbol.includes("()");
  return isOnResult || (["sinks", "sources", "sanitisers"] as const).some((kind) => linker.rowsOf(site, kind).length);
}

export function questionAbout(linker: Linker, site: Site, name: LibraryName, kind: RoleQuestion["kind"]): RoleQuestion {
  const { graph } = linker;
  const hasNoType = name.symbol.startsWith(ANY_RECEIVER) && site.receiver !== NONE;
  return { kind, ...name, ...(hasNoType && { receiver: graph.text(graph.original(site.receiver)) }) };
}

function unknownAt(linker: Linker, names: LibraryNames, site: Site): RoleQuestion | undefined {
  const isOwn = site.targets.length + site.declarations.length + site.classes.length + site.convertsTo.length > 0;
  if ((isOwn && !site.isGuess) || linker.graph.fileOf(site.value).summary.engine) return undefined;
  const name = names.ofSite(site);
  if (!name || name.symbol === ANY_RECEIVER || !isUndescribed(linker, site, name)) return undefined;
  return isCommonMethod(linker, site, name) ? undefined : questionAbout(linker, site, name, "call");
}

/** Each argument that may hold data, of each unknown call. */
export function unknownArguments(linker: Linker, names: LibraryNames): UnknownArgument[] {
  const { graph } = linker;
  return linker.callValues.flatMap((call) => {
    const site = linker.siteOf(call);
    const given = site.args.slice(0, MAX_ARGUMENTS).flatMap((arg, position) => {
      const isNamed = graph.op(arg) === Op.Named;
      const value = isNamed ? graph.input(arg, 0) : arg;
      return HOLDS_NO_DATA.has(graph.op(value)) ? [] : { value, argument: isNamed ? graph.text(arg) : `${position}` };
    });
    const question = given.length ? unknownAt(linker, names, site) : undefined;
    return question ? given.map(({ value, argument }) => ({ question: { ...question, argument }, site, value })) : [];
  });
}

/** Those of the values that an unknown call or property gives. */
export function unknownResults(linker: Linker, names: LibraryNames, values: Iterable<Value>): UnknownResult[] {
  const { graph } = linker;
  const isProperty = (value: Value) =>
    graph.op(value) === Op.Field && !isSubscript(graph, value) && !linker.writesSeenBy(value).length;
  return [...values].flatMap((value) => {
    const mayBeSource = graph.op(value) === Op.Call || isProperty(value);
    const question = mayBeSource && unknownAt(linker, names, linker.siteOf(value));
    return question ? { question, value } : [];
  });
}
