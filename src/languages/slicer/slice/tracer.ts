import type { SinkRule } from "../web/dialect.js";
import { CONSTRUCTOR, type Code, type CodeOf, keyOf, type Routine, THIS } from "../web/program.js";
import { type Check, checkedFlow, checksOf } from "./checks.js";
import { callLibrary, cleaningBy, keepsConstants, promiseOf } from "./library.js";
import { Scope } from "./scope.js";
import { type Argument, isSink, type Reach, reachOf } from "./sinks.js";
import { copyOf, joined } from "./state.js";
import { applied, type Summary } from "./summary.js";
import {
  allFlows,
  anyOf,
  derived,
  either,
  entryOf,
  extended,
  mapFlows,
  merged,
  UNKNOWN,
  type Value,
  withNames,
} from "./value.js";

const ENDS_THE_REQUEST = /(?:^|\.)(?:abort|exit)$|Response\.End$/;
const THROWS_IF_BAD = /^(?:validate|assert|ensure|verify|require|check)|^(?:int|uuid|ip_address|inet_aton)$/i;
const RETURNED_PAGE: SinkRule = { injection: "xss", name: /^return$/ };

/** Follows outside data through one routine, and sums up what it does with its parameters. */
export class Tracer extends Scope {
  readonly #reaches = new Map<string, Reach>();
  /** Literal text given to calls so far, where a response's type is set. */
  #nearby = "";
  #ifTrue: Check[][] = [];

  get variables(): ReadonlyMap<string, Value> {
    return (this.state ?? this.exits[0]?.state)?.variables ?? new Map();
  }

  compute(code: Code): Value {
    return this.evaluate(code);
  }

  summarise(): Summary {
    const { routine } = this.at;
    const parameter = (index: number, name: string, line: number) =>
      this.source({ kind: "parameter", id: `parameter ${index}`, index }, line, name);
    if (routine.owner)
      this.state?.variables.set(THIS, withNames(parameter(-1, THIS, routine.startLine), THIS, routine.owner.name));
    this.#bind(routine, (index, target) =>
      parameter(index, target.kind === "name" ? target.name : "parameter", target.line),
    );
    const before = new Map(this.variables);
    const result = this.#run(routine);

    const end = joined(this.exits.map(({ state }) => state));
    const names = [THIS, ...routine.parameters.map(({ target }) => (target.kind === "name" ? target.name : ""))];
    const changed = names.flatMap((name, at): [number, Value][] =>
      this.mutated.has(name) && end?.variables.has(name) && end.variables.get(name) !== before.get(name)
        ? [[at - 1, end.variables.get(name) as Value]]
        : [],
    );
    const onParameters = (checks: readonly Check[]) => checks.filter(({ origin }) => origin.kind === "parameter");
    const [first = [], ...others] = this.#ifTrue;
    return {
      result: withNames(result, routine.returns.replace(/<.*/s, "").replace(/.*\./, "")),
      reaches: [...this.#reaches.values()],
      changes: new Map(changed),
      checks: onParameters(end?.checks ?? []),
      ifTrue: onParameters(first).filter(({ origin }) =>
        others.every((checks) => checks.some((other) => other.origin.id === origin.id)),
      ),
    };
  }

