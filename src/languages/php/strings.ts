import type { Code } from "../../flow/ir/code.js";
import { type At, constant, index, operation, text } from "../common/build.js";
import type { SyntaxNode } from "../common/syntax.js";
import type { PhpLowering, PhpRule } from "./lowering.js";
import { subscript } from "./places.js";

const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", 0: "\0" };
const CONVERSION = /%(?:(\d+)\$)?(?:[-+ 0]|'.){0,4}\d{0,4}(?:\.\d{1,4})?([a-zA-Z%])/g;

export function stringIn(code: Code | undefined): string | undefined {
  return code?.kind === "constant" && typeof code.value === "string" ? code.value : undefined;
}

export function aNumber(at: At, ...madeFrom: Code[]): Code {
  return operation(at, "number", ...madeFrom);
}

/** A text of these parts, with those of the texts among them. */
export function joined(at: At, parts: readonly Code[]): Code {
  const flat = parts.flatMap((part) => (part.kind === "text" ? part.parts : part));
  // Two numbers that are joined are not added.
  const spelled = flat.map((part) => (part.kind === "constant" ? constant(String(part.value ?? "")) : part));
  return text(at, spelled.length ? spelled : [constant("")]);
}

export const singleQuoted: PhpRule = ({ text: written }) =>
  constant(written.slice(written.indexOf("'") + 1, -1).replace(/\\(['\\])/g, "$1"));

function unescaped(written: string): string {
  return written.replace(/\\(?:x([\da-fA-F]{1,2})|([nrt\\$"`]|0(?!\d)))/g, (_all, hex, letter) =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (ESCAPES[letter] ?? letter),
  );
}

function interpolated(node: SyntaxNode, lowering: PhpLowering): Code {
  // In "$row[name]" the key is a string, and "${row['name']}" is `$row['name']`.
  const inner = node.type === "dynamic_variable_name" ? node.children[0] : undefined;
  if (inner?.type === "subscript_expression" && inner.children[0].type === "name") {
    const [name, key] = inner.children;
    return index(node, lowering.variables.name(node, `$${name.text}`), lowering.lower(key));
  }
  const isBareKey = node.type === "subscript_expression" && node.children[1]?.type === "name";
  return isBareKey ? subscript(node, lowering, constant(node.children[1].text)) : lowering.lower(node);
}

/** A string in double quotes or backticks. */
export const template: PhpRule = (node, lowering) => {
  const parts: Code[] = [];
  let written = "";
  for (const child of node.children) {
    if (child.type === "string_content" || child.type === "escape_sequence") {
      written += child.text;
      continue;
    }
    if (written) parts.push(constant(unescaped(written)));
    parts.push(interpolated(child, lowering));
    written = "";
  }
  if (written) parts.push(constant(unescaped(written)));
  return joined(node, parts);
};

/** What `sprintf` makes of a constant format. Only `%s` and `%c` keep text. */
export function formatted(at: At, format: string, values: readonly Code[]): Code {
  const parts: Code[] = [];
  let [done, next] = [0, 0];
  for (const { 0: all, 1: position, 2: type, index: start } of format.matchAll(CONVERSION)) {
    parts.push(constant(format.slice(done, start)));
    done = start + all.length;
    const value = type === "%" ? constant(type) : values[position ? Number(position) - 1 : next++];
    if (value) parts.push("sc%".includes(type) ? value : aNumber(at, value));
  }
  const all = [...parts, constant(format.slice(done))];
  return joined(
    at,
    all.filter((part) => stringIn(part) !== ""),
  );
}
