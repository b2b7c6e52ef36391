import type { Code } from "../../flow/ir/code.js";
import type { Variable } from "../../flow/ir/scope.js";
import { walk } from "../../flow/ir/walk.js";
import { call, list, member, UNKNOWN } from "./build.js";
import type { Lowering } from "./lowering.js";
import type { SyntaxNode } from "./syntax.js";

const MAX_VARIABLES = 8;
const READS_MESSAGE = /(?:\.|->)(?:(?:get(?:Localized)?)?Message|message)\b/;

/** What a handler catches. An exception's message may repeat any variable that the `try` handed to a call. */
export function caughtBy(handler: SyntaxNode, { attempted, scope }: Lowering, readsMessage = READS_MESSAGE): Code {
  if (!attempted || !readsMessage.test(handler.text)) return UNKNOWN;
  const given = new Map<Variable, Code>();
  const note = (code: Code) => {
    const variable = code.kind === "name" ? code.scope.lookup(code.name) : undefined;
    if (variable?.scope.functionScope === scope.functionScope) given.set(variable, code);
  };
  walk(attempted, (code) => {
    if (code.kind !== "call") return;
    for (const { value } of code.args) for (const part of value.kind === "text" ? value.parts : [value]) note(part);
  });
  if (!given.size) return UNKNOWN;
  const thrown = member(handler, { kind: "import", module: "exceptions", line: handler.line }, "an exception");
  return call(handler, thrown, [{ value: list(handler, [...given.values()].slice(0, MAX_VARIABLES)) }]);
}
