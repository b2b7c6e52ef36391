import { concatenated, EMPTY, groupBy, rememberedWeakly, selected, unique } from "../../system/collections.js";
import type { LibrarySymbol } from "../models/library.js";
import type { Conditions } from "../models/schema.js";
import { FunctionSlot, NONE, Op, type Value } from "../summarise/summary.js";
import { CallsByName } from "./by-name.js";
import type { Contents } from "./contents.js";
import { PageNames } from "./page-names.js";
import type { Project } from "./project.js";
import { codeIn, functionsIn, type Shape, symbolsIn } from "./shape.js";
import { eventOf, hasEffect, isSubscript, Site } from "./site.js";

// A call whose receiver is unknown is joined to methods of its name, if they are this few.
const MAX_NAMESAKES = 3;
const MAX_SURE_TARGETS = 8;
const MAX_TARGETS = 100;
/** The member that models give for the methods which a library implements at run time. */
const ANY_ABSTRACT = "abstract";

/** Whether such rows leave open what a method of that name is. */
function onlyMarks(kind: string, rows: readonly Conditions[]): boolean {
  return kind === "sources" ? rows.every(({ when }) => when) : ["sinks", "renders", "variables"].includes(kind);
}

/** A name that only marks a sink, such as `execute`, may well be a method of the project too. */
const isBuiltIn = rememberedWeakly(({ isOfAnything, rows }: LibrarySymbol) =>
  Object.entries(rows).some(([kind, some]) => !isOfAnything || !onlyMarks(kind, some)),
);

/** Links each call to the functions and the models' symbols that it may be a call of. */
export class Callees {
  /** Until linking has ended, what a property is may still change. */
  isLinked = false;
  readonly #sites: (Site | undefined)[];
  readonly #byName: Map<string, Value[]>;
  readonly #extensions: Map<string, Value[]>;
  readonly #callsByName: CallsByName;
  readonly #pageNames?: PageNames;

  constructor(
    private readonly project: Project,
    contents: Contents,
  ) {
    const { graph, conventions } = project;
    this.#callsByName = new CallsByName(project, contents);
    if (conventions.hasPrototypes) this.#pageNames = new PageNames(project);
    this.#sites = new Array(graph.size);
    const isHolder = (value: Value) => (conventions.composesTypes ? graph.op(value) === Op.Class : value !== NONE);
    const methods = [...graph.functions.keys()].filter((fn) => isHolder(graph.input(fn, FunctionSlot.Holder)));
    this.#byName = groupBy(methods, (fn) => graph.text(fn));
    const extensions = methods.filter((fn) => graph.functionAt(fn).isExtension);
    this.#extensions = groupBy(extensions, (fn) => graph.text(fn));
  }

  forget(first: Value, end: Value): void {
    this.#sites.fill(undefined, first, end);
  }

  siteOf(value: Value): Site {
    const op = this.project.graph.op(value);
    const isCall = op === Op.Call || op === Op.New;
    if (!isCall && !this.isLinked) return this.#ofProperty(value);
    this.#sites[value] ??= isCall ? this.#ofCall(value) : this.#ofProperty(value);
    return this.#sites[value];
  }

