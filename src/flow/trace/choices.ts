import { HOLE } from "../link/contents.js";
import type { Linker } from "../link/linker.js";
import { type Site, WHOLE } from "../link/site.js";
import { NONE, Op, ParameterSlot, type Value } from "../summarise/summary.js";
import type { FactsTable } from "./facts-by-class.js";
import { type Known, NOTHING_KNOWN } from "./knowledge.js";

// A constant argument may pick a function's branch, as in `param("id", "int")`. The other branches give that call nothing.

/** Begins the entry of what is known that names a call's constants. */
export const CHOICE = "=";

const TO_LOWER_CASE = /^(?:\w*to_?)?lower(?:case)?$/i;
const MAX_DEPTH = 300;
const MAX_NESTED_CALLS = 2;
const MAX_FUNCTION_SIZE = 4_000;

/** A text has a quote in front, and any other constant is spelled out. */
type Constant = string;
/** Stands for every text, other than the empty one, that the function compares with nothing. */
const OTHER: Constant = '"\0';
/** Stands for any list or map that is written out. */
const LIST: Constant = "[";
/** Stands for a text that is built, of which nothing else is known. */
const BUILT_TEXT: Constant = '"\0\0';
const FALSY = new Set(["false", "null", "0", '"']);

/** The constants that a call gives, and what has been worked out from them. */
interface Choice {
  known: Known;
  constants: ReadonlyMap<Value, Constant>;
  ruledOut: Map<Value, boolean>;
}

/** Undefined where languages differ, as for "1" and 1. */
function areEqual(a: Constant, b: Constant): boolean | undefined {
  const kindOf = (constant: Constant) =>
    constant.startsWith('"') ? "text" : /^[-\d]/.test(constant) ? "number" : "word";
  if (a === LIST || b === LIST || a === BUILT_TEXT) return undefined;
  if (a === b) return a === OTHER ? undefined : true;
  if (FALSY.has(a) !== FALSY.has(b)) return a === '"0' || b === '"0' ? undefined : false;
  return kindOf(a) === kindOf(b) && !FALSY.has(a) ? false : undefined;
}

export class Choices {
  readonly #compared = new Map<Value, Map<Value, Set<Constant>>>();
  readonly #choices = new Map<string, Choice>();

  constructor(
    private readonly linker: Linker,
    private readonly table: FactsTable,
  ) {}

