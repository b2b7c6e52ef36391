import { groupBy } from "../../system/collections.js";
import { ANY_KEY } from "../ir/code.js";
import type { Conditions } from "../models/schema.js";
import { FunctionSlot, NONE, Op, ParameterSlot, RECEIVER, type Value } from "../summarise/summary.js";
import type { Contents } from "./contents.js";
import type { LinkedFile } from "./graph.js";
import type { Project } from "./project.js";
import type { Setup, Setups } from "./setups.js";
import { codeIn, symbolsIn } from "./shape.js";
import { shapesOfOperands } from "./shapes-of-objects.js";
import type { Site } from "./site.js";

/** Before a place, it asks for all that was done to the object there. */
export const SETUP = "setup.";

const TYPE = "type.";
const MAX_DEPTH = 6;
const MAX_DEPTH_OF_CHANGES = 2;
const MAX_ALTERNATIVES = 4;
const MAX_ENTRIES = 12;
const MAX_CHANGES = 60;

const compiled = { "": new Map<string, RegExp>(), i: new Map<string, RegExp>() };

/** The regular expressions of models are few, and are tried often. */
export function matches(pattern: string, text: string, flags: "" | "i" = ""): boolean {
  if (!compiled[flags].has(pattern)) compiled[flags].set(pattern, new RegExp(pattern, flags));
  return (compiled[flags].get(pattern) as RegExp).test(text);
}

/** `when` needs some description of each of its places to match, and `unless` is met only if all of them do. */
export function conditionsHold({ when, unless }: Conditions, describe: (place: string) => string[]): boolean {
  const results = ([place, pattern]: [string, string]) => {
    const descriptions = describe(place);
    return (descriptions.length ? descriptions : [""]).map((text) => matches(pattern, text, "i"));
  };
  return (
    Object.entries(when ?? {}).every((entry) => results(entry).includes(true)) &&
    Object.entries(unless ?? {}).every((entry) => results(entry).includes(false))
  );
}

/** Writes values out as docs/models.md says, for the conditions of models to match. */
export class Descriptions {
  #imports?: Map<LinkedFile, Value[]>;

  constructor(
    private readonly project: Project,
    private readonly contents: Contents,
    private readonly setups: Setups,
  ) {}

  importsOf(value: Value): string {
    const { graph } = this.project;
    this.#imports ??= groupBy(graph.valuesOf(Op.Import), (one) => graph.fileOf(one));
    return (this.#imports.get(graph.fileOf(value)) ?? []).map((one) => graph.text(one)).join("\n");
  }

  atPlace(site: Site, place: string): string[] {
    if (place === "imports") return [this.importsOf(site.value)];
    if (place === "annotations") return [this.#annotationsAround(site.value)];
    if (place === "function") return [this.project.graph.text(this.project.graph.functionAround(site.value))];
    if (place === "filePath") return [this.project.graph.fileOf(site.value).path];
    if (place === "calls") return [this.#namesCalledBy(this.project.graph.functionAround(site.value))];
    if (place === "call") return [this.of(site.value)];
    if (place.startsWith(SETUP)) return this.setupsAt(site, place).map((setup) => this.ofSetup(setup));
    if (place.startsWith(TYPE)) {
      const shapes = shapesOfOperands(this.project, this.project.operandsAt(site, place.slice(TYPE.length)));
      return [
        symbolsIn(shapes)
          .map(({ name }) => name)
          .join("\n"),
      ];
    }
    if (place === "overrides") return this.contents.throughCallers(site.receiver).map((one) => this.#methodsOf(one));
    const values = this.project.operandsAt(site, place).flatMap((operand) => this.contents.valuesOf(operand));
    return values.flatMap((value) => this.#branchesOf(value)).flatMap((value) => this.#asGiven(value, place));
  }

  /** For a place such as `setup.receiver`. */
  setupsAt(site: Site, place: string): Setup[] {
    const operands = this.project.operandsAt(site, place.slice(SETUP.length));
    return operands.flatMap((operand) => this.contents.valuesOf(operand)).flatMap((value) => this.setups.of(value));
  }

  /** Each step on a line of its own. */
  ofSetup({ steps }: Setup): string {
    const { graph } = this.project;
    const describe = (step: Value) => {
      const site = this.project.siteOf(step);
      if (graph.op(step) === Op.Store) return `.${site.name} = ${this.asWritten(graph.input(step, 1))}`;
      return site.isCall ? `.${this.#callWithoutReceiver(site, MAX_DEPTH_OF_CHANGES)}` : this.asWritten(step);
    };
    return steps.map(describe).join("\n");
  }

  /** An object that a function is handed has been set up by its caller, and then by the function. */
  #asGiven(value: Value, place: string): string[] {
    const own = this.of(value);
    const given = place.startsWith(RECEIVER) ? this.contents.throughCallers(value) : [value];
    return given.map((one) => (one === value ? own : `${own} ${this.#changesTo(one, 0).join(" ")}`));
  }

  /** The methods that the scanned code gives an object, one a line, each with the names of what it calls. */
  #methodsOf(object: Value): string {
    const { graph, heap } = this.project;
    const members = codeIn(this.project.shapesOf(object)).flatMap((owner) => heap.ownWrites(owner, ANY_KEY));
    const methods = members.map((write) => heap.valueOf(write)).filter((value) => graph.functions.has(value));
    return methods.map((fn) => `${graph.text(fn)}: ${this.#namesCalledBy(fn)}`).join("\n");
  }

  #namesCalledBy(fn: Value): string {
    const { graph } = this.project;
    return graph
      .callsIn(fn)
      .map((call) => graph.text(graph.original(graph.input(call, 0))))
      .join(" ");
  }

  #annotationsAround(value: Value): string {
    const { graph } = this.project;
    const annotations = graph.inputs(graph.input(graph.functionAround(value), FunctionSlot.Annotations));
    return annotations.map((one) => this.asWritten(one)).join("\n");
  }

  #branchesOf(value: Value): Value[] {
    const { graph } = this.project;
    return graph.op(value) === Op.Phi ? graph.inputs(value).slice(0, MAX_ALTERNATIVES) : [value];
  }

