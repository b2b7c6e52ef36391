import { unique } from "../../../system/collections.js";
import type { Constant } from "../web/program.js";

export interface Step {
  path: string;
  line: number;
  role: "source" | "assigned" | "passed" | "checked" | "sink";
  /** The variable, function or property that the step is about. */
  name: string;
}

export interface Origin {
  /** "free": a name that the code never defines, as in a fragment. */
  kind: "input" | "stored" | "parameter" | "free";
  /** The same for two readings of one thing, so that a check on one holds for the other. */
  id: string;
  /** For a parameter: its place, or -1 for `this`. */
  index?: number;
  /** The properties that were read from it, outermost first. */
  fields: string[];
}

/** One way in which outside data reaches a value. */
export interface Flow {
  origin: Origin;
  /** What was done to the data, and found out about it, on the way. */
  marks: string[];
  steps: Step[];
}

/** What is known of a value. Values are never changed in place. */
export interface Value {
  constant?: Constant;
  /** Whether it is made of constants alone, though it is not known which. No flows can also mean an unknown source. */
  fixed?: boolean;
  flows: Flow[];
  /** The entries whose keys are known. `flows` stands for the rest. */
  entries?: ReadonlyMap<string, Value>;
  /** Set for a list whose length is known. */
  length?: number;
  /** What the value goes by, for the patterns of a dialect. */
  names: string[];
  /** The start of the literal text that went into it. */
  text: string;
}

const MAX_FLOWS = 8;
const MAX_STEPS = 30;
const MAX_MARKS = 24;
const MAX_NAMES = 5;
const MAX_NAME_LENGTH = 90;
const MAX_TEXT = 240;
const MAX_ENTRIES = 40;
const MAX_DEPTH = 3;
const ORIGIN_ORDER = ["input", "stored", "parameter", "free"];

export const UNKNOWN: Value = { flows: [], names: [], text: "" };

export function constantValue(constant: Constant): Value {
  return { constant, flows: [], names: [], text: typeof constant === "string" ? constant.slice(0, MAX_TEXT) : "" };
}

export function isFixed({ constant, fixed, flows, entries, length }: Value): boolean {
  if (entries) return length !== undefined && !flows.length && [...entries.values()].every(isFixed);
  return constant !== undefined || (fixed === true && !flows.length);
}

export function withNames(value: Value, ...names: string[]): Value {
  return {
    ...value,
    names: unique([...names, ...value.names].filter(Boolean).map((name) => name.slice(-MAX_NAME_LENGTH))).slice(
      0,
      MAX_NAMES,
    ),
  };
}

/** Distinct flows. When there are too many, those from a request and those with the least done to them stay. */
export function merged(flows: readonly Flow[]): Flow[] {
  if (flows.length < 2) return [...flows];
  const distinct = new Map<string, Flow>();
  for (const flow of flows) {
    const key = `${flow.origin.id} ${flow.origin.fields} ${flow.marks}`;
    if (!distinct.has(key)) distinct.set(key, flow);
  }
  const rank = ({ origin, marks }: Flow) =>
    ORIGIN_ORDER.indexOf(origin.kind) * 2 * MAX_MARKS +
    marks.length +
    (marks.includes("cleans number") ? MAX_MARKS : 0);
  return [...distinct.values()].sort((a, b) => rank(a) - rank(b)).slice(0, MAX_FLOWS);
}

/** A long path keeps its start and its end. */
export function extended(flow: Flow, marks: readonly string[], steps: readonly Step[] = []): Flow {
  const all = [...flow.steps, ...steps];
  const added = marks.filter(
    (mark) => !flow.marks.includes(mark) && (flow.marks.length < MAX_MARKS || /^(?:cleans|check) /.test(mark)),
  );
  return {
    origin: flow.origin,
    marks: added.length ? [...flow.marks, ...unique(added)] : flow.marks,
    steps: all.toSpliced(MAX_STEPS / 2, Math.max(0, all.length - MAX_STEPS)),
  };
}

export function allFlows({ flows, entries }: Value): Flow[] {
  return entries ? merged([...flows, ...[...entries.values()].flatMap(allFlows)]) : flows;
}

