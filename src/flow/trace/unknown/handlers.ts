import type { Linker } from "../../link/linker.js";
import { holdsSources } from "../../link/shape.js";
import type { Site } from "../../link/site.js";
import type { EntryPointRow } from "../../models/schema.js";
import { ClassSlot, FunctionSlot, NONE, Op, ParameterSlot, type Value } from "../../summarise/summary.js";
import { hasDescribedHolder, isListedAsHarmless, questionAbout } from "./calls.js";
import type { Guessed, RoleQuestion } from "./guesses.js";
import { ANY_RECEIVER, type LibraryName, type LibraryNames } from "./library-names.js";
import { REQUEST } from "./source-signs.js";

// The functions that some framework may call, of which no model knows.

/** The selector by which a model's row would pick the function. */
export type Selector = "annotated" | "classAnnotated" | "parameterAnnotated" | "passedTo" | "extends" | "named";

export interface UnknownHandler {
  question: RoleQuestion;
  fn: Value;
  selector: Selector;
  /** The parameters that would hold outside data. */
  inputs: Value[];
  /** How far the code itself shows a handler: `plainly` with a route or a request, `likely` by its names. */
  looksLikeOne: "plainly" | "likely" | "hardly";
  /** Whether it is a blind spot only if what it is given gets to a sink. */
  needsSink?: boolean;
}

