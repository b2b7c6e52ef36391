import { FunctionSlot, NONE, Op, type Value } from "../summarise/summary.js";
import type { Contents } from "./contents.js";
import type { LinkedFile } from "./graph.js";
import type { Project } from "./project.js";
import { type Site, WHOLE } from "./site.js";

const MAX_OBJECTS = 60;
const MAX_CALLERS = 6;
const MAX_CALL_DEPTH = 3;

/** One way in which an object, such as a parser, may have been made and set up. */
export interface Setup {
  /** The values that made it, and the calls and assignments that it or its factory went through. */
  steps: Value[];
  /** The library's call that it began with. None where it comes from outside the scan. */
  maker: Value;
  /** Whether code outside the scan made it or was handed it, and so may have set it up. */
  isPartlyUnseen: boolean;
}

/** What one walk has found, with the parameters at which it stopped. */
interface Walk extends Setup {
  parameters: Value[];
}

/**
 * Finds all that the scanned code does to an object and to the factory that it came from, through helpers, fields and
 * callers. Order and branches play no part, since such settings are as a rule made inside a `try`.
 */
export class Setups {
  /** By file and object, the calls and assignments that have it as their receiver or as an argument. */
  readonly #uses = new Map<LinkedFile, Map<Value, Site[]>>();
  readonly #known = new Map<Value, Setup[]>();

  constructor(
    private readonly project: Project,
    private readonly contents: Contents,
  ) {}

  forget(): void {
    this.#uses.clear();
    this.#known.clear();
  }

  /** One for each caller that hands the object in. */
  of(object: Value): Setup[] {
    const setups = this.#known.get(object) ?? this.#throughCallers(object, 0);
    this.#known.set(object, setups);
    return setups;
  }

  #throughCallers(object: Value, depth: number): Setup[] {
    const { graph, calls } = this.project;
    const { parameters, ...own } = this.#walk(object);
    if (!parameters.length) return [own];
    const given = parameters.flatMap((parameter) =>
      (calls.callers.get(graph.ownerOf(parameter)) ?? []).flatMap((site) => site.argumentsFor(parameter, WHOLE)),
    );
    if (!given.length || depth >= MAX_CALL_DEPTH) return [{ ...own, isPartlyUnseen: true }];
    return given
      .slice(0, MAX_CALLERS)
      .flatMap(({ value }) => this.#throughCallers(value, depth + 1))
      .map(({ steps, maker, isPartlyUnseen }) => ({
        steps: [...steps, ...own.steps],
        maker: maker || own.maker,
        isPartlyUnseen: isPartlyUnseen || own.isPartlyUnseen,
      }));
  }

  #usesIn(file: LinkedFile): Map<Value, Site[]> {
    const { graph } = this.project;
    const known = this.#uses.get(file);
    if (known) return known;
    const uses = new Map<Value, Site[]>();
    for (let value = file.first; value < file.first + file.summary.table.ops.length; value++) {
      if (![Op.Call, Op.New, Op.Store].includes(graph.op(value))) continue;
      const site = this.project.siteOf(value);
      for (const object of [site.receiver, ...site.args].flatMap((one) => this.#objectsIn(one))) {
        if (uses.has(object)) uses.get(object)?.push(site);
        else uses.set(object, [site]);
      }
    }
    this.#uses.set(file, uses);
    return uses;
  }

  #objectsIn(value: Value): Value[] {
    const { graph } = this.project;
    return this.contents.definitionsOf(value).filter((one) => one !== NONE && graph.text(one) !== "null");
  }

  #walk(start: Value): Walk {
    const { graph } = this.project;
    const walk: Walk = { steps: [], maker: NONE, isPartlyUnseen: false, parameters: [] };
    const objects = new Set<Value>();
    const files = new Set<LinkedFile>();
    /** The calls of helpers that the walk has gone into. */
    const entered = new Map<Value, Site>();
    const add = (value: Value) => {
      if (value !== NONE) files.add(graph.fileOf(value));
      for (const object of this.#objectsIn(value)) objects.add(object);
    };

    add(start);
    for (const object of objects) {
      if (objects.size > MAX_OBJECTS) return { ...walk, isPartlyUnseen: true };
      for (const earlier of this.#madeFrom(object, walk, entered)) add(earlier);
      files.add(graph.fileOf(object));
      for (const site of [...files].flatMap((file) => this.#usesIn(file).get(object) ?? []))
        for (const alias of this.#used(object, site, walk, entered)) add(alias);
    }
    return { ...walk, steps: [...new Set(walk.steps)].sort((a, b) => a - b) };
  }

  /** One step back, to what a helper returns or is given, or to the factory. */
  #madeFrom(object: Value, walk: Walk, entered: Map<Value, Site>): Value[] {
    const { graph } = this.project;
    if (graph.op(object) === Op.Parameter && graph.positionOf(object) >= 0) {
      const call = entered.get(graph.ownerOf(object));
      if (!call) walk.parameters.push(object);
      return call?.argumentsFor(object, WHOLE).map(({ value }) => value) ?? [];
    }
    const site = this.project.siteOf(object);
    if (site.targets.length && !site.constructs) {
      for (const fn of site.targets) entered.set(fn, site);
      return site.targets.map((fn) => graph.input(fn, FunctionSlot.Result));
    }
    walk.steps.push(object);
    if (!site.isCall) {
      walk.isPartlyUnseen ||= !this.contents.isFixed(object) && graph.op(object) !== Op.Object;
      return [];
    }
    // A holder, such as a pool, is given a function that makes what it holds.
    const suppliers = site.args.filter((arg) => graph.functions.has(graph.original(arg)));
    if (suppliers.length) return suppliers.map((fn) => graph.input(graph.original(fn), FunctionSlot.Result));
    const isOnObject =
      !site.constructs && graph.op(graph.input(object, 0)) === Op.Field && !this.contents.isNamespace(site.receiver);
    if (isOnObject) return [site.receiver];
    if (site.symbols.some(({ isOfAnything }) => !isOfAnything)) walk.maker ||= object;
    else walk.isPartlyUnseen = true;
    return [];
  }

  /** Records a use, and gives the other names that it makes for the object. */
  #used(object: Value, site: Site, walk: Walk, entered: Map<Value, Site>): Value[] {
    const { graph } = this.project;
    const isIt = (value: Value) => this.#objectsIn(value).includes(object);
    if (isIt(site.receiver)) {
      walk.steps.push(site.value);
      return [];
    }
    if (site.constructs || site.hasRows) return [];
    walk.steps.push(site.value);
    walk.isPartlyUnseen ||= !site.targets.length;
    for (const fn of site.targets) entered.set(fn, site);
    return site.targets
      .flatMap((fn) => graph.parametersOf(fn))
      .filter((parameter) => site.argumentsFor(parameter, WHOLE).some(({ value }) => isIt(value)));
  }
}
