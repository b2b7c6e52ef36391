import type { ClassCode, Code, CodeOf, Entry, FileCode, FunctionCode, Parameter } from "../ir/code.js";
import type { Variable } from "../ir/scope.js";
import { abridged, GraphBuilder } from "./builder.js";
import { Calls, entryValue } from "./calls.js";
import { fold, foldText } from "./constants.js";
import {
  type Evaluation,
  evaluateBlock,
  evaluateIf,
  evaluateJump,
  evaluateLabelled,
  evaluateLogical,
  evaluateLoop,
  evaluateSwitch,
  evaluateTry,
} from "./control.js";
import { Cells, Frame } from "./frame.js";
import { Places } from "./places.js";
import {
  type ClassSummary,
  type FileSummary,
  FunctionSlot,
  type FunctionSummary,
  NONE,
  Op,
  ParameterSlot,
  type Value,
} from "./summary.js";

/** Walks a file's IR once, in the order in which it runs, and gives each expression a value. */
class Summariser implements Evaluation {
  readonly graph = new GraphBuilder();
  readonly module = this.graph.add(Op.Module, 1, []);
  readonly functions: FunctionSummary[] = [];
  readonly classes: ClassSummary[] = [];
  frame: Frame;
  readonly #cells = new Cells(this.graph);
  readonly #places: Places;
  readonly #calls: Calls;
  #enclosingClass = NONE;

  constructor({ scope, hasImplicitThis }: FileCode) {
    this.frame = new Frame(this.graph, this.#cells, scope, null);
    this.#places = new Places(this, hasImplicitThis);
    this.#calls = new Calls(this, this.#places);
  }

  evaluate(code: Code, isStatement = false): Value {
    const { graph } = this;
    const { line } = code;
    switch (code.kind) {
      case "unknown":
        return NONE;
      case "constant":
        return graph.constant(code.value);
      case "pattern":
        return graph.add(Op.Pattern, line, [], abridged(`${code.flags}/${code.source}`));
      case "name":
      case "member":
      case "index":
        return this.#places.read(code).value;
      case "global":
        return graph.add(Op.Global, line, [this.#optional(code.self)], code.name);
      case "super":
        return graph.add(Op.Super, line, [this.evaluate(code.self)]);
      case "import":
        return graph.add(Op.Import, line, [], code.module);
      case "exports":
        return this.module;
      case "element":
        return graph.add(Op.Element, line, [this.evaluate(code.object)]);
      case "call":
        return this.#calls.evaluate(code, isStatement);
      case "text":
        return this.#folded(Op.Concat, line, code.parts, "");
      case "operation":
        return this.#folded(Op.Operation, line, code.operands, code.operator);
      case "list":
        return this.#collection(Op.List, line, code.entries);
      case "object":
        return this.#collection(Op.Object, line, code.entries);
      case "results":
        return graph.add(
          Op.Results,
          line,
          code.entries.map(({ value }) => this.evaluate(value)),
        );
      case "function":
        return this.#function(code.code, NONE);
      case "class":
        return this.#class(code.code, line);
      case "typed":
        return this.#typed(code, "");
      case "assign":
        return this.#places.assign(code, (holder) => this.#assigned(code, holder));
      case "logical":
        return evaluateLogical(this, code, isStatement);
      case "block":
        return evaluateBlock(this, code, isStatement);
      case "if":
        return evaluateIf(this, code, isStatement);
      case "loop":
        return evaluateLoop(this, code);
      case "switch":
        return evaluateSwitch(this, code);
      case "labelled":
        return evaluateLabelled(this, code);
      case "try":
        return evaluateTry(this, code);
      case "jump":
        return evaluateJump(this, code);
    }
  }

  #optional(code: Code | undefined): Value {
    return code ? this.evaluate(code) : NONE;
  }

  #all(codes: readonly Code[] = []): Value {
    const values = codes.map((code) => this.evaluate(code));
    return values.length ? this.graph.add(Op.List, codes[0].line, values) : NONE;
  }

  #folded(op: Op, line: number, operands: readonly Code[], operator: string): Value {
    const values = operands.map((operand) => this.evaluate(operand));
    const constants = values.map((value) => this.graph.constantOf(value));
    const constant = op === Op.Concat ? foldText(constants) : fold(operator, constants);
    return constant === undefined ? this.graph.add(op, line, values, operator) : this.graph.constant(constant);
  }