  /** Without what has been done to the objects in it. */
  asWritten(value: Value): string {
    return this.of(value, MAX_DEPTH_OF_CHANGES + 1);
  }

  of(value: Value, depth = 0): string {
    if (depth > MAX_DEPTH) return "?";
    const definitions = this.contents.definitionsOf(value);
    const { graph } = this.project;
    // A variable that starts as null is described by what it becomes.
    const chosen = definitions.find((one) => graph.text(one) !== "null") ?? definitions[0] ?? NONE;
    return [this.#ofDefinition(chosen, depth), ...this.#changesTo(value, depth)].join(" ");
  }

  /** The calls and assignments that an object has been through, in any function where it is a field. */
  #changesTo(start: Value, depth: number): string[] {
    const { graph, heap } = this.project;
    const changes: string[] = [];
    const states = new Set([start]);
    for (const state of states) {
      if (states.size > MAX_CHANGES || depth > MAX_DEPTH_OF_CHANGES) break;
      const op = graph.op(state);
      if (op === Op.Store) changes.unshift(`.${graph.text(state)} = ${this.of(graph.input(state, 1), depth + 2)}`);
      if (op === Op.Changed && graph.text(state) === RECEIVER)
        changes.unshift(`.${this.#callWithoutReceiver(this.project.siteOf(graph.input(state, 1)), depth + 2)}`);
      // What is done on one branch, or in a function that may run later, may not have been done.
      if (op === Op.Phi || op === Op.Cell) states.add(this.#leastChanged(state));
      else if (op === Op.Field || op === Op.Global)
        for (const write of this.project.writesSeenBy(state)) states.add(heap.valueOf(write));
      else if ([Op.Store, Op.Update, Op.Changed, Op.When, Op.Typed, Op.Annotated].includes(op))
        states.add(graph.input(state, 0));
    }
    return changes;
  }

  #leastChanged(merge: Value): Value {
    const { graph } = this.project;
    return Math.min(
      ...graph
        .inputs(merge)
        .slice(0, MAX_CHANGES)
        .map((input) => (graph.op(input) === Op.When ? graph.input(input, 0) : input)),
    );
  }

  #typeOf(parameter: Value): string {
    const { graph, conventions } = this.project;
    const type = graph.text(graph.original(graph.input(parameter, ParameterSlot.Type)));
    return conventions.types && type ? ` as ${type.slice(type.lastIndexOf(".") + 1)}` : "";
  }

  #list(values: readonly Value[], depth: number): string {
    const { graph } = this.project;
    const entry = (value: Value) =>
      (graph.op(value) === Op.Named ? `${graph.text(value)}: ` : "") + this.of(value, depth + 1);
    return values.slice(0, MAX_ENTRIES).map(entry).join(", ");
  }

  #callWithoutReceiver(site: Site, depth: number): string {
    return `${site.name}(${this.#list(site.args, depth)})`;
  }

  #ofDefinition(value: Value, depth: number): string {
    const { graph } = this.project;
    switch (graph.op(value)) {
      case Op.Text:
      case Op.Concat:
        return `"${this.contents.textOf(value)}"`;
      case Op.Literal:
      case Op.Global:
      case Op.Import:
      case Op.Class:
        return graph.text(value);
      case Op.Parameter:
        return depth ? graph.text(value) : `?${this.#typeOf(value)}`;
      case Op.Pattern:
        return `/${graph.text(value).replace(/^\w*\//, "")}/`;
      case Op.Function:
        return "function";
      case Op.List:
        return `[${this.#list(graph.inputs(value), depth)}]`;
      case Op.Object:
        return `{${this.#list(graph.inputs(value), depth)}}`;
      case Op.Field:
        return `${this.of(graph.input(value, 0), depth + 1)}.${graph.text(value)}`;
      case Op.Call:
      case Op.New: {
        const site = this.project.siteOf(value);
        const isOnObject = graph.op(graph.input(value, 0)) === Op.Field;
        return (isOnObject ? `${this.of(site.receiver, depth + 1)}.` : "") + this.#callWithoutReceiver(site, depth);
      }
      default:
        return "?";
    }
  }
}
