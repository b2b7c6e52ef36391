import { type FileSummary, NONE, Op, type Value, type ValueTable } from "../../flow/summarise/summary.js";
import type { TracedFlow } from "../../flow/trace/results.js";

// What a piece of code says, whatever its layout, comments, quotes and variables' names.

const MAX_DEPTH = 12;
/** These only hold or combine the values that they are given. */
const COMPOUNDS = new Set([Op.Concat, Op.List, Op.Object, Op.Named, Op.Spread, Op.Phi, Op.Logical, Op.Operation]);
/** Their first input is the value itself, or what it is a part of. */
const WRAPPERS = new Set([Op.Typed, Op.When, Op.Field, Op.Element]);

export function textOf({ strings, texts }: ValueTable, value: Value): string {
  return strings[texts[value]];
}

export function inputsOf({ inputs, inputStarts }: ValueTable, value: Value): Value[] {
  const found: Value[] = [];
  for (let at = inputStarts[value]; at < inputStarts[value + 1]; at++) found.push(inputs[at]);
  return found;
}

export function isCall({ ops }: ValueTable, value: Value): boolean {
  return ops[value] === Op.Call || ops[value] === Op.New;
}

/** The values that an expression is written from: no types, contexts or functions' bodies. */
export function partsOf(table: ValueTable, value: Value): Value[] {
  const inputs = inputsOf(table, value);
  // A call's second input is its context.
  if (isCall(table, value)) return inputs.toSpliced(1, 1);
  if (COMPOUNDS.has(table.ops[value])) return inputs;
  return WRAPPERS.has(table.ops[value]) ? inputs.slice(0, 1) : [];
}

/** The expression's own values, and those that they are written from. Each comes after its parts. */
function valuesIn(table: ValueTable, roots: readonly Value[], mayEnter: (value: Value) => boolean): Value[] {
  const [seen, found] = [new Set([NONE]), [] as Value[]];
  const visit = (value: Value, depth: number) => {
    if (seen.has(value) || depth > MAX_DEPTH) return;
    seen.add(value);
    if (mayEnter(value)) for (const part of partsOf(table, value)) visit(part, depth + 1);
    found.push(value);
  };
  for (const root of roots) visit(root, 0);
  return found;
}

/** The strings and patterns that are written in the expressions. Those inside calls count only if `inCalls`. */
export function literalsIn(table: ValueTable, roots: readonly Value[], inCalls = false): string[] {
  return valuesIn(table, roots, (value) => table.ops[value] !== Op.Field && (inCalls || !isCall(table, value)))
    .filter((value) => table.ops[value] === Op.Text || table.ops[value] === Op.Pattern)
    .map((value) => textOf(table, value));
}

function wordsAround(table: ValueTable, steps: readonly Value[]): string[] {
  const carriers = new Set(steps);
  const words: string[] = [];
  for (const value of valuesIn(table, steps, () => true)) {
    const parts = partsOf(table, value);
    const isMadeFromData = parts.some((part) => carriers.has(part));
    if (isMadeFromData) carriers.add(value);
    if (!carriers.has(value)) continue;
    if (table.ops[value] === Op.Field && isMadeFromData) words.push(textOf(table, value));
    // A template may be the receiver, as in `"ping {}".format(host)`.
    const receivers = isCall(table, value) ? partsOf(table, parts[0]) : [];
    words.push(...literalsIn(table, [...parts, ...receivers]));
  }
  return words;
}

/** The keys that a flow's data is read by, and the text that it is joined to. Moving code between functions keeps them. */
export function wordsAlong({ steps }: TracedFlow, summaryOf: (path: string) => FileSummary): string[] {
  const passed = steps.filter(({ role }) => role !== "checked");
  return [...new Set(passed.map(({ path }) => path))].flatMap((path) => {
    const values = passed.flatMap((step) => (step.path === path ? step.value : []));
    return wordsAround(summaryOf(path).table, values);
  });
}