export function mapFlows(value: Value, change: (flow: Flow) => Flow | Flow[]): Value {
  if (!value.flows.length && !value.entries) return value;
  const entries = value.entries && new Map([...value.entries].map(([key, entry]) => [key, mapFlows(entry, change)]));
  return { ...value, flows: merged(value.flows.flatMap(change)), entries };
}

function textOf(values: readonly Value[]): string {
  return unique(values.map(({ text }) => text))
    .filter(Boolean)
    .join(" ")
    .slice(0, MAX_TEXT);
}

/** A value made from others, of which no more is known than that. */
export function derived(values: readonly Value[], ...marks: string[]): Value {
  const flows = merged(values.flatMap(allFlows));
  return {
    fixed: values.length > 0 && values.every(isFixed),
    flows: marks.length ? flows.map((flow) => extended(flow, marks)) : flows,
    names: [],
    text: textOf(values),
  };
}

/** Values put one after another. What follows the first is marked, since a path can only be left from behind its base. */
export function concatenated(values: readonly Value[], ...marks: string[]): Value {
  return derived(
    values.map((value, at) => (at ? derived([value], "appended") : value)),
    ...marks,
  );
}

/** Either of two values. */
export function either(a: Value, b: Value): Value {
  if (a === b) return a;
  const keys = a.entries || b.entries ? unique([...(a.entries?.keys() ?? []), ...(b.entries?.keys() ?? [])]) : null;
  const entryFor = (key: string) => {
    const [first, second] = [a.entries?.get(key), b.entries?.get(key)];
    return either(first ?? UNKNOWN, second ?? UNKNOWN);
  };
  const joined: Value = {
    constant: a.constant === b.constant ? a.constant : undefined,
    fixed: isFixed(a) && isFixed(b),
    flows: merged([...a.flows, ...b.flows]),
    entries: keys ? new Map(keys.map((key) => [key, entryFor(key)])) : undefined,
    length: a.length === b.length ? a.length : undefined,
    names: a.names,
    text: a.text === b.text ? a.text : textOf([a, b]),
  };
  return withNames(joined, ...b.names);
}

export function anyOf(values: readonly Value[]): Value {
  return values.length ? values.reduce(either) : UNKNOWN;
}

/** The entry under a key, or with no key any entry. */
export function entryOf(value: Value, key: string | undefined): Value {
  if (key === undefined)
    return {
      ...anyOf([{ ...UNKNOWN, flows: value.flows }, ...(value.entries?.values() ?? [])]),
      fixed: isFixed(value),
      names: [],
    };
  if (typeof value.constant === "string" && /^\d+$/.test(key)) return constantValue(value.constant.charAt(Number(key)));
  const narrowed = (flow: Flow): Flow =>
    flow.origin.fields.length < MAX_DEPTH && !flow.marks.length
      ? { ...flow, origin: { ...flow.origin, fields: [...flow.origin.fields, key] } }
      : flow;
  return value.entries?.get(key) ?? { ...UNKNOWN, fixed: isFixed(value), flows: value.flows.map(narrowed) };
}

function depthOf({ entries }: Value): number {
  return entries ? 1 + Math.max(0, ...[...entries.values()].map(depthOf)) : 0;
}

/** With no key, or no room, the entry becomes part of the whole. */
export function withEntry(value: Value, key: string | undefined, entry: Value): Value {
  const text = entry.text ? textOf([value, entry]) : value.text;
  if (key === undefined || (value.entries?.size ?? 0) >= MAX_ENTRIES) {
    const entries =
      value.entries &&
      new Map(
        [...value.entries].map(([known, old]) => [
          known,
          key === undefined || key === known ? either(old, derived([entry])) : old,
        ]),
      );
    return { names: value.names, flows: merged([...value.flows, ...allFlows(entry)]), entries, text };
  }
  return {
    ...value,
    constant: undefined,
    text,
    entries: new Map(value.entries).set(key, depthOf(entry) < MAX_DEPTH ? entry : derived([entry])),
  };
}

export function listOf(items: readonly Value[]): Value {
  const list = items.reduce((partial: Value, item, index) => withEntry(partial, `${index}`, item), {
    ...UNKNOWN,
    entries: new Map(),
  });
  return { ...list, length: items.length <= MAX_ENTRIES ? items.length : undefined };
}
