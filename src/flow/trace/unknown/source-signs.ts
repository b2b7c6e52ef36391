import { once, remembered } from "../../../system/collections.js";
import type { Linker } from "../../link/linker.js";
import { codeIn, holdsSources } from "../../link/shape.js";
import type { Site } from "../../link/site.js";
import { queryBehind } from "../../storage/tables.js";
import { NONE, Op, type Value } from "../../summarise/summary.js";
import type { UnknownValue } from "./calls.js";
import type { Guessed, Sign } from "./guesses.js";
import type { LibraryNames } from "./library-names.js";

// What a call or a property is read from says what it gives, whatever the guesser makes of its name.

export const REQUEST = /^\$?_?(?:req|request|http_?request|environ)$/i;
const TYPE_OF_REQUESTS = /(?:Request\w{0,7}|Context|Ctx|Exchange)$/;
const TYPE_OF_HANDLERS = /(?:Controller|Handler)$/;
/** A controller also gets services and settings by name. */
const GETS_INPUT = /^get_?(?:str|text|para(?!meter$)|arg|query|input|post|form|file|cookie|header)/i;
const PART_OF_A_REQUEST =
  /param|query(?!set)|form(?!at)|header|cookie|body|ur[li]|path|upload|^(?:get_?)?(?:args?|arguments?|vars|files?|input|json|post|field|refer+er)$/i;
const FILLS_ITS_ARGUMENT = /bind|decode|unmarshal|pars(?:e|er)$|^read(?:json|xml|entity|form)/i;
const HOLDS_STATE = /attr|session|dispatch|^(?:on|once|emit|flash|t|__)$/i;
const CHANGES_OR_TESTS =
  /^(?:[sS]et|[aA]dd|[pP]ut|[wW]ith|[rR]emove|[dD]el|[wW]rite|[sS]end|[iI]s|[hH]as|[nN]ew)(?![a-z])/;
const PART_OF_AN_ENTRY = /^(?:get_?)?(?:file|link|entry|full)?_?(?:names?|path|namelist)$/i;
const OF_ARCHIVES =
  /(?<![a-z])(?:un)?(?:zip|tar|rar|cpio|archive)(?:file|decode|r)?(?![a-z])|(?:Zip|Tar|Jar|Archive)[A-Z]/;
const NAMED_VALUES = new Set([Op.Parameter, Op.Field, Op.Global, Op.Import]);

