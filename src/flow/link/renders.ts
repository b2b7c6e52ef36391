import { groupBy, unique } from "../../system/collections.js";
import { givenName } from "../ir/code.js";
import type { Escapes } from "../models/vocabulary.js";
import { Op, type Value } from "../summarise/summary.js";
import type { LinkedFile } from "./graph.js";
import type { Linking } from "./linking.js";
import {
  assignedVariables,
  contextCallsOf,
  exposedBy,
  type Given,
  keysOf,
  type RenderCall,
  renderCallsAt,
  renderCallsOf,
  variablesAt,
  variablesByName,
} from "./render-calls.js";

/** A name that is given in more places than this means all sorts of things. */
const MAX_NAMESAKES = 24;
const MAX_GIVEN = 400;
const NOTHING: readonly Given[] = [];

interface Render extends Pick<RenderCall, "inherits" | "escapes"> {
  /** The file that renders or includes. */
  from: LinkedFile;
  /** By name, and under `undefined` the objects. */
  given: Map<string | undefined, Given[]>;
  isGuess: boolean;
}

function guessed(given: Given): Given {
  return { ...given, isGuess: true };
}

/** Which code renders each template, and so what its variables are given and whether its output is escaped. */
export class Renders {
  readonly #byTemplate = new Map<LinkedFile, Render[]>();
  readonly #included = new Map<LinkedFile, LinkedFile[]>();
  /** By name, the variables that are given to no known template. */
  #loose = new Map<string | undefined, Given[]>();
  #everywhere = new Map<string | undefined, Given[]>();
  readonly #settings = new Map<string, Escapes[]>();
  readonly #answers = new Map<LinkedFile, Map<string, readonly Given[]>>();
  readonly #escaping = new Map<LinkedFile, Escapes[]>();

  constructor(private readonly linker: Linking) {}