  #bind(routine: Routine, otherwise: (index: number, target: Code) => Value): void {
    routine.parameters.forEach((parameter, index) => {
      const { target, type } = parameter;
      const name = target.kind === "name" ? target.name : "parameter";
      const value = this.dialect.isBound(parameter, routine)
        ? this.source({ kind: "input", id: `${routine.startLine} ${name}` }, target.line, name)
        : otherwise(index, target);
      // Express's `({ query }, res)` takes a request apart.
      const second = routine.parameters[1]?.target;
      const isRequest = index === 0 && second?.kind === "name" && /^_?res(?:ponse)?$/.test(second.name);
      this.store(target, withNames(this.typed(value, type), isRequest ? "req" : ""), true);
    });
  }

  #run(routine: Routine): Value {
    this.evaluate(routine.body);
    if (this.state) this.exits.push({ state: this.state, value: UNKNOWN, line: routine.endLine });
    return anyOf(this.exits.map(({ value }) => value));
  }

  protected returned(code: Code): void {
    const exit = this.exits.at(-1);
    if (!this.state || !exit) return;
    if (exit.value.constant !== false && this.routine === this.at.routine)
      this.#ifTrue.push([...this.state.checks, ...this.implied(code, true)]);
    const imports = () => [...this.surroundings.globalsOf(this.at.program).values()].flatMap(({ names }) => names);
    if (!this.routine.notes || !this.dialect.returnsPage(this.routine, imports())) return;
    const body = exit.value.length ? entryOf(exit.value, "0") : exit.value;
    this.#reach(RETURNED_PAGE, exit.line, "return", UNKNOWN, [{ value: body }]);
  }

  protected assign(target: Code, value: Value, declares: boolean): void {
    const name =
      target.kind === "name" ? target.name : target.kind === "member" ? (keyOf(target) ?? "entry") : "variables";
    if (target.kind === "member") {
      const object = this.evaluate(target.object);
      const names = [...object.names, ""].map((holder) => `${holder}.${name}`);
      const rule = this.dialect.sinks.find(
        (sink) => sink.on === "assignment" && names.some((candidate) => sink.name.test(candidate)),
      );
      if (rule) this.#reach(rule, target.line, names[0], object, [{ value }]);
      if (/content_?type/i.test(name)) this.#nearby = value.text;
    }
    const step = this.step(target.line, "assigned", name);
    this.store(
      target,
      mapFlows(value, (flow) =>
        flow.steps.at(-1)?.line === step.line && flow.steps.length > 1 ? flow : extended(flow, [], [step]),
      ),
      declares,
    );
  }

  #reach(rule: SinkRule, line: number, name: string, receiver: Value, args: readonly Argument[]): void {
    const { flows, ...reach } = reachOf(rule, this.step(line, "sink", name), receiver, args, this.#nearby);
    this.#record({ ...reach, flows: flows.map((flow) => checkedFlow(flow, this.state?.checks ?? [])) });
  }

  #record({ sink, flows, isFixed = false }: Reach): void {
    const key = `${sink.step.path} ${sink.step.line} ${sink.injection} ${sink.marks}`;
    const earlier = this.#reaches.get(key);
    this.#reaches.set(key, {
      sink,
      flows: merged([...(earlier?.flows ?? []), ...flows]),
      isFixed: isFixed && earlier?.isFixed !== false,
    });
  }

  /** A function that is written in place sees the variables around it. `given` is what a call may hand to it. */
  protected closure({ routine }: CodeOf<"function">, given: Value): Value {
    if (!this.state || (routine.name && !routine.nested)) return UNKNOWN;
    const outer = { state: this.state, exits: this.exits, routine: this.routine, nearby: this.#nearby };
    [this.state, this.exits, this.routine] = [copyOf(outer.state), [], routine];
    this.surroundings.inlined.add(routine);
    for (const [name, value] of outer.state.variables)
      if (value.constant !== undefined) this.state.variables.set(name, this.later(name, value));
    this.#bind(routine, (index) => (index === 0 ? given : UNKNOWN));
    const result = this.#run(routine);
    const end = joined(this.exits.map(({ state }) => state));
    [this.state, this.exits, this.routine, this.#nearby] = [outer.state, outer.exits, outer.routine, outer.nearby];
    // As with `body += chunk`, it may leave something in those variables.
    for (const [name, value] of outer.state.variables) {
      const after = end?.variables.get(name);
      if (
        after &&
        after !== value &&
        routine.nested &&
        !routine.parameters.some(({ target }) => target.kind === "name" && target.name === name)
      )
        outer.state.variables.set(name, either(value, after));
    }
    return derived([result]);
  }

  protected call(code: CodeOf<"call">): Value {
    const { callee, line, constructs } = code;
    const object = callee.kind === "member" ? this.evaluate(callee.object) : null;
    const receiver = object ?? UNKNOWN;
    const name = callee.kind === "member" ? (keyOf(callee) ?? "") : callee.kind === "name" ? callee.name : "";
    const plainNames = object
      ? (object.names.length ? object.names : [""]).map((holder) => `${holder}.${name}`)
      : this.evaluate(callee).names;
    const names = constructs ? [`new ${name}`] : plainNames;

    const given = this.sourced(entryOf(receiver, undefined), names, line);
    const args = code.args.map(({ key, value }): Argument => {
      if (value.kind === "function" && /^Map(?:Get|Post|Put|Delete|Patch)$/.test(name))
        value.routine.notes = "MapEndpoint";
      return {
        key,
        value:
          value.kind === "function"
            ? this.closure(value, /^(?:then|map|each|for_?each|on|select|filter)$/i.test(name) ? given : UNKNOWN)
            : this.evaluate(value),
      };
    });
    const values = args.map(({ value }) => value);
    if (/type|head/i.test(name))
      this.#nearby += ` ${name === "type" ? "application/" : ""}${derived(values).text}`
        .replace("application/html", "")
        .slice(0, 100);
    const test = { name, subject: receiver, others: values };
    this.tests.set(code, test);

    const own = cleaningBy(names, this.dialect).length
      ? undefined
      : this.#callOwn(code, { name, object, names: plainNames, args });
    let result = own;
    if (!result) {
      const rule = this.dialect.sinks.find((sink) => isSink(sink, names, values[0]));
      if (rule) this.#reach(rule, line, names[0], receiver, args);
      const effect = callLibrary({ name, names, receiver, args }, this.dialect);
      if (effect.receiver && callee.kind === "member" && !rule)
        this.change(callee.object, effect.receiver, this.step(line, "assigned", name));
      if (THROWS_IF_BAD.test(name))
        this.learn(
          checksOf(
            { ...test, name: /^(?:int|uuid|ip|inet)/i.test(name) ? "tryparse" : "validate" },
            true,
            this.step(line, "checked", name),
          ),
        );
      // What a sink gives back is no longer the data that it was given.
      result = this.sourced(
        rule
          ? UNKNOWN
          : {
              ...effect.result,
              fixed: keepsConstants(name, receiver, values) && !allFlows(effect.result).length,
              names: constructs
                ? values.flatMap((value) => value.names.filter((one) => /^[A-Z]\w+$/.test(one))).slice(0, 1)
                : effect.result.names.slice(0, 1),
            },
        names,
        line,
        values[0]?.constant?.toString(),
      );
    }
    if (
      names.some((candidate) => ENDS_THE_REQUEST.test(candidate)) &&
      !own &&
      (!object || /^(?:sys|process|flask|Response|System)$/.test(object.names[0]))
    )
      this.state = null;
    return withNames(
      result,
      ...(constructs ? [name, ...plainNames] : names.map((candidate) => `${candidate}()`).slice(0, 3)),
    );
  }

  /** Undefined unless the function is one of the scanned code's own. */
  #callOwn(
    code: CodeOf<"call">,
    { name, object, names, args }: { name: string; object: Value | null; names: string[]; args: Argument[] },
  ): Value | undefined {
    const { project } = this.surroundings;
    const from = { routine: this.routine, program: this.at.program };
    const builds = code.constructs || (this.at.program.language === "python" && /^[A-Z]/.test(name));
    const site = builds ? { name: CONSTRUCTOR, receiver: [name] } : { name, receiver: object?.names ?? null };
    const step = this.step(code.line, "passed", name);
    const self = builds ? UNKNOWN : (object ?? this.state?.variables.get(THIS));
    const results = project
      .targetsOf({ ...site, names, args: args.map(({ value }) => value.names), from })
      .flatMap((target) => {
        const summary = this.surroundings.summaryOf(target);
        if (!summary) return [];
        const placeOf = (index: number) => {
          const { target: parameter } = target.routine.parameters[index];
          const byName = args.findIndex(({ key }) => parameter.kind === "name" && key === parameter.name);
          return byName >= 0 || args[index]?.key ? byName : index;
        };
        const { result, reaches, changes, checks, ifTrue } = applied(
          summary,
          (index) => (index < 0 ? self : args[placeOf(index)]?.value),
          step,
          this.state?.checks ?? [],
        );
        for (const reach of reaches) this.#record(reach);
        this.learn(checks);
        this.tests.set(code, {
          name,
          subject: UNKNOWN,
          others: ifTrue.length ? [] : args.map(({ value }) => value),
          ifTrue,
        });
        if (builds) return { ...(changes.get(-1) ?? UNKNOWN), names: [] };
        for (const [index, value] of changes) {
          const place =
            index >= 0
              ? code.args[placeOf(index)]?.value
              : code.callee.kind === "member"
                ? code.callee.object
                : { kind: "name" as const, name: THIS, line: code.line };
          const earlier = (index >= 0 ? args[placeOf(index)]?.value : self) ?? UNKNOWN;
          const entries = new Map([...(earlier.entries ?? []), ...(value.entries ?? [])]);
          if (place)
            this.change(
              place,
              {
                ...earlier,
                constant: undefined,
                length: undefined,
                flows: value.entries ? earlier.flows : value.flows,
                entries: entries.size ? entries : undefined,
              },
              step,
            );
        }
        return mapFlows(result, (flow) => extended(flow, promiseOf(name)));
      });
    return results.length ? anyOf(results) : undefined;
  }
}
