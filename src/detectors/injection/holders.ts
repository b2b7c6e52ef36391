import { type FileSummary, FunctionSlot, type FunctionSummary, Op, type Value } from "../../flow/summarise/summary.js";
import { holds } from "../../source/unit.js";
import { groupBy, once, range, tally } from "../../system/collections.js";
import { digestOfWords } from "./fingerprints.js";
import { functionsIn, qualifiedName } from "./functions.js";
import { inputsOf, isCall, literalsIn, partsOf, textOf } from "./literals.js";

// Baselines hold these names and labels, so a change here makes them forget their items.

/** A function, or a file's top level, as the place of a sink or an entry point. A plain callback is part of the one around it. */
export interface Holder {
  /** Such as `Orders.find`, or for a handler without a name `get /orders`. */
  name: string;
  /** What it is known by once it is renamed: a digest of its route or, without one, of its strings. */
  label(): string;
}

const MAX_WRAPPERS = 4;
const MAX_ROUTE = 200;
const AROUND_A_HANDLER = new Set([Op.Call, Op.New, Op.Named, Op.Object, Op.List]);

/** With the named functions around them, as in `export.write_row`. Each must come before those inside it. */
function fullNamesOf(functions: readonly FunctionSummary[]): string[] {
  let around: FunctionSummary[] = [];
  return functions.map((fn) => {
    around = [...around.filter((outer) => fn.isNested && outer.name && holds(outer, fn.endLine)), fn];
    return around.map(qualifiedName).join(".");
  });
}

/** Where there is a path, the other strings are options, such as a schema, which change while the route stays. */
function routeIn(strings: readonly string[]): string {
  const paths = strings.filter((text) => text.startsWith("/"));
  return (paths.length ? paths : strings).join(" ").slice(0, MAX_ROUTE);
}

class Holders {
  readonly #topLevel: Holder = { name: "(top level)", label: () => "" };
  /** Each comes before those inside it. */
  readonly #functions: (Holder & { fn: FunctionSummary })[];
  /** For a value, the first call or collection that it is written in. */
  readonly #users = new Map<Value, Value>();
  #valuesByLine?: Map<number, Value[]>;

  constructor(private readonly summary: FileSummary) {
    const { table } = summary;
    for (let user = table.ops.length - 1; user > 0; user--)
      if (AROUND_A_HANDLER.has(table.ops[user])) for (const part of this.#givenTo(user)) this.#users.set(part, user);

    const functions = functionsIn(summary)
      .map((fn) => ({ fn, route: this.#routeOf(fn) }))
      .filter(({ fn, route }) => fn.name || route || !fn.isNested);
    const names = fullNamesOf(functions.map(({ fn }) => fn));
    const namesakes = tally(names);
    this.#functions = functions.map(({ fn, route }, at) => {
      const label = once(() => digestOfWords(route ? [route] : this.#stringsIn(fn)));
      if (!fn.name) return { fn, label, name: route || qualifiedName(fn) };
      const parameters = fn.parameters.map(({ declaration }) => declaration.replace(/\s/g, ""));
      const name = namesakes.get(names[at]) === 1 ? names[at] : `${names[at]}(${parameters}) ${route}`.trim();
      return { fn, label, name };
    });
  }

  #givenTo(user: Value): Value[] {
    return partsOf(this.summary.table, user).slice(isCall(this.summary.table, user) ? 1 : 0);
  }

  /** The strings in its annotations, or else those beside it where it is passed on, as in `app.get("/orders", wrap(fn))`. */
  #routeOf({ value }: FunctionSummary): string {
    const { table } = this.summary;
    const annotated = literalsIn(table, [inputsOf(table, value)[FunctionSlot.Annotations]], true);
    if (annotated.length) return routeIn(annotated);
    for (let [user, depth] = [this.#users.get(value), 0]; user && depth < MAX_WRAPPERS; depth++) {
      // Text with spaces is a query or a message, and its callback no handler.
      const beside = literalsIn(table, this.#givenTo(user)).filter((text) => /^\S+$/.test(text));
      const callee = partsOf(table, user)[0];
      const verb = isCall(table, user) && table.ops[callee] === Op.Field ? [textOf(table, callee)] : [];
      if (beside.length) return [...verb, routeIn(beside)].join(" ");
      user = this.#users.get(user);
    }
    return "";
  }

  #stringsIn({ startLine, endLine }: FunctionSummary): string[] {
    const { table } = this.summary;
    this.#valuesByLine ??= groupBy(table.ops.keys(), (value) => table.lines[value]);
    return range(endLine - startLine + 1)
      .flatMap((step) => this.#valuesByLine?.get(startLine + step) ?? [])
      .flatMap((value) => inputsOf(table, value))
      .filter((value) => table.ops[value] === Op.Text)
      .map((value) => textOf(table, value));
  }

  at(line: number): Holder {
    return this.#functions.findLast(({ fn }) => holds(fn, line)) ?? this.#topLevel;
  }

  has(name: string): boolean {
    return name === this.#topLevel.name || this.#functions.some((holder) => holder.name === name);
  }
}

const known = new WeakMap<FileSummary, Holders>();

export function holdersIn(summary: FileSummary): Holders {
  if (!known.has(summary)) known.set(summary, new Holders(summary));
  return known.get(summary) as Holders;
}
