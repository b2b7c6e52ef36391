import type { Dialect } from "../web/dialect.js";
import {
  type Class,
  type Code,
  type CodeOf,
  ENUM,
  EVERY_NAME,
  keyOf,
  type Program,
  type Routine,
  THIS,
} from "../web/program.js";
import { DIALECTS } from "../web/read.js";
import { cleaningBy } from "./library.js";
import type { Located, Project } from "./project.js";
import type { Summary } from "./summary.js";
import {
  allFlows,
  derived,
  either,
  entryOf,
  extended,
  mapFlows,
  type Origin,
  type Step,
  UNKNOWN,
  type Value,
  withEntry,
  withNames,
} from "./value.js";
import { isNumericType, Walker } from "./walker.js";

/** What a tracer needs from beyond its routine. */
export interface Surroundings {
  project: Project;
  /** The functions that have been followed where they are written. */
  inlined: Set<Routine>;
  /** Null inside a recursion, or too deep in calls. */
  summaryOf(target: Located): Summary | null;
  /** The variables of a file's top level. */
  globalsOf(program: Program): ReadonlyMap<string, Value>;
  /** What a field holds before any routine changes it. */
  fieldOf(owner: Class, program: Program, name: string): Value | undefined;
}

/** What the names in a routine stand for: its variables, its class's fields, its file's globals, and outside data. */
export abstract class Scope extends Walker {
  protected readonly dialect: Dialect;
  /** The routine being followed, or a function written inside it. */
  protected routine: Routine;
  /** Variables whose object has been changed, where others were only given a new one. */
  protected readonly mutated = new Set<string>();

  constructor(
    protected readonly at: Located,
    protected readonly surroundings: Surroundings,
  ) {
    super();
    this.dialect = DIALECTS[at.program.language];
    this.routine = at.routine;
  }

  protected step(line: number, role: Step["role"], name: string): Step {
    return { path: this.at.program.path, line, role, name };
  }

  protected source(origin: Omit<Origin, "fields">, line: number, name: string): Value {
    return {
      ...UNKNOWN,
      flows: [{ origin: { ...origin, fields: [] }, marks: [], steps: [this.step(line, "source", name)] }],
    };
  }

  /** The value, unless one of its names says that it comes from outside. */
  protected sourced(value: Value, names: string[], line: number, key = ""): Value {
    for (const [kind, pattern] of [
      ["input", this.dialect.inputs],
      ["stored", this.dialect.stored],
    ] as const) {
      const name = names.find((candidate) => pattern.test(candidate));
      if (!name || (kind === "stored" && allFlows(value).some(({ origin }) => origin.kind === "input"))) continue;
      return withNames(
        this.source({ kind, id: `${name} ${key}` }, line, names[0].replace(/\.\[\]$/, "")),
        ...value.names,
      );
    }
    return value;
  }

  protected typed(value: Value, type: string): Value {
    const isEnum = this.surroundings.project
      .classesNamed(type, this.at.program)
      .some(({ owner }) => owner.bases[0] === ENUM);
    return withNames(
      isEnum || isNumericType(type) ? mapFlows(value, (flow) => extended(flow, ["cleans number"])) : value,
      type,
    );
  }

  /** What a function that runs at some other time can rely on of a variable around it. */
  protected later(name: string, value: Value): Value {
    return value.constant !== undefined && this.at.program.reassigned.has(name)
      ? { ...value, constant: undefined }
      : value;
  }