  #written(value: Value): Constant | undefined {
    const { graph, contents } = this.linker;
    const isNamed = [Op.Global, Op.Field].includes(graph.op(value)) && /^[A-Z][A-Z\d_]+$/.test(graph.text(value));
    const definitions = isNamed ? contents.definitionsOf(value) : [value];
    const [only] = definitions.length === 1 ? definitions : [NONE];
    if (graph.op(only) === Op.List || graph.op(only) === Op.Object) return LIST;
    if (graph.op(only) === Op.Literal) return graph.text(only);
    return graph.op(only) === Op.Text && !graph.text(only).includes(HOLE) ? `"${graph.text(only)}` : undefined;
  }

  /** For a test of whether a list that is written out holds a value: that value, and the list's items. */
  #membership(test: Value): [Value, Value[]] | undefined {
    const { linker } = this;
    const site = linker.siteOf(test);
    const row = linker.rowsOf(site, "guards").find((one) => one.test === "contains" && !one.not);
    const [[holder], [held]] = [row?.subject, row?.other].map((place) => (place ? linker.operandsAt(site, place) : []));
    return held && holder && linker.graph.op(holder.value) === Op.List
      ? [held.value, linker.graph.inputs(holder.value)]
      : undefined;
  }

  #kindTested(test: Value): [kind: string, subject: Value | undefined] | undefined {
    const site = this.linker.siteOf(test);
    const row = this.linker.rowsOf(site, "guards").find((one) => one.test === "list" || one.test === "text");
    return row && [row.test, this.linker.operandsAt(site, row.subject)[0]?.value];
  }

  /** The value, past a change to lower case, which leaves most constants as they are. */
  #plain(value: Value): Value {
    const { graph } = this.linker;
    const call = graph.original(value);
    const site = graph.op(call) === Op.Call ? this.linker.siteOf(call) : undefined;
    return site && !site.targets.length && TO_LOWER_CASE.test(site.name) ? (site.args[0] ?? site.receiver) : value;
  }

  /** The parameters that pick the function's branches, or its callees', with the constants that they are compared with. */
  #comparedIn(fn: Value, depth = 0): Map<Value, Set<Constant>> {
    const { linker } = this;
    const { graph } = linker;
    const known = this.#compared.get(fn);
    if (known || depth > MAX_NESTED_CALLS) return known ?? new Map();
    const compared = new Map<Value, Set<Constant>>();
    this.#compared.set(fn, compared);
    const parameters = graph.parametersOf(fn);
    const note = (tested: Value, constants: Iterable<Constant | undefined>) => {
      const value = this.#plain(tested);
      if (!parameters.includes(value)) return;
      const all = compared.get(value) ?? new Set();
      for (const constant of constants) if (constant !== undefined) all.add(constant);
      compared.set(value, all);
    };
    const last = parameters.length ? Math.min(graph.lastValueOf(fn), fn + MAX_FUNCTION_SIZE) : NONE;
    for (let value = fn; value <= last; value++) {
      const op = graph.op(value);
      const [first, second] = [graph.input(value, 0), graph.input(value, 1)];
      if (op === Op.Assume) note(second, []);
      if (op === Op.Operation && /^(?:!|[!=]=)$/.test(graph.text(value))) note(first, [this.#written(second)]);
      if (op !== Op.Call || !graph.inputs(value).some((input) => parameters.includes(input))) continue;
      note(this.#kindTested(value)?.[1] ?? NONE, [BUILT_TEXT]);
      const [held = NONE, items = []] = this.#membership(value) ?? [];
      note(
        held,
        items.map((item) => this.#written(item)),
      );
      const site = linker.siteOf(value);
      for (const target of site.isGuess ? [] : site.targets)
        for (const [parameter, constants] of this.#comparedIn(target, depth + 1))
          for (const operand of site.argumentsFor(parameter, WHOLE)) note(operand.value, constants);
    }
    return compared;
  }

  #choiceIn(known: Known): Choice | undefined {
    if (this.#choices.size) for (const key of known.keys()) if (key.startsWith(CHOICE)) return this.#choices.get(key);
    return undefined;
  }

  /** What is known in a function from the constants of one call. `known` is what is known in the caller. */
  at(site: Site, fn: Value, known: Known): Known {
    const { graph, conventions } = this.linker;
    if (!site.isCall || !site.targets.includes(fn) || site.args.some((arg) => graph.op(arg) === Op.Spread))
      return NOTHING_KNOWN;
    const constants = new Map<Value, Constant>();
    for (const [parameter, compared] of this.#comparedIn(fn)) {
      if (graph.functionAt(fn).parameters[graph.positionOf(parameter)].collects) continue;
      const given = site.argumentsFor(parameter, WHOLE)[0]?.value ?? graph.input(parameter, ParameterSlot.Fallback);
      const isBuilt = conventions.joinsOnlyText && graph.op(given) === Op.Concat && compared.has(BUILT_TEXT);
      const constant = isBuilt ? BUILT_TEXT : (this.#choiceIn(known)?.constants.get(given) ?? this.#written(given));
      // Calls that the function cannot tell apart share their answers.
      const isOther = constant !== undefined && /^"[^\dA-Z\0][^A-Z]*$/.test(constant) && !compared.has(constant);
      if (constant !== undefined) constants.set(parameter, isOther ? OTHER : constant);
    }
    if (!constants.size) return NOTHING_KNOWN;
    const key = CHOICE + JSON.stringify([...constants]);
    if (!this.#choices.has(key))
      this.#choices.set(key, { known: new Map([[key, this.table.none]]), constants, ruledOut: new Map() });
    return (this.#choices.get(key) as Choice).known;
  }

  #equality(tested: Value, b: Value, choice: Choice): boolean | undefined {
    const a = this.#plain(tested);
    const [given, written] = [choice.constants.get(a), this.#written(b)];
    if (given === undefined || written === undefined || (a !== tested && /[A-Z]/.test(given))) return undefined;
    // The constant was taken for `OTHER` because it is none of those that were seen.
    const fn = this.linker.graph.ownerOf(a);
    return given === OTHER && !this.#comparedIn(fn).get(a)?.has(written) ? undefined : areEqual(given, written);
  }

  #truthOf(test: Value, choice: Choice, depth: number): boolean | undefined {
    const { graph } = this.linker;
    if (depth > MAX_DEPTH) return undefined;
    const [first, second, operator] = [graph.input(test, 0), graph.input(test, 1), graph.text(test)];
    const truthOf = (value: Value) => this.#truthOf(value, choice, depth + 1);
    const not = (truth: boolean | undefined) => (truth === undefined ? undefined : !truth);
    const any = (truths: (boolean | undefined)[]) =>
      truths.includes(true) ? true : truths.includes(undefined) ? undefined : false;
    switch (graph.op(test)) {
      case Op.Parameter: {
        const constant = choice.constants.get(test);
        return constant === undefined || ['"0', LIST, BUILT_TEXT].includes(constant) ? undefined : !FALSY.has(constant);
      }
      case Op.When:
      case Op.Typed:
        return truthOf(first);
      case Op.Logical:
        if (operator === "||") return any([truthOf(first), truthOf(second)]);
        return operator === "&&" ? not(any([not(truthOf(first)), not(truthOf(second))])) : undefined;
      case Op.Operation:
        if (operator === "!") return not(truthOf(first));
        if (operator === "==") return this.#equality(first, second, choice);
        return operator === "!=" ? not(this.#equality(first, second, choice)) : undefined;
      case Op.Call: {
        const [kind, subject = NONE] = this.#kindTested(test) ?? [];
        const constant = choice.constants.get(subject);
        if (constant !== undefined) return kind === "list" ? constant === LIST : constant.startsWith('"');
        const [held, items] = this.#membership(test) ?? [];
        return held && items ? any(items.map((item) => this.#equality(held, item, choice))) : undefined;
      }
      default:
        return undefined;
    }
  }

  #isRuledOut(context: Value, choice: Choice, depth: number): boolean {
    const { graph } = this.linker;
    let isRuledOut = choice.ruledOut.get(context);
    if (isRuledOut !== undefined || context === NONE || depth > MAX_DEPTH) return isRuledOut ?? false;
    const op = graph.op(context);
    const truth = op === Op.Assume ? this.#truthOf(graph.input(context, 1), choice, 0) : undefined;
    const earlier = op === Op.Either ? graph.inputs(context) : [graph.input(context, 0)];
    isRuledOut =
      (truth !== undefined && String(truth) !== graph.text(context)) ||
      earlier.every((one) => this.#isRuledOut(one, choice, depth + 1));
    choice.ruledOut.set(context, isRuledOut);
    return isRuledOut;
  }

  /** Whether the call that `known` is about never gets to this context. */
  rulesOut(known: Known, context: Value): boolean {
    const choice = context === NONE ? undefined : this.#choiceIn(known);
    return choice !== undefined && this.#isRuledOut(context, choice, 0);
  }
}