  /** Reads the calls as they are linked now. */
  find(): this {
    const { linker } = this;
    const { graph } = linker;
    const sites = linker.callValues.map((call) => linker.siteOf(call)).filter(({ hasRows }) => hasRows);
    const namesTemplate = (fn: Value) => linker.entryRowsOf(fn).some(({ returns }) => returns === "template");
    const calls = [
      ...sites.flatMap((site) => linker.rowsOf(site, "renders").flatMap((row) => renderCallsAt(linker, site, row))),
      ...[...graph.functions.keys()].filter(namesTemplate).flatMap((fn) => renderCallsOf(linker, fn)),
      ...[...graph.functions.keys()].flatMap((fn) =>
        linker.entryRowsOf(fn).flatMap((row) => (row.returns === "context" ? contextCallsOf(linker, fn, row) : [])),
      ),
    ];
    const variables = [
      ...sites.flatMap((site) => linker.rowsOf(site, "variables").flatMap((row) => variablesAt(linker, site, row))),
      ...linker.callValues.flatMap((call) => variablesByName(linker, linker.siteOf(call))),
      ...assignedVariables(linker),
      ...[...graph.functions.keys()].flatMap((fn) =>
        linker.entryRowsOf(fn).flatMap((row) => exposedBy(linker, fn, row)),
      ),
    ];
    this.#everywhere = groupBy(
      variables.filter(({ isEverywhere }) => isEverywhere),
      ({ name }) => name,
    );
    this.#join(
      calls,
      variables.filter(({ isEverywhere }) => !isEverywhere),
    );

    const assignments = graph
      .valuesOf(Op.Store)
      .filter((store) => linker.library.assignedSettings.has(graph.text(store)));
    for (const site of [...sites, ...assignments.map((store) => linker.siteOf(store))])
      for (const { engines, escapes } of linker.rowsOf(site, "escaping"))
        for (const engine of engines)
          this.#settings.set(engine, unique([...(this.#settings.get(engine) ?? []), escapes]));
    return this;
  }

  #join(calls: readonly RenderCall[], variables: readonly Given[]): void {
    const { graph, templateNames } = this.linker;
    // A callback on the line of a call does not hold it.
    const holderOf = (value: Value) =>
      graph.functionsAround(value).find((fn) => fn <= value && value <= graph.lastValueOf(fn)) ??
      graph.fileOf(value).module;
    const byHolder = groupBy(variables, ({ at }) => holderOf(at));
    const unclaimed = new Set(byHolder.keys());
    const loose: Given[] = [];
    for (const { at, through, names, given, inherits, escapes } of calls) {
      const from = graph.fileOf(at);
      const found = names.map((name) => templateNames.find(name, from, !inherits));
      if (!found.some(({ files }) => files.length)) {
        // An include passes every local, and few of them are meant for the other file.
        if (!inherits) for (const one of given) loose.push(one);
        continue;
      }
      const holders = byHolder.size && !inherits ? through.map(holderOf) : [];
      for (const holder of holders) unclaimed.delete(holder);
      const byName = groupBy([...given, ...holders.flatMap((one) => byHolder.get(one) ?? [])], ({ name }) => name);
      for (const { files, isGuess } of found)
        for (const file of files) this.#add(file, { from, given: byName, inherits, escapes, isGuess });
    }
    const apart = [...unclaimed].flatMap((holder) => byHolder.get(holder) ?? []);
    const withNames = [...loose, ...apart].flatMap((one) =>
      (one.name === undefined ? keysOf(this.linker, one.operand) : [one.name]).map((name) => ({ name, one })),
    );
    const groups = [...groupBy(withNames, ({ name }) => name)];
    this.#loose = new Map(
      groups.map(([name, some]) => [name, some.slice(0, MAX_NAMESAKES).map(({ one }) => guessed(one))]),
    );
  }

  #add(file: LinkedFile, render: Render): void {
    const renders = this.#byTemplate.get(file);
    if (renders) renders.push(render);
    else this.#byTemplate.set(file, [render]);
    if (!render.inherits) return;
    if (this.#included.has(render.from)) this.#included.get(render.from)?.push(file);
    else this.#included.set(render.from, [file]);
  }

  includedBy(file: LinkedFile): readonly LinkedFile[] {
    return this.#included.get(file) ?? [];
  }

  includersOf(file: LinkedFile): LinkedFile[] {
    return (this.#byTemplate.get(file) ?? []).filter(({ inherits }) => inherits).map(({ from }) => from);
  }

  /** The files that some code renders, includes or gives variables to. */
  get templates(): LinkedFile[] {
    if (this.#everywhere.size)
      return this.linker.graph.files.filter((file) => file.summary.engine || this.#byTemplate.has(file));
    return [...this.#byTemplate.keys()];
  }

  /** Whether code that is no template leads to the file. */
  isRendered(file: LinkedFile): boolean {
    return this.#leadingTo(file).some(({ from }) => !from.summary.engine);
  }

  /** The renders and includes that lead to the file, however far. */
  #leadingTo(file: LinkedFile): Render[] {
    const files = new Set([file]);
    for (const one of files) for (const { from } of this.#byTemplate.get(one) ?? []) files.add(from);
    return [...files].flatMap((one) => this.#byTemplate.get(one) ?? []);
  }

  /** What a free name may have been given. An object among them holds it as a field, if at all. */
  givenTo(global: Value, written = this.linker.graph.text(global)): readonly Given[] {
    const file = this.linker.graph.fileOf(global);
    const isVariable = file.summary.engine || (this.linker.conventions.filesAreTemplates && written.startsWith("$"));
    if (!isVariable) return NOTHING;
    const answers = this.#answers.get(file) ?? new Map<string, readonly Given[]>();
    this.#answers.set(file, answers);
    if (!answers.has(written)) answers.set(written, this.#search(file, givenName(written)));
    return answers.get(written) as readonly Given[];
  }

  #search(template: LinkedFile, name: string): readonly Given[] {
    const found = [...(this.#everywhere.get(name) ?? [])];
    // Each file that passes its variables on, with whether a guess leads from it to the template.
    const files = new Map([[template, false]]);
    for (const [file, isBehindGuess] of files)
      for (const render of this.#byTemplate.get(file) ?? []) {
        const isGuess = isBehindGuess || render.isGuess;
        const named = render.given.get(name) ?? [];
        for (const one of [...named, ...(render.given.get(undefined) ?? [])]) found.push(isGuess ? guessed(one) : one);
        if (render.inherits && !named.length && !files.has(render.from)) files.set(render.from, isGuess);
      }
    const isKnown = found.some((one) => one.name !== undefined);
    return [...found.slice(0, MAX_GIVEN), ...((!isKnown && this.#loose.get(name)) || [])];
  }

  /** What the calls that render the file say of its escaping, or else its engine's settings. Empty for the default. */
  escapingOf(file: LinkedFile): readonly Escapes[] {
    if (!this.#escaping.has(file)) {
      const stated = unique(this.#leadingTo(file).flatMap(({ escapes }) => escapes ?? []));
      this.#escaping.set(file, stated.length ? stated : (this.#settings.get(file.summary.engine ?? "") ?? []));
    }
    return this.#escaping.get(file) as Escapes[];
  }
}