const ROUTE = /^(?:[A-Z]{3,7} )?\^?\/(?:$|[\w<{:*(])/;
const HTTP_METHOD = /^(?:do_?|on_?|http)?(?:get|post|put|patch|delete)$/i;
const REGISTERS =
  /^use$|rout(?:e|ing)|mapping|handle|endpoint|serve|listen|subscri|consum|rpc|webhook|request|message|resolver|controller/i;
const HANDLES_REQUESTS = /(?:Controller|Handler|Servlet|Resource|Endpoint|View(?:Set)?|Action|Hub|Servicer)(?:Base)?$/;

/** Such a row leaves open what the function is given. */
function isOnlyOfResult({ returns, inputs, types }: EntryPointRow): boolean {
  return Boolean(returns) && !inputs && !types;
}

function lastNameIn(symbol: string): string {
  return symbol.slice(symbol.search(/[^./]*$/));
}

/** Takes it for a handler, if it has a route or a request. */
export function withRouteSign(handler: Guessed<UnknownHandler>): Guessed<UnknownHandler> {
  const { guess, looksLikeOne } = handler;
  if (looksLikeOne !== "plainly" || guess.role === "source") return handler;
  return { ...handler, guess: { ...guess, role: "source", sign: "route" } };
}

export class UnknownHandlers {
  /** Where no entry point is known, the look of a handler is enough, though no library can be named. */
  readonly knowsNone: boolean;
  /** The calls that are given a function in an object, as in `route({ path, handler })`. */
  readonly #inOptions = new Map<Value, Site[]>();

  constructor(
    private readonly linker: Linker,
    private readonly names: LibraryNames,
  ) {
    const { graph } = linker;
    this.knowsNone = ![...graph.functions.keys()].some((fn) => this.#isKnown(fn));
    for (const call of linker.callValues) {
      const site = linker.siteOf(call);
      const entries = site.targets.length ? [] : this.#optionsOf(site);
      if (entries.some((entry) => this.#isRouteText(entry)))
        for (const fn of entries.flatMap((entry) => linker.functionsGiven(entry))) this.#inOptions.set(fn, [site]);
    }
  }

  #optionsOf({ args }: Site): Value[] {
    const { graph } = this.linker;
    return args.flatMap((arg) => (graph.op(arg) === Op.Object ? graph.inputs(arg) : []));
  }

  #isKnown(fn: Value): boolean {
    const { linker } = this;
    const takesRequest = (parameter: Value) => holdsSources(linker.shapesOf(parameter));
    return linker.entryRowsOf(fn).length > 0 || linker.graph.parametersOf(fn).some(takesRequest);
  }

  #isRouteText(given: Value): boolean {
    const { graph } = this.linker;
    const value = graph.op(given) === Op.Named ? graph.input(given, 0) : given;
    return graph.op(value) === Op.Text && ROUTE.test(graph.text(value));
  }

  #takesRequest(fn: Value): boolean {
    const { graph } = this.linker;
    return graph.parametersOf(fn).some((parameter) => REQUEST.test(graph.text(parameter)));
  }

  #isUnknown(site: Site, name: LibraryName): boolean {
    const { linker } = this;
    const isKnown = isListedAsHarmless(linker, name) || site.symbols.some(({ isOfAnything }) => !isOfAnything);
    return !isKnown && !hasDescribedHolder(linker, site, name);
  }

  /** `site` is an annotation, or a call that is given the function. */
  #markedBy(site: Site, fn: Value, selector: Selector, inputs: Value[]): UnknownHandler[] {
    const { linker } = this;
    const hasRoute = [...site.args, ...this.#optionsOf(site)].some((arg) => this.#isRouteText(arg));
    // A lone slash may as well be a key or a separator.
    const isSlash = linker.graph.text(site.args[0] ?? NONE) === "/" && !HTTP_METHOD.test(site.name);
    const isUnnamed = hasRoute && !isSlash && this.knowsNone && !site.targets.length && site.receiver !== NONE;
    const unnamed = isUnnamed ? { symbol: `${ANY_RECEIVER}.${site.name}`, library: "" } : undefined;
    const name = this.names.ofSite(site) ?? unnamed;
    const lacksInputs = hasRoute && selector === "annotated" && linker.entryRowsOf(fn).length > 0;
    if (!name || !(this.#isUnknown(site, name) || (lacksInputs && !isListedAsHarmless(linker, name)))) return [];
    const word = lastNameIn(name.symbol);
    const isCallback = selector === "passedTo";
    const isLikely = REGISTERS.test(word) || (isCallback ? this.#takesRequest(fn) : HTTP_METHOD.test(word));
    // Most functions that are handed to a library are callbacks of the program's own work.
    const mayBeHandler =
      isLikely || (this.knowsNone && !linker.graph.functionAt(fn).isNested && !site.args.includes(fn));
    if (isCallback && !hasRoute && !(mayBeHandler && inputs.length)) return [];
    const looksLikeOne = hasRoute ? "plainly" : isLikely ? "likely" : "hardly";
    return [{ question: questionAbout(linker, site, name, "marker"), fn, selector, inputs, looksLikeOne }];
  }

  #annotatedBy(list: Value, fn: Value, selector: Selector, inputs: Value[]): UnknownHandler[] {
    const { linker } = this;
    return linker.graph.inputs(list).flatMap((one) => this.#markedBy(linker.siteOf(one), fn, selector, inputs));
  }

  #byClass(owner: Value, fn: Value, inputs: Value[]): UnknownHandler[] {
    const { graph, library } = this.linker;
    const marked = this.#annotatedBy(graph.input(owner, ClassSlot.Annotations), fn, "classAnnotated", inputs);
    const found = marked.filter(({ looksLikeOne }) => looksLikeOne !== "hardly");
    const base = this.names.baseOf(owner);
    if (!base || library.isHarmless(base.symbol) || library.find(base.symbol).length) return found;
    const isNamedSo = [base.symbol, graph.text(owner)].some((name) => HANDLES_REQUESTS.test(name));
    if (!isNamedSo && !this.#takesRequest(fn)) return found;
    const looksLikeOne =
      isNamedSo && (HTTP_METHOD.test(graph.text(fn)) || this.#takesRequest(fn)) ? "plainly" : "likely";
    return [...found, { question: { kind: "marker", ...base }, fn, selector: "extends", inputs, looksLikeOne }];
  }

  #of(fn: Value): UnknownHandler[] {
    const { graph, calls, conventions } = this.linker;
    const { name, isPublic, isNested } = graph.functionAt(fn);
    const inputs = graph.parametersOf(fn);
    const holder = graph.input(fn, FunctionSlot.Holder);
    const isUncalled = !calls.callers.has(fn) && name !== conventions.constructorName;
    const registrations = [...(calls.passedTo.get(fn) ?? []), ...(this.#inOptions.get(fn) ?? [])];
    const found = [
      ...this.#annotatedBy(graph.input(fn, FunctionSlot.Annotations), fn, "annotated", inputs),
      ...inputs.flatMap((one) =>
        this.#annotatedBy(graph.input(one, ParameterSlot.Annotations), fn, "parameterAnnotated", [one]),
      ),
      ...registrations.flatMap((site) => this.#markedBy(site, fn, "passedTo", inputs)),
      ...(isPublic && isUncalled && graph.op(holder) === Op.Class ? this.#byClass(holder, fn, inputs) : []),
    ].filter(({ looksLikeOne }) => looksLikeOne !== "hardly" || (isUncalled && inputs.length));
    if (found.length || !this.knowsNone || !isUncalled || isNested || !name || !this.#takesRequest(fn)) return found;
    const question = { kind: "marker", symbol: name, library: "" } as const;
    return [{ question, fn, selector: "named", inputs, looksLikeOne: "plainly" }];
  }

  #asCallback(fn: Value, inputs: Value[]): UnknownHandler[] {
    const { linker } = this;
    return (linker.calls.passedTo.get(fn) ?? []).flatMap((site): UnknownHandler[] => {
      const name = linker.isModelled(site) ? undefined : this.names.ofSite(site);
      if (!name || !this.#isUnknown(site, name)) return [];
      const question = questionAbout(linker, site, name, "marker");
      return [{ question, fn, selector: "passedTo", inputs, looksLikeOne: "hardly", needsSink: true }];
    });
  }

  #asTakerOfRequests(fn: Value, parameters: Value[]): UnknownHandler[] {
    const { graph, calls } = this.linker;
    const inputs = parameters.filter((parameter) => REQUEST.test(graph.text(parameter)));
    const question = { kind: "marker", symbol: graph.text(fn), library: "" } as const;
    if (!inputs.length || !question.symbol || calls.callers.has(fn)) return [];
    return [{ question, fn, selector: "named", inputs, looksLikeOne: "plainly", needsSink: true }];
  }

  /** The functions that show less of a handler than `all` do, but have parameters among these values. */
  withInputsAmong(values: ReadonlySet<Value>, others: readonly UnknownHandler[]): UnknownHandler[] {
    const { graph } = this.linker;
    const found = new Set(others.map(({ fn }) => fn));
    return [...graph.functions.keys()].flatMap((fn) => {
      const inputs = graph.parametersOf(fn).filter((parameter) => values.has(parameter));
      if (!inputs.length || found.has(fn) || this.#isKnown(fn)) return [];
      const callbacks = this.#asCallback(fn, inputs);
      return callbacks.length ? callbacks : this.#asTakerOfRequests(fn, inputs);
    });
  }

  all(): UnknownHandler[] {
    const { linker } = this;
    const { graph } = linker;
    const isCandidate = (fn: Value) => !graph.fileOf(fn).summary.engine && linker.entryRowsOf(fn).every(isOnlyOfResult);
    return [...graph.functions.keys()].filter(isCandidate).flatMap((fn) => this.#of(fn));
  }
}
