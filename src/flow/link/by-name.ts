import { groupBy } from "../../system/collections.js";
import { NONE, Op, ParameterSlot, type Value } from "../summarise/summary.js";
import { type Contents, HOLE } from "./contents.js";
import type { Project } from "./project.js";
import type { Site } from "./site.js";

const MAY_BE_CONSTANT = new Set([Op.Text, Op.Concat, Op.Field, Op.Global, Op.Typed]);

function lastPartOf(name: string): string {
  return name.slice(name.lastIndexOf(".") + 1);
}

/** Links calls to the functions that a library finds by name: those with `calledAs`. */
export class CallsByName {
  readonly #byLastPart: Map<string, Value[]>;

  constructor(
    private readonly project: Project,
    private readonly contents: Contents,
  ) {
    const functions = [...project.graph.functions.keys()].filter((fn) => this.#nameOf(fn));
    this.#byLastPart = groupBy(functions, (fn) => lastPartOf(this.#nameOf(fn)));
  }

  #nameOf(fn: Value): string {
    return this.project.graph.functionAt(fn).calledAs ?? "";
  }

  /** `found` is all that the callee may be, abstract methods too. */
  link(site: Site, found: readonly Value[]): void {
    if (!this.#byLastPart.size) return;
    const { graph } = this.project;
    if (!site.targets.some((fn) => this.#nameOf(fn))) this.#linkByText(site);
    else {
      site.declarations = found.filter((fn) => graph.functionAt(fn).isAbstract);
      this.#nameArguments(site);
    }
  }

  /** What annotations such as `@Named("id")` call a parameter. */
  #aliasesOf(parameter: Value): string[] {
    const { graph } = this.project;
    const annotations = graph.inputs(graph.input(parameter, ParameterSlot.Annotations));
    const given = annotations.flatMap((annotation) => this.project.siteOf(annotation).args);
    return given.flatMap((value) => this.contents.constantOf(value) ?? []).filter((alias) => /^\w+$/.test(alias));
  }

  #nameArguments(site: Site): void {
    const { graph } = this.project;
    const parameters = site.declarations.length ? graph.parametersOf(site.declarations[0]) : [];
    const aliases = parameters.map((parameter) => this.#aliasesOf(parameter));
    site.argumentNames = parameters.map((parameter, at) => [
      String(at),
      ...(aliases[at].length ? aliases[at] : [graph.text(parameter)]),
    ]);
    if (site.positional.length === 1 && !aliases[0]?.length) site.soleArgument = site.positional[0];
  }

  /** A call whose first argument is such a function's name runs it, through whatever wrappers. */
  #linkByText(site: Site): void {
    const { graph } = this.project;
    const [first = NONE, second = NONE] = site.positional;
    if (!MAY_BE_CONSTANT.has(graph.op(first))) return;
    const text = this.contents.textOf(first);
    const namesakes = this.#byLastPart.get(lastPartOf(text)) ?? [];
    let named = namesakes.filter((fn) => this.#nameOf(fn) === text);
    // The last part is enough where the rest is computed, or the call is known to reach a database.
    const readsStore = site.symbols.some(({ rows }) => rows.sources?.some(({ trust }) => trust === "stored"));
    const isPart = text.startsWith(`${HOLE}.`) || (readsStore && !text.includes("."));
    if (!named.length && isPart && second !== NONE) {
      named = namesakes;
      site.isGuess ||= named.length > 1;
    }
    if (!named.length) return;
    site.targets = [...site.targets, ...named];
    site.soleArgument = second;
  }
}