  #typed({ value: code, type, line }: CodeOf<"typed">, name: string): Value {
    const value = this.evaluate(code);
    const isLocalConstant = name !== "" && this.graph.constantOf(value) !== undefined;
    return isLocalConstant ? value : this.graph.add(Op.Typed, line, [value, this.evaluate(type)], name);
  }

  #assigned({ target, value }: CodeOf<"assign">, holder: Value): Value {
    if (value.kind === "typed" && target.kind === "name") return this.#typed(value, target.name);
    const assigned = this.#member(value, holder);
    // Where nothing is known of a call's result, the variable's name may say what it is.
    const isNamed =
      target.kind === "name" && value.kind === "call" && !value.constructs && !target.name.startsWith("%");
    return isNamed ? this.graph.add(Op.Typed, value.line, [assigned, NONE], target.name) : assigned;
  }

  #member(code: Code, holder: Value): Value {
    return code.kind === "function" ? this.#function(code.code, holder) : this.evaluate(code);
  }

  #collection(op: Op, line: number, entries: readonly Entry[]): Value {
    const inputs: Value[] = [];
    const collection = this.graph.add(op, line, inputs);
    const holder = op === Op.Object ? collection : NONE;
    for (const entry of entries) inputs.push(entryValue(this, entry, this.#member(entry.value, holder)));
    return collection;
  }

  #parameter(owner: Value, { variable, line, type, annotations, fallback }: Omit<Parameter, "declaration">): Value {
    const inputs = [owner, this.#optional(type), this.#all(annotations), this.#optional(fallback), NONE];
    return this.graph.add(Op.Parameter, line, inputs, variable.name);
  }

  #function(code: FunctionCode, holder: Value): Value {
    const { graph, frame: outer } = this;
    const { facts, receiver } = code;
    const inputs = [NONE, NONE, holder, this.#optional(code.returnType), this.#all(code.annotations)];
    const value = graph.add(Op.Function, facts.startLine, inputs, facts.name ?? "");
    const self = receiver ? this.#parameter(value, { variable: receiver, line: facts.startLine }) : NONE;
    const parameters = code.parameters.map((parameter) => this.#parameter(value, parameter));
    inputs.push(self, ...parameters);

    const frame = new Frame(graph, this.#cells, code.scope, outer);
    const given = new Map<Variable, Value>(code.parameters.map(({ variable }, at) => [variable, parameters[at]]));
    if (receiver) given.set(receiver, self);
    frame.receiver = receiver ?? outer.receiver;
    for (const [variable, parameter] of given) frame.write(variable, parameter);
    this.frame = frame;
    this.evaluate(code.body, true);
    this.#close(code, inputs, given);
    this.frame = outer;
    outer.admitWritesOf(frame);

    const declared = code.parameters.map(({ declaration, collects, isOptional, isOut }) => ({
      declaration,
      collects,
      isOptional,
      isOut,
    }));
    this.functions.push({ ...facts, value, parameters: declared });
    return value;
  }

  /** Records what the function returns, what is known when it does, and how it leaves its arguments. */
  #close(code: FunctionCode, inputs: Value[], given: ReadonlyMap<Variable, Value>): void {
    const { graph, frame } = this;
    const exits = [...frame.returns, { state: frame.state, value: NONE }].filter(({ state }) => !state.isDead);
    const states = exits.map(({ state }) => state);
    // Even a constant keeps its context here, since that says what a test which returns it has found.
    const results = frame.returns.map(({ state, value, line }) => graph.add(Op.When, line, [value, state.context]));
    inputs[FunctionSlot.Result] = graph.add(Op.Phi, 0, [...results, ...frame.yields]);
    inputs[FunctionSlot.Exit] = frame.mergeContexts(states);

    const outputs = new Set(code.parameters.filter(({ isOut }) => isOut).map(({ variable }) => variable));
    for (const [variable, parameter] of given) {
      // Assigning a parameter changes nothing for the caller.
      if (variable.assignments > 0 && !outputs.has(variable)) continue;
      const finals = [...new Set(states.map((state) => frame.read(variable, state)))];
      if (finals.some((final) => final !== parameter))
        graph.inputs[parameter][ParameterSlot.Final] = graph.add(Op.Phi, 0, finals);
    }
  }

  #class(code: ClassCode, line: number): Value {
    const { graph } = this;
    const outer = this.#enclosingClass;
    const value = graph.add(
      Op.Class,
      line,
      [this.#all(code.bases), this.#all(code.annotations), outer],
      code.facts.name,
    );
    this.classes.push({ ...code.facts, value });
    this.#enclosingClass = value;
    const { context, isDead } = this.frame.state;
    for (const { name, value: member, annotations } of code.members) {
      this.frame.state.values.set(code.self, value);
      let first = this.#member(member, value);
      if (annotations?.length) first = graph.add(Op.Annotated, member.line, [first, this.#all(annotations)]);
      if (name !== undefined) graph.add(Op.Store, member.line, [value, first, NONE], name);
      Object.assign(this.frame.state, { context, isDead });
    }
    this.frame.state.values.delete(code.self);
    this.#enclosingClass = outer;
    return value;
  }
}

export function summarise(file: FileCode): FileSummary {
  const summariser = new Summariser(file);
  summariser.evaluate(file.body, true);
  const { table, renumbered } = summariser.graph.finish();
  const moved = <T extends { value: Value }>(one: T) => ({ ...one, value: renumbered[one.value] });
  // A substring keeps its whole source text alive, and a copy does not.
  return structuredClone({
    table,
    module: renumbered[summariser.module],
    functions: summariser.functions.map(moved).sort((a, b) => a.value - b.value),
    classes: summariser.classes.map(moved),
    wildcards: file.wildcards,
    ...(file.templateNames && { templateNames: file.templateNames }),
  });
}
