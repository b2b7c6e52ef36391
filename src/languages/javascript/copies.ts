import type { Code } from "../../flow/ir/code.js";
import { call, entries, global, member } from "../common/build.js";
import type { Lowering } from "../common/lowering.js";
import type { SyntaxNode } from "../common/syntax.js";

// `for (key in from) to[key] = from[key]` keeps each field under its name, which the loop alone would not show.

/** A declaration, the loop and a `return`. */
const MAX_STATEMENTS_OF_MERGE = 3;

function copiesIn(loop: SyntaxNode): { to: SyntaxNode; from: SyntaxNode }[] {
  const [key, from] = [loop.field("left"), loop.field("right")];
  if (!loop.has("in") || key?.type !== "identifier" || from?.type !== "identifier") return [];
  return loop.descendants("assignment_expression").flatMap((copy) => {
    const [left, right] = [copy.field("left"), copy.field("right")];
    const to = left?.field("index")?.text === key.text ? left.field("object") : undefined;
    return to && right?.text === `${from.text}[${key.text}]` ? { to, from } : [];
  });
}

/** The calls of `Object.assign` that do what the loop's copying does. */
export function assignsOf(loop: SyntaxNode, lowering: Lowering): Code[] {
  return copiesIn(loop).map(({ to, from }) =>
    call(to, member(to, global(to, "Object"), "assign"), entries([lowering.lower(to), lowering.lower(from)])),
  );
}

/** Whether all that a function does is to copy the fields of its second parameter to its first, and return that. */
export function isMerge(fn: SyntaxNode): boolean {
  const statements = fn.field("body")?.children ?? [];
  const loop = statements.find(({ type }) => type === "for_in_statement");
  if (!loop || statements.length > MAX_STATEMENTS_OF_MERGE) return false;
  const [first, second] = (fn.field("parameters")?.children ?? []).map(({ text }) => text);
  const isIdle = ({ type, children }: SyntaxNode) =>
    type === "return_statement" ? children[0]?.text === first : type === "variable_declaration";
  return (
    statements.every((one) => one === loop || isIdle(one)) &&
    fn.descendants("assignment_expression").length === 1 &&
    copiesIn(loop).some(({ to, from }) => to.text === first && from.text === second)
  );
}