  #ofProperty(value: Value): Site {
    const { graph } = this.project;
    const op = graph.op(value);
    const object = op === Op.Field || op === Op.Store ? graph.input(value, 0) : NONE;
    const symbols = op === Op.Store ? this.#symbolsAssigned(value) : this.#symbolsRead(value);
    return new Site(graph, value, graph.text(value), object, symbols);
  }

  #symbolsAssigned(store: Value): readonly LibrarySymbol[] {
    const { project } = this;
    const name = project.graph.text(store);
    const own = symbolsIn(project.memberOf(project.shapesOf(project.graph.input(store, 0)), name));
    return own.some(({ hasRows, handlers }) => hasRows || handlers.length)
      ? own
      : project.library.memberOfAnything(name);
  }

  #symbolsRead(value: Value): readonly LibrarySymbol[] {
    const { project } = this;
    const { graph } = project;
    const name = graph.text(value);
    const symbols = symbolsIn(project.shapesOf(value));
    if (!symbols.length) return [];
    if (project.writesSeenBy(value).some((write) => graph.op(write) !== Op.Update))
      return symbols.filter(({ rows }) => rows.sources?.some(({ fields }) => fields));
    // An element has the symbols of its collection, whose rows are not about it.
    if (isSubscript(graph, value)) {
      const collection = project.shapesOf(graph.input(value, 0));
      return symbols.filter((symbol) => !collection.includes(symbol));
    }
    // A type has the name of its constructor, whose rows say nothing of a value of that type.
    const isConstructor = (symbol: LibrarySymbol) =>
      /(?:^|\.)[A-Z]\w*$/.test(symbol.name) && !symbol.rows.sources && !symbol.name.endsWith(name);
    return symbols.filter((symbol) => !isConstructor(symbol));
  }

  // Every call in the project is tested with these, in every round, so they are made once.
  readonly #isNoGetter = (fn: Value) => !this.project.graph.functionAt(fn).isGetter;
  readonly #isAbstract = (fn: Value) => this.project.graph.functionAt(fn).isAbstract;
  readonly #isConcrete = (fn: Value) => !this.#isAbstract(fn);
  readonly #isClass = (value: Value) => this.project.graph.op(value) === Op.Class;

  #functionsIn(shapes: readonly Shape[]): readonly Value[] {
    return selected(functionsIn(this.project.graph, shapes), this.#isNoGetter);
  }

  /** What neither the file nor a model describes may be another script's. */
  #shapesOfCallee(callee: Value): readonly Shape[] {
    const shapes = this.project.shapesOf(callee);
    if (!this.#pageNames || shapes.some((shape) => typeof shape === "number" || !shape.isOfAnything)) return shapes;
    // A template runs on the server, where a page's scripts do not.
    if (this.project.graph.fileOf(callee).summary.engine) return shapes;
    const shared = this.#pageNames.shapesOf(callee);
    return shared.length ? shared : shapes;
  }

  #ofCall(call: Value): Site {
    const { project } = this;
    const { graph, conventions } = project;
    let callee = graph.input(call, 0);
    const method = graph.op(callee) === Op.Field ? graph.text(callee) : "";
    const isIndirect = conventions.hasPrototypes && (method === "call" || method === "apply");
    if (isIndirect) callee = graph.input(callee, 0);

    const named = graph.original(callee);
    const isMember = graph.op(callee) === Op.Field || graph.op(callee) === Op.Global;
    const base = isMember ? graph.input(callee, 0) : NONE;
    const object = graph.op(base) === Op.Super ? graph.input(base, 0) : base;
    const name = graph.text(graph.op(named) === Op.Logical ? graph.input(named, 1) : named);
    const shapes = this.#shapesOfCallee(callee);
    const classes = selected(codeIn(shapes), this.#isClass);
    const isInstance = conventions.callMethod && !/^(?:_?[A-Z]|cls$)/.test(graph.op(named) === Op.Call ? "" : name);
    const callable = isInstance
      ? this.#functionsIn(project.memberOf(classes, conventions.callMethod as string))
      : EMPTY;
    const isOfEngine = graph.op(base) === Op.Import && graph.fileOf(call).summary.engine;
    const helpers = (isOfEngine && project.helpers.get(name)) || EMPTY;
    const functions = concatenated(concatenated(this.#functionsIn(shapes), callable), helpers);
    const own = this.#symbolsOfCode(classes, functions);
    const isShared = shapes.length > 0 && shapes !== project.shapesOf(callee);
    let symbols = isShared ? EMPTY : this.#aboutCall(this.#symbolsCalled(call, callee), name, functions);
    if (functions.length && functions.every(this.#isAbstract))
      symbols = concatenated(symbols, symbolsIn(project.memberOf(project.shapesOf(object), ANY_ABSTRACT)));
    symbols = concatenated(symbols, own);
    const receiver = callable.length ? callee : object;
    const site = new Site(graph, call, name, receiver, symbols.length > 1 ? unique(symbols) : symbols);
    if (isIndirect) site.binding = method === "call" ? "unbound" : "applied";

    if (conventions.composesTypes && graph.op(call) === Op.Call && classes.some((owner) => shapes.includes(owner))) {
      site.convertsTo = classes;
      return site;
    }
    const isClassCall =
      conventions.callsClasses && !functions.length && (classes.length > 0 || /^_?[A-Z][A-Za-z\d]*$/.test(name));
    site.constructs = graph.op(call) === Op.New || Boolean(isClassCall);
    if (site.constructs) this.#linkConstructors(site, [...classes, ...(conventions.hasPrototypes ? functions : [])]);
    else this.#linkFunctions(site, functions, graph.op(callee) === Op.Field);
    if (hasEffect(site, "emit")) this.#linkListeners(site);
    return site;
  }

  /** A model may describe the scanned code's own classes and functions. */
  #symbolsOfCode(classes: readonly Value[], functions: readonly Value[]): readonly LibrarySymbol[] {
    const { names } = this.project;
    let symbols: readonly LibrarySymbol[] = EMPTY;
    for (const owner of classes) symbols = concatenated(symbols, names.symbolsOf(owner));
    for (let at = 0; at < Math.min(functions.length, MAX_SURE_TARGETS); at++)
      symbols = concatenated(symbols, names.symbolsOf(functions[at]));
    return symbols;
  }

  #aboutCall(symbols: readonly LibrarySymbol[], name: string, functions: readonly Value[]): readonly LibrarySymbol[] {
    if (!symbols.length) return symbols;
    const { conventions } = this.project;
    // A method may share its name with a field, whose type is then among its shapes.
    const keepsBoth = conventions.types || conventions.sharesGlobals;
    // What was read from a global variable has its symbol, whose rows are not about a call.
    const isVariable = (symbol: LibrarySymbol) => conventions.sharesGlobals && /^\$\w+$/.test(symbol.name);
    return selected(
      symbols,
      (symbol) => !isVariable(symbol) && (!functions.length || !keepsBoth || symbol.name.endsWith(name)),
    );
  }

  #symbolsCalled(call: Value, callee: Value): readonly LibrarySymbol[] {
    const { project } = this;
    const { graph, library, conventions } = project;
    if (graph.op(callee) === Op.New) return [];
    const self = graph.input(callee, 0);
    const isBareCall =
      conventions.types && graph.op(call) === Op.Call && graph.op(callee) === Op.Global && self !== NONE;
    if (!isBareCall) return this.#forMissingMethod(callee) ?? symbolsIn(project.shapesOf(callee));
    // It is inherited or imported. It is not just any type or member of that name.
    const name = graph.text(callee);
    const imported = graph.fileOf(call).summary.wildcards.flatMap((wildcard) => library.memberOf(wildcard, name));
    const inherited = symbolsIn(project.inheritedMember(project.shapesOf(self), name));
    return inherited.length || codeIn(project.shapesOf(callee)).length ? inherited : imported;
  }

  #forMissingMethod(callee: Value): readonly LibrarySymbol[] | undefined {
    const { project } = this;
    const { graph, conventions } = project;
    if (!conventions.missingMethod || graph.op(callee) !== Op.Field) return undefined;
    const receivers = project.shapesOf(graph.input(callee, 0));
    if (project.memberOf(receivers, graph.text(callee)).length) return undefined;
    const symbols = symbolsIn(project.memberOf(receivers, conventions.missingMethod));
    return symbols.length ? symbols : undefined;
  }

  #linkConstructors(site: Site, classes: readonly Value[]): void {
    const { graph, conventions } = this.project;
    site.classes = classes;
    const constructorsOf = (owner: Value) =>
      graph.op(owner) === Op.Function
        ? [owner]
        : this.#functionsIn(this.project.memberOf([owner], conventions.constructorName));
    site.targets = classes.flatMap((owner) => this.#fitting(site, constructorsOf(owner), true));
  }

  #linkFunctions(site: Site, found: readonly Value[], isMethodCall: boolean): void {
    const { project } = this;
    const { conventions } = project;
    const receivers = project.shapesOf(site.receiver);
    let targets = this.#fitting(
      site,
      found,
      site.name === conventions.constructorName || receivers.every((shape) => typeof shape !== "number" || shape > 0),
    );
    // Any method of a lambda is the lambda.
    if (conventions.types && isMethodCall) targets = concatenated(targets, this.#functionsIn(receivers));
    if (!targets.length && isMethodCall && !site.symbols.some(isBuiltIn)) targets = this.#byNameAlone(site, receivers);

    const concrete = selected(targets, this.#isConcrete);
    site.targets = concrete.length > MAX_TARGETS ? concrete.slice(0, MAX_TARGETS) : concrete;
    site.isGuess ||= site.targets.length > MAX_SURE_TARGETS;
    if (conventions.callsClasses && targets.length && this.#givesSelfToClass(site)) site.binding = "unbound";
    // An abstract method still has a type to return.
    if (!site.targets.length) site.declarations = targets;
    this.#callsByName.link(site, targets);
  }

  /** As in `Base.save(self)`. */
  #givesSelfToClass(site: Site): boolean {
    const { graph } = this.project;
    const first = graph.original(site.args[0] ?? NONE);
    const isGivenSelf = graph.op(first) === Op.Parameter && graph.positionOf(first) < 0;
    return isGivenSelf && /^_?[A-Z]/.test(graph.text(graph.original(site.receiver)));
  }

  #linkListeners(site: Site): void {
    const { graph, calls } = this.project;
    const listeners = calls.listeners.get(eventOf(graph, site) ?? "") ?? [];
    if (!listeners.length) return;
    const emitter = codeIn(this.project.shapesOf(site.receiver));
    const isOnEmitter = ({ receiver }: Site) =>
      graph.original(receiver) === graph.original(site.receiver) ||
      codeIn(this.project.shapesOf(receiver)).some((owner) => emitter.includes(owner));
    const own = listeners.filter(isOnEmitter);
    site.isGuess = !own.length;
    site.targets = (own.length ? own : listeners.slice(0, MAX_NAMESAKES)).flatMap(({ args }) =>
      this.#functionsIn(this.project.shapesOf(args[1] ?? NONE)),
    );
    // The event's name comes before the listener's arguments.
    site.binding = "unbound";
  }

  #byNameAlone(site: Site, receivers: readonly Shape[]): readonly Value[] {
    const namesakes = this.#byName.get(site.name);
    if (!namesakes) return EMPTY;
    const extensions = this.#extensions.get(site.name) ?? EMPTY;
    if (extensions.length) {
      site.binding = "extension";
      return this.#fitting(site, extensions, false);
    }
    if (receivers.length || namesakes.length > MAX_NAMESAKES) return [];
    site.isGuess = namesakes.length > 0;
    return this.#fitting(site, namesakes, false);
  }

  /** The overloads that take so many arguments. With `nearestOnly`, an override hides what it overrides. */
  #fitting(site: Site, functions: readonly Value[], nearestOnly: boolean): readonly Value[] {
    const { graph, conventions } = this.project;
    if (!conventions.types || (conventions.composesTypes && !site.isGuess)) return functions;
    const given = site.args.length;
    const fitting = functions.filter((fn) => {
      const { parameters } = graph.functionAt(fn);
      const needed = parameters.filter(({ isOptional, collects }) => !isOptional && !collects).length;
      return given >= needed && (given <= parameters.length || parameters.at(-1)?.collects);
    });
    const holderOf = (fn: Value) => graph.input(fn, FunctionSlot.Holder);
    return nearestOnly ? fitting.filter((fn) => holderOf(fn) === holderOf(fitting[0])) : fitting;
  }
}