export class SourceSigns {
  /** The files that import a library for archives which no model knows. */
  readonly #withArchives = once(() => {
    const { graph, library } = this.linker;
    const isUnknown = (symbol = "") => OF_ARCHIVES.test(symbol) && !library.find(symbol).length;
    const imports = graph.valuesOf(Op.Import).filter((one) => isUnknown(this.names.of(one)?.symbol));
    return new Set(imports.map((one) => graph.fileOf(one)));
  });

  constructor(
    private readonly linker: Linker,
    private readonly names: LibraryNames,
  ) {}

  /** A request that the code makes itself is one that it sends. */
  #isRequest(value: Value): boolean {
    const { linker } = this;
    const { graph } = linker;
    const object = graph.original(value);
    if (!NAMED_VALUES.has(graph.op(object)) || codeIn(linker.shapesOf(value)).length) return false;
    const type = this.names.of(value)?.symbol;
    if (type?.includes("Response.")) return false;
    if (graph.op(object) === Op.Import) return /\.request$/.test(type ?? "");
    return type && TYPE_OF_REQUESTS.test(type) ? !linker.library.isHarmless(type) : REQUEST.test(graph.text(object));
  }

  #isNamedRequest({ receiver }: Site): boolean {
    const { graph } = this.linker;
    return REQUEST.test(graph.text(graph.original(receiver)));
  }

  /** A model that knows the request's type has left its other members out on purpose. One that goes by its name has not. */
  #isOnUnknownRequest({ site: { receiver }, question, hasDescribedHolder }: UnknownValue): boolean {
    const { graph, library } = this.linker;
    const goesByName =
      !library.find(question.library).length &&
      library.typesOfVariable(graph.text(graph.original(receiver))).length > 0;
    return (!hasDescribedHolder || goesByName) && this.#isRequest(receiver);
  }

  /** The parts of a request that is imported are taken for modules, so its data starts at what is read from them. */
  #isOnImportedPart({ site: { receiver } }: UnknownValue): boolean {
    const { graph, contents } = this.linker;
    const part = graph.original(receiver);
    const isPart = graph.op(part) === Op.Field && PART_OF_A_REQUEST.test(graph.text(part));
    return isPart && contents.isNamespace(part) && this.#isRequest(graph.input(part, 0));
  }

  /** Where the receiver has no type, its file's imports speak for it. */
  #isOfArchive({ site, question: { library, symbol }, hasDescribedHolder }: UnknownValue): boolean {
    if (hasDescribedHolder) return false;
    return library
      ? OF_ARCHIVES.test(`${library} ${symbol}`)
      : this.#withArchives().has(this.linker.graph.fileOf(site.value));
  }

  #readsRequest(read: UnknownValue): boolean {
    const { site, question, hasDescribedHolder } = read;
    if (CHANGES_OR_TESTS.test(site.name)) return false;
    const isRequest = (arg: Value) => holdsSources(this.linker.shapesOf(arg)) || this.#isRequest(arg);
    const isGivenOne = Boolean(question.library) && !hasDescribedHolder && isRequest(site.args[0] ?? NONE);
    return isGivenOne || this.#isOnUnknownRequest(read) || this.#isInherited(read, TYPE_OF_REQUESTS);
  }

  /** Whether a class of the project has it from an unknown base of such a name. */
  #isInherited({ site, question: { symbol }, hasDescribedHolder }: UnknownValue, base: RegExp): boolean {
    const isOwn = codeIn(this.linker.shapesOf(site.receiver)).length > 0;
    return isOwn && !hasDescribedHolder && base.test(symbol.slice(0, symbol.lastIndexOf(".")));
  }

  /** The object that the call fills, as in `c.Bind(&order)`, if it is named so. */
  filledBy({ name, positional }: Site): Value | undefined {
    const { graph } = this.linker;
    const object = graph.original(positional.at(-1) ?? NONE);
    const isEmpty = graph.isBareDeclaration(object) || [Op.New, Op.Object].includes(graph.op(object));
    return isEmpty && FILLS_ITS_ARGUMENT.test(name) ? object : undefined;
  }

  /** Those of the calls and properties whose names leave it possible that they read a request or an archive. */
  namedAsReads(values: readonly Value[]): Value[] {
    const { graph } = this.linker;
    const isNamedSo = remembered((name: string) =>
      [PART_OF_A_REQUEST, FILLS_ITS_ARGUMENT, PART_OF_AN_ENTRY].some((pattern) => pattern.test(name)),
    );
    const callees = new Set(this.linker.callValues.map((call) => graph.input(call, 0)));
    const nameOf = (value: Value) => graph.text(graph.op(value) === Op.Field ? value : graph.input(value, 0));
    return values.filter((value) => isNamedSo(nameOf(value)) && !callees.has(value));
  }

  havingSigns(reads: readonly UnknownValue[]): UnknownValue[] {
    return reads.filter((read) => this.#signOf(read));
  }

  #signOf(read: UnknownValue): Sign | undefined {
    const { site } = read;
    if (PART_OF_AN_ENTRY.test(site.name) && !site.args.length && this.#isOfArchive(read)) return "archive";
    const isByKey = this.linker.graph.op(site.args[0] ?? NONE) === Op.Text && !HOLDS_STATE.test(site.name);
    if (isByKey && GETS_INPUT.test(site.name) && this.#isInherited(read, TYPE_OF_HANDLERS)) return "request";
    const isPart = PART_OF_A_REQUEST.test(site.name) || this.filledBy(site) || (isByKey && this.#isNamedRequest(site));
    return (isPart && this.#readsRequest(read)) || this.#isOnImportedPart(read) ? "request" : undefined;
  }

  /** Takes it for a source, if it is read from a request, an archive's entry or the answer to a query. */
  withSign(read: Guessed<UnknownValue>): Guessed<UnknownValue> {
    const { site } = read;
    const isAnswer = () => site.isCall && !site.constructs && queryBehind(this.linker, site);
    const sign = this.#signOf(read) ?? (isAnswer() ? "query" : undefined);
    if (sign) return { ...read, guess: { ...read.guess, role: "source", sign } };
    // Any record may have a field that is named like a part of a request.
    const isAnyField = !site.isCall && !read.question.library && read.guess.role === "source";
    return isAnyField ? { ...read, guess: { ...read.guess, role: null } } : read;
  }
}
