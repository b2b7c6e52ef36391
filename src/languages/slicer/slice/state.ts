import { type Check, checked } from "./checks.js";
import { either, type Value } from "./value.js";

/** What is known at one point of a routine. */
export interface State {
  variables: Map<string, Value>;
  checks: readonly Check[];
}

export function copyOf({ variables, checks }: State): State {
  return { variables: new Map(variables), checks };
}

function joinTwo(a: State, b: State): State {
  const sameMeaning = (one: Check, other: Check) =>
    one.origin.id === other.origin.id &&
    one.origin.fields.join() === other.origin.fields.join() &&
    one.marks[0] === other.marks[0];
  const checks =
    a.checks === b.checks ? a.checks : a.checks.filter((check) => b.checks.some((other) => sameMeaning(check, other)));
  const variables = new Map(a.variables);
  for (const [name, second] of b.variables) {
    const first = a.variables.get(name);
    // A value that only one way gives keeps what was checked on that way.
    if (first !== second)
      variables.set(
        name,
        first ? either(checked(first, a.checks), checked(second, b.checks)) : checked(second, b.checks),
      );
  }
  for (const [name, first] of a.variables) if (!b.variables.has(name)) variables.set(name, checked(first, a.checks));
  return { variables, checks };
}

/** Where several ways meet. Null stands for a way that does not get there. */
export function joined(states: readonly (State | null)[]): State | null {
  const live = states.filter((state) => state !== null);
  return live.length ? live.reduce(joinTwo) : null;
}
