import { KEYS } from "../../ir/code.js";
import type { Linker } from "../../link/linker.js";
import { symbolsIn } from "../../link/shape.js";
import { isPosition, isSubscript, type Site } from "../../link/site.js";
import { NONE, Op, RECEIVER, type Value } from "../../summarise/summary.js";
import { cluesAt } from "../clues.js";
import type { RoleQuestion } from "./guesses.js";
import { ANY_RECEIVER, type LibraryName, type LibraryNames } from "./library-names.js";

// The calls and properties of libraries that no model describes.

const MAX_ARGUMENTS = 6;
const AN_ERROR = /[a-zA-Z](?:Exception|Error)$/;
const ONLY_ASKS = /^(?:[gG]et|[iI]s|[hH]as|[tT]o|[aA]s)(?![a-z])/;
const CONSTANT = /^[A-Z\d]+_[A-Z\d_]+$/;
const HOLDS_NO_DATA = new Set([Op.Text, Op.Literal, Op.Pattern, Op.Function, Op.Operation]);

type SiteNames = Pick<LibraryNames, "ofSite">;

/** An argument of an unknown call, or what an unknown call or property gives. */
export interface UnknownValue {
  question: RoleQuestion;
  site: Site;
  value: Value;
  hasDescribedHolder: boolean;
}

export function isListedAsHarmless({ library }: Linker, name: LibraryName): boolean {
  return library.isHarmless(name.symbol) || library.isHarmless(name.library);
}

/** Whether a shipped model describes other members of its module or type, and so may have left it out on purpose. */
export function hasDescribedHolder(linker: Linker, site: Site, { symbol }: LibraryName): boolean {
  const holders = [
    ...symbolsIn(linker.shapesOf(site.receiver)),
    ...linker.library.find(symbol.slice(0, Math.max(0, symbol.lastIndexOf(".")))),
  ];
  return holders.some(({ isDescribed }) => isDescribed);
}

/** A row for any receiver is about texts and collections, which a call may give but a module is not. */
function isCommonMethod(linker: Linker, site: Site, { symbol }: LibraryName): boolean {
  // A sink that needs text says nothing of data that is handed over whole.
  if (linker.rowsOf(site, "sinks").some(({ needsText }) => !needsText)) return true;
  if (!linker.isModelled(site)) return false;
  const isOnResult = symbol.startsWith(ANY_RECEIVER) || symbol.includes("()");
  return isOnResult || linker.rowsOf(site, "sources").length + linker.rowsOf(site, "sanitisers").length > 0;
}

export function questionAbout(linker: Linker, site: Site, name: LibraryName, kind: RoleQuestion["kind"]): RoleQuestion {
  const { graph } = linker;
  const hasNoType = name.symbol.startsWith(ANY_RECEIVER) && site.receiver !== NONE;
  return { kind, ...name, ...(hasNoType && { receiver: graph.text(graph.original(site.receiver)) }) };
}

function unknownAt(linker: Linker, names: SiteNames, site: Site): Omit<UnknownValue, "value"> | undefined {
  const isOwn = site.targets.length + site.declarations.length + site.classes.length + site.convertsTo.length > 0;
  if ((isOwn && !site.isGuess) || linker.graph.fileOf(site.value).summary.engine) return undefined;
  if (site.symbols.some(({ isOfAnything, hasRows, handlers }) => !isOfAnything && (hasRows || handlers.length)))
    return undefined;
  const name = names.ofSite(site);
  if (!name || name.symbol === ANY_RECEIVER || AN_ERROR.test(name.symbol)) return undefined;
  if (isListedAsHarmless(linker, name) || isCommonMethod(linker, site, name)) return undefined;
  const question = questionAbout(linker, site, name, "call");
  return { question, site, hasDescribedHolder: hasDescribedHolder(linker, site, name) };
}

/** Each argument that may hold data, of each unknown call. */
export function unknownArguments(linker: Linker, names: SiteNames): UnknownValue[] {
  const { graph } = linker;
  return linker.callValues.flatMap((call) => {
    const site = linker.siteOf(call);
    const given = site.args.slice(0, MAX_ARGUMENTS).flatMap((arg, position) => {
      const isNamed = graph.op(arg) === Op.Named;
      const value = isNamed ? graph.input(arg, 0) : arg;
      return HOLDS_NO_DATA.has(graph.op(value)) ? [] : { value, argument: isNamed ? graph.text(arg) : `${position}` };
    });
    const unknown = given.length ? unknownAt(linker, names, site) : undefined;
    if (!unknown) return [];
    return given.map(({ value, argument }) => {
      const clues = cluesAt(graph, site, value);
      return { ...unknown, question: { ...unknown.question, argument, clues }, value };
    });
  });
}

/** The object of each unknown method that takes nothing else, as a file is in `file.delete()`. */
export function unknownReceivers(linker: Linker, names: SiteNames): UnknownValue[] {
  return linker.callValues.flatMap((call) => {
    const site = linker.siteOf(call);
    if (site.receiver === NONE || site.args.length || site.constructs || ONLY_ASKS.test(site.name)) return [];
    const unknown = unknownAt(linker, names, site);
    if (!unknown || linker.contents.isNamespace(site.receiver)) return [];
    const clues = cluesAt(linker.graph, site, site.receiver);
    return { ...unknown, question: { ...unknown.question, argument: RECEIVER, clues }, value: site.receiver };
  });
}

/** What is assigned to each unknown property. */
export function unknownAssignments(linker: Linker, names: SiteNames): UnknownValue[] {
  const { graph } = linker;
  return graph.valuesOf(Op.Store).flatMap((store) => {
    const [, value, , key = NONE] = graph.inputs(store);
    if (key !== NONE || isPosition(graph.text(store)) || HOLDS_NO_DATA.has(graph.op(value))) return [];
    const unknown = unknownAt(linker, names, linker.siteOf(store));
    if (!unknown) return [];
    const clues = cluesAt(graph, unknown.site, value);
    return { ...unknown, question: { ...unknown.question, argument: "value", clues }, value };
  });
}

/** Those of the values that an unknown call or property gives. */
export function unknownResults(linker: Linker, names: SiteNames, values: Iterable<Value>): UnknownValue[] {
  const { graph } = linker;
  const isProperty = (value: Value) =>
    graph.op(value) === Op.Field &&
    !CONSTANT.test(graph.text(value)) &&
    graph.text(value) !== KEYS &&
    !isSubscript(graph, value) &&
    !linker.writesSeenBy(value).length;
  return [...values].flatMap((value) => {
    const mayBeSource = graph.op(value) === Op.Call || isProperty(value);
    const unknown = mayBeSource && unknownAt(linker, names, linker.siteOf(value));
    return unknown ? { ...unknown, question: { ...unknown.question, clues: cluesAt(graph, unknown.site) }, value } : [];
  });
}