  #field(name: string): Value | undefined {
    const { owner } = this.routine;
    return owner ? this.surroundings.fieldOf(owner, this.at.program, name) : undefined;
  }

  protected read(name: string, line: number): Value {
    const local = this.state?.variables.get(name);
    if (local) return withNames(local, name);
    if (this.dialect.implicitThis && this.#field(name)) return this.#ownField(this.read(THIS, line), name, line);
    const global =
      this.at.routine === this.at.program.topLevel ? undefined : this.surroundings.globalsOf(this.at.program).get(name);
    if (global)
      return withNames(
        mapFlows(this.later(name, global), (flow) => (flow.origin.kind === "free" ? [] : flow)),
        name,
      );
    const isVariable =
      /^[a-z]/.test(name) &&
      !this.state?.variables.has(EVERY_NAME) &&
      name !== THIS &&
      this.at.routine === this.at.program.topLevel;
    return withNames(isVariable ? this.source({ kind: "free", id: name }, line, name) : UNKNOWN, name);
  }

  #ownField(self: Value, name: string, line: number): Value {
    const declared = this.#field(name) ?? UNKNOWN;
    const value =
      self.entries?.get(name) ??
      (declared.constant !== undefined ? declared : { ...either(declared, entryOf(self, name)), length: undefined });
    const named = withNames(value, name, ...declared.names);
    return this.sourced(named, declared.names, line, name);
  }

  protected property(object: Value, key: string | undefined, code: CodeOf<"member">): Value {
    const { line } = code;
    if (key !== undefined && object.names[0] === THIS)
      return this.sourced(this.#ownField(object, key, line), [`this.${key}`], line);
    const holder =
      key !== undefined && /^[A-Z]/.test(object.names[0] ?? "")
        ? this.surroundings.project.classesNamed(object.names[0], this.at.program)[0]
        : undefined;
    const field = holder && this.surroundings.fieldOf(holder.owner, holder.program, key as string);
    if (field) return withNames(field, `${object.names[0]}.${key}`);

    const names = (object.names.length ? object.names : [""]).map((name) => `${name}.${key ?? "[]"}`);
    const cleaning = cleaningBy(names, this.dialect);
    const value = withNames(cleaning.length ? derived([object], ...cleaning) : entryOf(object, key), ...names);
    // `Request["id"]` reads a parameter, where `Request.Path` reads a property.
    return this.sourced(
      value,
      code.indexed ? [...names, ...object.names.map((name) => `${name}.[]`)] : names,
      line,
      code.indexed ? key : "",
    );
  }

  protected store(target: Code, value: Value, declares = false, mutates = false): void {
    if (!this.state) return;
    const { variables } = this.state;
    if (target.kind === "name") {
      const { name } = target;
      if (!declares && !variables.has(name) && this.dialect.implicitThis && this.#field(name)) {
        this.store(
          {
            kind: "member",
            object: { ...target, name: THIS },
            key: { kind: "constant", value: name, line: target.line },
            line: target.line,
          },
          value,
        );
        return;
      }
      if (mutates) this.mutated.add(name);
      else this.mutated.delete(name);
      // A variable keeps its declared type.
      const kept = !declares && this.dialect.implicitThis ? (variables.get(name)?.names.slice(0, 1) ?? []) : [];
      variables.set(name, withNames(value, ...kept));
    } else if (target.kind === "member") {
      if (this.#isPlace(target.object))
        this.store(target.object, withEntry(this.evaluate(target.object), this.keyIn(target), value), false, true);
    } else if (target.kind === "collection") {
      target.entries.forEach(({ key, value: part }, index) => {
        const entryKey = target.isList ? `${index}` : key;
        const access: CodeOf<"member"> = { kind: "member", object: target, key: target, line: part.line };
        this.store(part, this.property(value, entryKey, access), declares);
      });
    }
  }

  /** Whether the code names something that can be stored to, and evaluating it again does nothing. */
  #isPlace(code: Code): boolean {
    if (code.kind === "member") return this.#isPlace(code.object);
    return (
      code.kind === "name" &&
      (this.state?.variables.has(code.name) ||
        (this.dialect.implicitThis && this.#field(code.name) !== undefined) ||
        this.at.routine === this.at.program.topLevel)
    );
  }

  /** Stores what a call made of its receiver. In `text.append(a).append(b)` that is `text`. */
  protected change(code: Code, value: Value, step: Step): void {
    let place = code;
    while (place.kind === "call" && place.callee.kind === "member" && /^append/i.test(keyOf(place.callee) ?? ""))
      place = place.callee.object;
    if (!this.#isPlace(place)) return;
    const known = new Set(allFlows(this.evaluate(place)).map(({ steps }) => steps.at(-1)));
    this.store(
      place,
      mapFlows(value, (flow) => (known.has(flow.steps.at(-1)) ? flow : extended(flow, [], [step]))),
      false,
      true,
    );
  }
}
