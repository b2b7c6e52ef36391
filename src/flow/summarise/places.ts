import { ANY_KEY, type Code, type CodeOf, THIS } from "../ir/code.js";
import { Variable } from "../ir/scope.js";
import { fold } from "./constants.js";
import type { Evaluation } from "./control.js";
import { NONE, Op, type Value } from "./summary.js";

/** A value, with the variable and fields that it was read through, so that a change to it can be written back. */
export interface Place {
  value: Value;
  variable?: Variable;
  parent?: Place;
  field?: string;
}

const UNCHANGING = new Set([Op.Import, Op.Module, Op.Class, Op.Function, Op.Text, Op.Pattern, Op.Literal]);

/** Reads and writes variables and their fields. */
export class Places {
  readonly #aliases = new Map<Variable, Set<Variable>>();
  /** Stand-ins for the names that a function uses and nothing declares. */
  readonly #free = new WeakMap<object, Map<string, Variable>>();

  constructor(
    private readonly run: Evaluation,
    private readonly hasImplicitThis: boolean,
  ) {}

  #freeVariable(name: string): Variable {
    const { scope } = this.run.frame;
    const known = this.#free.get(scope) ?? new Map<string, Variable>();
    const variable = known.get(name) ?? new Variable(name, scope);
    this.#free.set(scope, known.set(name, variable));
    return variable;
  }

  /** The receiver that a bare name may be a member of. */
  implicitReceiver({ scope }: CodeOf<"name">): Place | undefined {
    const variable = this.hasImplicitThis ? scope.lookup(THIS) : undefined;
    return variable && { value: this.run.frame.read(variable), variable };
  }

  #ofName(code: CodeOf<"name">): Place {
    const { frame, graph } = this.run;
    const variable = code.scope.lookup(code.name);
    if (variable && !variable.isField) return { value: frame.read(variable), variable };
    if (variable?.constant !== undefined) return { value: graph.constant(variable.constant) };
    const receiver = this.implicitReceiver(code);
    if (variable && receiver) return this.#ofField(receiver, code.name, code.line);
    const free = this.#freeVariable(code.name);
    const value = frame.state.values.get(free) ?? graph.add(Op.Global, code.line, [receiver?.value ?? NONE], code.name);
    return { value, variable: free };
  }

  #ofField(parent: Place, field: string, line: number, key = NONE): Place {
    const inputs = key === NONE ? [parent.value] : [parent.value, key];
    const value = this.#justStored(parent.value, field) ?? this.run.graph.add(Op.Field, line, inputs, field);
    return { value, parent, field };
  }

  /** What the field was last assigned. Other code may change it, so a constant is not passed on to decide a branch. */
  #justStored(object: Value, field: string): Value | undefined {
    const { graph } = this.run;
    if (graph.ops[object] !== Op.Store || graph.texts[object] !== field || field === ANY_KEY) return undefined;
    const stored = graph.inputs[object][1];
    return graph.constantOf(stored) === undefined ? stored : undefined;
  }

  #keyOf(code: CodeOf<"member" | "index">): { field: string; key: Value } {
    if (code.kind === "member") return { field: code.name, key: NONE };
    const key = this.run.evaluate(code.key);
    const constant = this.run.graph.constantOf(key);
    const isPlain = typeof constant === "string" || (typeof constant === "number" && constant >= 0);
    return isPlain ? { field: String(constant), key } : { field: ANY_KEY, key };
  }

  read(code: Code): Place {
    if (code.kind === "name") return this.#ofName(code);
    if (code.kind !== "member" && code.kind !== "index") return { value: this.run.evaluate(code) };
    const { graph } = this.run;
    const parent = this.read(code.object);
    const { field, key } = this.#keyOf(code);
    const character = fold("[]", [graph.constantOf(parent.value), Number(field)]);
    return character === undefined
      ? this.#ofField(parent, field, code.line, key)
      : { value: graph.constant(character) };
  }

  #rootOf(place: Place): Variable | undefined {
    return place.parent ? this.#rootOf(place.parent) : place.variable;
  }

  /** Whether a change to the place is worth recording. Modules and constants do not change when they are called. */
  canChange(place: Place): boolean {
    const { frame, graph } = this.run;
    const root = this.#rootOf(place);
    if (!root) return false;
    let held = frame.peek(root);
    while (graph.ops[held] === Op.Field) held = graph.inputs[held][0];
    return root.name === THIS || !UNCHANGING.has(graph.ops[held]);
  }

  /** What the place holds now, after the changes that were made since it was read. */
  refreshed(place: Place, line: number): Place {
    const { variable, parent, field } = place;
    if (variable) return { variable, value: this.run.frame.state.values.get(variable) ?? place.value };
    const now = parent && this.refreshed(parent, line);
    return !now || now.value === parent?.value ? place : this.#ofField(now, field as string, line);
  }

  /** The object in the place is now `changed`, under every name that it has. */
  update(place: Place, changed: Value, line: number): void {
    const { frame, graph } = this.run;
    if (place.parent) {
      const update = graph.add(Op.Update, line, [place.parent.value, changed, frame.state.context], place.field);
      this.update(place.parent, update, line);
    } else if (place.variable) {
      const aliases = [...(this.#aliases.get(place.variable) ?? [])];
      for (const alias of aliases) if (frame.peek(alias) === place.value) frame.write(alias, changed);
      frame.write(place.variable, changed);
    }
  }

  /** `key` is for a field whose name is worked out at run time. */
  store(object: Place, field: string, value: Value, line: number, key = NONE): void {
    const { frame, graph } = this.run;
    const inputs = [object.value, value, frame.state.context];
    const stored = graph.add(Op.Store, line, field === ANY_KEY && key !== NONE ? [...inputs, key] : inputs, field);
    // The linker finds what is stored in a module, a class or a function.
    if (this.canChange(object)) this.update(object, stored, line);
  }

  #noteAlias(variable: Variable, source: Code): void {
    const plain = source.kind === "typed" ? source.value : source;
    const other = plain.kind === "name" ? plain.scope.lookup(plain.name) : undefined;
    if (!other || other.isField) return;
    const group = this.#aliases.get(other) ?? new Set([other]);
    this.#aliases.set(other, group.add(variable)).set(variable, group);
  }

  /** `valueFor` is given the object that the value will be a member of. */
  assign({ target, value: source, line }: CodeOf<"assign">, valueFor: (holder: Value) => Value): Value {
    if (target.kind === "member" || target.kind === "index") {
      const object = this.read(target.object);
      const { field, key } = this.#keyOf(target);
      const value = valueFor(object.value);
      this.store(this.refreshed(object, line), field, value, target.line, key);
      return value;
    }
    const value = valueFor(NONE);
    if (target.kind !== "name") return value;
    const variable = target.scope.lookup(target.name);
    const receiver = !variable || variable.isField ? this.implicitReceiver(target) : undefined;
    if (receiver) this.store(receiver, target.name, value, line);
    else this.run.frame.write(variable ?? this.#freeVariable(target.name), value);
    if (variable && !receiver) this.#noteAlias(variable, source);
    return value;
  }
}
