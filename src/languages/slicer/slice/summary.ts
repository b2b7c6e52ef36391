import { type Check, checkedFlow, partialMarks } from "./checks.js";
import type { Reach } from "./sinks.js";
import {
  allFlows,
  entryOf,
  extended,
  type Flow,
  mapFlows,
  type Origin,
  type Step,
  UNKNOWN,
  type Value,
} from "./value.js";

/** What a routine does with its parameters, whoever calls it. */
export interface Summary {
  result: Value;
  /** The sinks in it, and those that it reaches through calls. */
  reaches: Reach[];
  /** What `this` (-1) and the arguments have become, where it changes them. */
  changes: Map<number, Value>;
  /** What holds for the parameters whenever it returns. */
  checks: Check[];
  /** What holds for them whenever it returns true. */
  ifTrue: Check[];
}

/** A summary with a call's arguments in place of the parameters. Only the sinks that those arguments feed remain. */
export function applied(
  summary: Summary,
  actual: (index: number) => Value | undefined,
  call: Step,
  known: readonly Check[],
): Summary {
  const flowsAt = ({ index = -1, fields }: Origin) => {
    const given = actual(index) ?? UNKNOWN;
    // Data that was put somewhere in an object whose fields are known is not in its other fields.
    const known =
      index < 0 && fields.length && given.entries
        ? { ...given, flows: given.flows.filter(({ origin }) => origin.kind === "parameter") }
        : given;
    return allFlows(fields.reduce(entryOf, known));
  };
  const substitute = (flow: Flow): Flow[] =>
    flow.origin.kind === "parameter"
      ? flowsAt(flow.origin).map((given) =>
          extended(checkedFlow(given, known), flow.marks, [
            call,
            ...flow.steps.map((step, at) => (at ? step : { ...step, role: "assigned" as const })),
          ]),
        )
      : [flow];
  const fromArguments = (flow: Flow) => (flow.origin.kind === "parameter" ? substitute(flow) : []);
  const onArguments = (checks: Check[]) =>
    checks.flatMap((check) =>
      flowsAt(check.origin).map(({ origin, marks }) => ({
        ...check,
        origin,
        needs: [...check.needs, ...partialMarks(marks)],
      })),
    );
  return {
    result: mapFlows(summary.result, substitute),
    reaches: summary.reaches
      .map(({ sink, flows }) => ({ sink, flows: flows.flatMap(fromArguments) }))
      .filter(({ flows }) => flows.length),
    changes: new Map([...summary.changes].map(([index, value]) => [index, mapFlows(value, substitute)])),
    checks: onArguments(summary.checks),
    ifTrue: onArguments(summary.ifTrue),
  };
}
