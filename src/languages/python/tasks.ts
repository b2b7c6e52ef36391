import type { Code, Entry } from "../../flow/ir/code.js";
import { block, call, UNKNOWN } from "../common/build.js";
import type { SyntaxNode } from "../common/syntax.js";

/** The arguments that `apply_async` hands on: its first two, or `args` and `kwargs`. */
function handedOn(given: readonly Entry[]): Entry[] {
  const positional = given.filter(({ name }) => !name);
  return ["args", "kwargs"].flatMap((keyword, at) => {
    const value = (given.find(({ name }) => name === keyword) ?? positional[at])?.value;
    if (!value) return [];
    return value.kind === "list" || value.kind === "object" ? value.entries : [{ value, isSpread: true }];
  });
}

/** `task.delay(x)` and `task.apply_async([x])` call the task elsewhere, and do not give its result. */
export function queuedCall(at: SyntaxNode, callee: Code, given: Entry[]): Code | undefined {
  if (callee.kind !== "member" || !["delay", "apply_async"].includes(callee.name)) return undefined;
  // A pool's method of that name is given the function first.
  const isOfPool = callee.name === "apply_async" && !given[0]?.name && given[0]?.value.kind !== "list";
  if (isOfPool) return undefined;
  return block(at, [call(at, callee.object, callee.name === "delay" ? given : handedOn(given)), UNKNOWN]);
}
