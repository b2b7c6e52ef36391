import type { Injection, SinkRule } from "../web/dialect.js";
import { allFlows, derived, extended, type Flow, isFixed, type Step, type Value } from "./value.js";

export interface Sink {
  injection: Injection;
  step: Step;
  /** What the call's other arguments, and the literal text around the data, say of how it is used. */
  marks: string[];
}

/** A sink with what reaches it. */
export interface Reach {
  sink: Sink;
  flows: Flow[];
  /** Whether only constants do. */
  isFixed?: boolean;
}

export interface Argument {
  key?: string;
  value: Value;
}

const CONTEXTS = {
  "in sql": /\b(?:select|insert|update|delete|where|values|order by|call|drop|from)\b/i,
  "in html": /<[a-z!/]/i,
  "in a shell": /(?:^|[\s/])(?:(?:ba|z)?sh|cmd(?:\.exe)?|powershell(?:\.exe)?|-c|\/[cC])(?:\s|$)/,
  "not html": /\b(?:application\/(?!xhtml)|text\/(?:plain|csv|css)|image\/)/,
};

const STATEMENT = /^\s*(?:select\s.*\bfrom|insert\s+into|update\s.*\bset|delete\s+from)\b/is;

/** Options and named constants that make a sink safer or worse. */
const SETTINGS = {
  "in a shell": /\bshell=true/,
  "typed data": /TypeNameHandling\.(?:All|Auto|Objects|Arrays)/,
  restricted:
    /\bC?(?:Safe|Base)(?:Loader|Constructor)|\broot=|setObjectInputFilter|allowTypes|\.Binder\b|SerializationBinder|Validating/,
};

function describe({ key, value }: Argument): string {
  const inner = [...(value.entries ?? [])].map(([name, entry]) => describe({ key: name, value: entry }));
  return [key && `${key}=${value.constant ?? ""}`, ...value.names, ...inner].join(" ");
}

/** Whether a call is the rule's sink. */
export function isSink({ name, on, unless, onlyWithSql }: SinkRule, names: readonly string[], first?: Value): boolean {
  if (on === "assignment" || !names.some((candidate) => name.test(candidate))) return false;
  return (
    !first?.names.some((candidate) => unless?.test(candidate)) && (!onlyWithSql || STATEMENT.test(first?.text ?? ""))
  );
}

function dangerous({ on, keyword }: SinkRule, receiver: Value, args: readonly Argument[]): Value[] {
  const positional = args.filter(({ key }) => !key).map(({ value }) => value);
  const named = args.filter(({ key }) => key && keyword?.test(key)).map(({ value }) => value);
  const chosen =
    on === "receiver"
      ? [receiver]
      : on === "arguments"
        ? positional
        : on === "last"
          ? positional.slice(-1)
          : positional.slice(0, on === "two" ? 2 : 1);
  return [...chosen, ...named];
}

/** `nearby` is literal text from the rest of the routine, where a response's type is set. */
export function reachOf(rule: SinkRule, step: Step, receiver: Value, args: readonly Argument[], nearby = ""): Reach {
  const values = dangerous(rule, receiver, args);
  const isWhole = (value: Value) => !rule.direct || value.length === undefined;
  const parts = values.flatMap((value) => (isWhole(value) ? value : [...(value.entries?.values() ?? [])]));
  const { text } = derived(args.map(({ value }) => value));
  const settings = [{ value: receiver }, ...args].map(describe).join(" ");
  const marks = [
    ...Object.entries(CONTEXTS).flatMap(([mark, pattern]) =>
      (mark === "not html" ? rule.injection === "xss" && pattern.test(`${text} ${nearby}`) : pattern.test(text))
        ? mark
        : [],
    ),
    ...Object.entries(SETTINGS).flatMap(([mark, pattern]) => (pattern.test(settings) ? mark : [])),
  ];
  const flows = parts.flatMap((part, place) => {
    const own = [
      ...(rule.direct && place > 0 ? ["listed argument"] : []),
      ...(part.entries && rule.injection === "xss" && !rule.on ? ["structured"] : []),
    ];
    return allFlows(part).map((flow) => extended(flow, own));
  });
  return {
    sink: { injection: rule.injection, step, marks: rule.direct ? [...marks, "direct"] : marks },
    flows,
    isFixed: values.length > 0 && values.every(isFixed),
  };
}
