import { ANY_KEY, type Code, type Entry, KEYS } from "../../flow/ir/code.js";
import { type At, global, importOf, member } from "../common/build.js";
import type { SyntaxNode } from "../common/syntax.js";
import type { PhpLowering, PhpRule } from "./lowering.js";
import { stringIn } from "./strings.js";

const NAME = /^\\?[a-z_][\w\\]*$/i;

/** The function that a string such as "trim" or "A::b" names, or a pair such as `[$object, "b"]`. */
export function callableIn(at: At, code: Code): Code | undefined {
  const dotted = (name: string) => name.replace(/^\\/, "").replaceAll("\\", ".");
  const [name, method] = stringIn(code)?.split(/::|@/) ?? [];
  if (name && NAME.test(name))
    return method ? member(at, importOf(at, dotted(name)), method) : global(at, dotted(name));
  if (code.kind !== "list" || code.entries.length !== 2) return undefined;
  const [owner, key] = code.entries.map(({ value }) => value);
  const [ownerName, methodName] = [stringIn(owner), stringIn(key)];
  if (!methodName || !NAME.test(methodName)) return undefined;
  return member(at, ownerName ? importOf(at, dotted(ownerName)) : owner, methodName);
}

function entriesOf({ children: [first, second] }: SyntaxNode, lowering: PhpLowering): Entry | Entry[] {
  if (first?.type === "variadic_unpacking") return { value: lowering.lower(first), isSpread: true };
  if (!second) return { value: lowering.lower(first) };
  const key = lowering.lower(first);
  // The options of PHP's own functions are known by their names.
  const option = key.kind === "global" && /^CURLOPT_/.test(key.name) ? key.name : ANY_KEY;
  const entry = { name: key.kind === "constant" ? String(key.value) : option, value: lowering.lower(second) };
  return ["name", "index", "call", "text"].includes(key.kind) ? [entry, { name: KEYS, value: key }] : entry;
}

export const array: PhpRule = (node, lowering) => {
  const entries = node.children.flatMap((child) => entriesOf(child, lowering));
  const code: Code = {
    kind: entries.some(({ name }) => name !== undefined) ? "object" : "list",
    entries,
    line: node.line,
  };
  const startsWithOwner =
    node.children.length === 2 && /^(?:&?\s?\$this|__CLASS__|[\w\\]+::class)$/.test(node.children[0].text);
  return (startsWithOwner && callableIn(node, code)) || code;
};
