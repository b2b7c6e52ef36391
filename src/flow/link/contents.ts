import { EMPTY, selected } from "../../system/collections.js";
import { THIS } from "../ir/code.js";
import { abridged } from "../summarise/builder.js";
import { NONE, Op, RECEIVER, type Value } from "../summarise/summary.js";
import type { Project } from "./project.js";
import { type Operand, type Site, WHOLE } from "./site.js";

/** Stands for a part of a text that is not a constant. */
export const HOLE = `\${}`;

const MAX_DEPTH = 24;
const MAX_DEFINITIONS = 4;

/** What the code itself says of a value: its text, its items, whether it is fixed. No caller is consulted. */
export class Contents {
  readonly #texts = new Map<Value, string>();
  readonly #fixed = new Map<Value, boolean>();

  constructor(private readonly project: Project) {}

  forget(): void {
    this.#texts.clear();
    this.#fixed.clear();
  }

  /** The values that a read of a field may give, or else the value itself. */
  #readFrom(value: Value): readonly Value[] {
    const { graph } = this.project;
    const op = graph.op(value);
    if (op === Op.Typed || op === Op.Named || op === Op.Spread) return [graph.input(value, 0)];
    if (op === Op.Logical) return graph.inputs(value);
    if (op !== Op.Field && op !== Op.Global) return [value];
    const writes = this.project.writesSeenBy(value);
    const given = writes.length ? this.#givenBy(writes) : EMPTY;
    return given.length ? given : [value];
  }

  /** A declaration without a value adds nothing to the assignments. */
  #givenBy(writes: readonly Value[]): readonly Value[] {
    const { graph, heap } = this.project;
    const written = writes.map((write) => heap.valueOf(write));
    return selected(written, (one) => !graph.isBareDeclaration(one));
  }

  /** What the value may be, past variables and past the project's own fields. */
  definitionsOf(start: Value): Value[] {
    const { graph } = this.project;
    const seen = new Set(graph.alternatives(start));
    const found: Value[] = [];
    for (const value of seen) {
      if (seen.size > MAX_DEPTH) return [NONE];
      const earlier = this.#readFrom(value);
      if (earlier[0] === value) found.push(value);
      else for (const one of earlier) for (const alternative of graph.alternatives(one)) seen.add(alternative);
    }
    return found;
  }

  /** The value, or for a parameter what its callers pass, where they are few enough to ask. */
  throughCallers(start: Value): Value[] {
    const { graph, calls } = this.project;
    const values = new Set([start]);
    const found: Value[] = [];
    for (const value of values) {
      if (values.size > MAX_DEPTH) return [start];
      const parameter = graph.original(value);
      const isGiven = graph.op(parameter) === Op.Parameter && graph.positionOf(parameter) >= 0;
      const callers = isGiven ? (calls.callers.get(graph.ownerOf(parameter)) ?? []) : [];
      const given = callers.flatMap((site) => site.argumentsFor(parameter, WHOLE)).filter(({ path }) => !path.length);
      for (const operand of given) values.add(operand.value);
      if (!given.length) found.push(value);
    }
    return found.length ? found : [start];
  }

  /** The values at an access path, where they were written out. */
  valuesOf({ value, path }: Operand): Value[] {
    const { graph, heap } = this.project;
    const fieldOf = (object: Value, field: string) =>
      this.definitionsOf(object).flatMap((owner) =>
        graph.op(owner) === Op.Object ? heap.writesOf(owner, field).map((write) => heap.valueOf(write)) : [],
      );
    return path.reduce((values, field) => values.flatMap((one) => fieldOf(one, field)), [value]);
  }

  /** The string that the value always is, if there is one. */
  constantOf(value: Value): string | undefined {
    const text = this.textOf(value);
    const isOne = this.definitionsOf(value).length === 1;
    return isOne && !text.includes(HOLE) ? text : undefined;
  }

  /** The value as text, with `HOLE` for what is not known. Of several that it may be, the longest. */
  textOf(value: Value, depth = 0): string {
    let text = this.#texts.get(value);
    if (text !== undefined || depth > MAX_DEPTH) return text ?? HOLE;
    this.#texts.set(value, HOLE);
    text = abridged(this.#spell(value, (part) => this.textOf(part, depth + 1)));
    this.#texts.set(value, text);
    return text;
  }

  #spell(value: Value, textOf: (part: Value) => string): string {
    const { graph } = this.project;
    const longest = (values: readonly Value[]) => {
      const texts = values.slice(0, MAX_DEFINITIONS).map(textOf);
      const text = texts.reduce((a, b) => (b.length > a.length ? b : a), "");
      // One of several is no constant.
      const varies = values.length > MAX_DEFINITIONS || texts.some((other) => other.includes(HOLE));
      return varies && !text.includes(HOLE) ? text + HOLE : text;
    };
    switch (graph.op(value)) {
      case Op.Text:
        return graph.text(value);
      case Op.Literal:
        return graph.text(value) === "null" ? "" : graph.text(value);
      case Op.Concat:
      case Op.List:
        return graph
          .inputs(value)
          .map(textOf)
          .join(graph.op(value) === Op.List ? " " : "");
      case Op.Phi:
      case Op.Cell:
        return longest(graph.inputs(value));
      case Op.When:
      case Op.Annotated:
      case Op.Results:
        return textOf(graph.input(value, 0));
      case Op.Changed: {
        const site = this.project.siteOf(graph.input(value, 1));
        const added = graph.text(value) === RECEIVER && this.#appends(site) ? site.positional : [];
        return [graph.input(value, 0), ...added].map(textOf).join("");
      }
      case Op.Call:
      case Op.New:
        return this.#spellCall(this.project.siteOf(value), textOf);
      default: {
        const earlier = this.#readFrom(value);
        return earlier[0] === value ? HOLE : longest(earlier);
      }
    }
  }

  #appends(site: Site): boolean {
    const { project } = this;
    return (
      project.rowsOf(site, "propagators").some(({ to }) => to.includes(RECEIVER)) ||
      project.rowsOf(site, "containers").some(({ does }) => does === "add")
    );
  }

  #spellCall(site: Site, textOf: (part: Value) => string): string {
    const row = this.project.rowsOf(site, "propagators").find(({ to }) => to.includes("result"));
    if (!row || row.as.includes("part") || row.as.includes("folder")) return HOLE;
    const parts = this.partsOf(site, row.from).map(({ value }) => value);
    const text = parts.map(textOf).join("");
    return row.as.includes("joined") ? withHoles(text) : text || (site.constructs ? "" : HOLE);
  }

  /** The operands at these places that can hold data. A module or a type that a function is called on cannot. */
  partsOf(site: Site, places: readonly string[]): Operand[] {
    const operands = places.flatMap((place) => this.project.operandsAt(site, place));
    return operands.filter(({ value }) => value !== site.receiver || !this.isNamespace(value));
  }

  isNamespace(value: Value): boolean {
    const { graph } = this.project;
    const base = graph.original(value);
    const op = graph.op(base);
    if (op === Op.Import || op === Op.Class) return true;
    if (op !== Op.Global && (op !== Op.Field || !this.isNamespace(graph.input(base, 0)))) return false;
    const isData =
      this.project.rowsOf(this.project.siteOf(base), "sources").length || this.project.writesSeenBy(base).length;
    if (isData || graph.text(base) === `$${THIS}`) return false;
    return op === Op.Field || /^[A-Z]/.test(graph.text(base)) || this.project.library.find(graph.text(base)).length > 0;
  }

  /** The items of a list in order, where its making can be followed. */
  itemsOf(value: Value, depth = 0): Value[] | undefined {
    const { graph } = this.project;
    if (depth > 2 * MAX_DEPTH) return undefined;
    const itemsOf = (other: Value) => this.itemsOf(other, depth + 1);
    switch (graph.op(value)) {
      case Op.List:
        return graph.inputs(value);
      case Op.Typed:
      case Op.When:
        return itemsOf(graph.input(value, 0));
      case Op.Changed:
        return this.#itemsAfter(value, itemsOf(graph.input(value, 0)));
      case Op.Call:
      case Op.New: {
        const site = this.project.siteOf(value);
        return this.project.rowsOf(site, "containers").some(({ does }) => does === "list")
          ? site.positional
          : undefined;
      }
      default:
        return undefined;
    }
  }

  #itemsAfter(changed: Value, items: Value[] | undefined): Value[] | undefined {
    const { graph } = this.project;
    const site = this.project.siteOf(graph.input(changed, 1));
    const [row] = this.project.rowsOf(site, "containers");
    if (!items || !row || graph.text(changed) !== RECEIVER || site.positional.length !== 1) return undefined;
    const [given] = site.positional;
    if (row.does === "get") return items;
    if (row.does === "add" && /^(?:add|append|push)$/i.test(site.name)) return [...items, given];
    const isIndex = graph.op(given) === Op.Literal && /^\d+$/.test(graph.text(given));
    return row.does === "remove" && isIndex ? items.toSpliced(Number(graph.text(given)), 1) : undefined;
  }

  /** Whether the code alone settles what the value may be, as for a constant, a list of them or a setting. */
  isFixed(value: Value, depth = 0): boolean {
    let isFixed = this.#fixed.get(value);
    if (isFixed !== undefined || depth > MAX_DEPTH) return isFixed ?? false;
    this.#fixed.set(value, true);
    isFixed = this.definitionsOf(value).every((one) => this.#isFixedDefinition(one, depth));
    this.#fixed.set(value, isFixed);
    return isFixed;
  }

  #isFixedDefinition(value: Value, depth: number): boolean {
    const { graph } = this.project;
    const areFixed = (values: readonly Value[]) => values.every((one) => this.isFixed(one, depth + 1));
    switch (graph.op(value)) {
      case Op.Text:
      case Op.Literal:
      case Op.Pattern:
      case Op.Function:
      case Op.Class:
      case Op.Import:
        return true;
      case Op.Global:
        return /^[A-Z][A-Z\d_]+$/.test(graph.text(value)) || this.isNamespace(value);
      case Op.Field:
        return this.isNamespace(value) || areFixed([graph.input(value, 0)]);
      case Op.Concat:
      case Op.List:
      case Op.Object:
      case Op.Element:
        return areFixed(graph.inputs(value));
      case Op.Call:
      case Op.New: {
        const site = this.project.siteOf(value);
        const inputs = site.receiver === NONE ? site.args : [site.receiver, ...site.args];
        return !site.targets.length && !this.project.rowsOf(site, "sources").length && areFixed(inputs);
      }
      default:
        return false;
    }
  }
}

const PLACEHOLDER = /%(?:\(\w+\)|\d+\$)?[sdrvq]|\$?\{\w*(?:[!:][^{}]*)?\}/g;

/** A template for formatting, with `HOLE` for each of its placeholders. */
export function withHoles(template: string): string {
  return template.replace(PLACEHOLDER, () => HOLE);
}
