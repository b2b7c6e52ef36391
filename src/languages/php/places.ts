import type { Code } from "../../flow/ir/code.js";
import { type At, block, constant, global, index, member, UNKNOWN } from "../common/build.js";
import type { SyntaxNode } from "../common/syntax.js";
import { MISSING_FIELD } from "./conventions.js";
import { isName, type PhpLowering, type PhpRule } from "./lowering.js";
import { SUPERGLOBAL } from "./variables.js";

// Reading and assigning variables, elements and properties.

/** The variable that stands for one key of a superglobal, once the code has assigned that key. */
function keyedName(holder: string, key: Code): string | undefined {
  return key.kind === "constant" && SUPERGLOBAL.test(holder) ? `${holder}[${key.value}]` : undefined;
}

function variableIn(node: SyntaxNode | undefined): string {
  return node?.type === "variable_name" ? node.text : "";
}

export function subscript(node: SyntaxNode, lowering: PhpLowering, key: Code): Code {
  const [object] = node.children;
  const { variables } = lowering;
  const holder = variableIn(object);
  if (holder === "$GLOBALS" && key.kind === "constant") {
    const name = `$${key.value}`;
    return SUPERGLOBAL.test(name) ? variables.name(node, name) : variables.global(node, name, `$GLOBALS[${key.value}]`);
  }
  const keyed = keyedName(holder, key);
  return keyed && variables.has(keyed) ? variables.name(node, keyed) : index(node, lowering.lower(object), key);
}

/** After `->` or `::` comes a name, or an expression that gives one. */
export function memberAt(name: SyntaxNode | undefined, object: Code, lowering: PhpLowering): Code {
  if (!name) return UNKNOWN;
  if (isName(name)) return member(name, object, name.text);
  const key = lowering.lower(name);
  return key.kind === "constant" ? member(name, object, String(key.value)) : index(name, object, key);
}

export const property: PhpRule = (node, lowering) =>
  memberAt(node.field("name"), lowering.field(node, "object"), lowering);

export const staticProperty: PhpRule = (node, lowering) => {
  const [owner, name] = [lowering.classAt(node.field("scope")), variableIn(node.field("name"))];
  return name ? member(node, owner, name.slice(1)) : index(node, owner, UNKNOWN);
};

/** `$$name` and `${...}`. */
export const dynamicVariable: PhpRule = (node, lowering) => {
  const [inner] = node.children;
  const name = inner?.type === "name" ? constant(inner.text) : lowering.lower(inner);
  return name.kind === "constant" ? lowering.variables.name(node, `$${name.value}`) : block(node, [name, UNKNOWN]);
};

/** The code that names what an assignment changes. A superglobal becomes a variable of the function from here on. */
export function targetOf(node: SyntaxNode, lowering: PhpLowering): Code {
  const { variables } = lowering;
  if (node.type.endsWith("member_access_expression")) return property(node, lowering);
  if (SUPERGLOBAL.test(variableIn(node))) variables.declare(node, node.text, global(node, node.text));
  if (node.type !== "subscript_expression") return lowering.lower(node);
  const [holder, key] = [variableIn(node.children[0]), lowering.lower(node.children[1])];
  // What is put into the session is read by other requests, so it stays a store.
  const keyed = holder === "$_SESSION" ? undefined : keyedName(holder, key);
  if (keyed) variables.declare(node, keyed, index(node, global(node, holder), key));
  return subscript(node, lowering, key);
}

/** The targets of `list($a, , 'k' => $b)`, with their keys. */
function destructure(pattern: SyntaxNode, whole: Code, lowering: PhpLowering): Code[] {
  const { children, source } = pattern;
  const gapAfter = (at: number) =>
    source.text.slice(children[at]?.end ?? pattern.start, children[at + 1]?.start ?? pattern.end);
  let position = 0;
  return children.flatMap((child, at) => {
    position += gapAfter(at - 1).split(",").length - 1;
    if (gapAfter(at).includes("=>")) return [];
    const key = gapAfter(at - 1).includes("=>") ? lowering.lower(children[at - 1]) : constant(position);
    return bind(child, index(child, whole, key), lowering);
  });
}

function appended(at: At, list: Code, item: Code): Code {
  return { kind: "list", entries: [{ value: list, isSpread: true }, { value: item }], line: at.line };
}

export function bind(target: SyntaxNode | undefined, value: Code, lowering: PhpLowering): Code {
  if (!target) return value;
  const { variables } = lowering;
  const [inner, key] = target.children;
  if (target.type === "by_ref") return bind(inner, value, lowering);
  if (target.type === "list_literal")
    return lowering.withValue(target, value, (whole) => [...destructure(target, whole, lowering), whole]);
  if (target.type === "subscript_expression" && !key)
    return bind(inner, appended(target, lowering.lower(inner), value), lowering);
  const place = targetOf(target, lowering);
  const isAnyGlobal = place.kind === "index" && variableIn(inner) === "$GLOBALS";
  if (isAnyGlobal || (target.type === "dynamic_variable_name" && place.kind !== "name"))
    return variables.extractOne(target, value);
  if (place.kind !== "index" || target.type !== "member_access_expression" || variableIn(inner) !== "$this")
    return variables.assign(target, place, value);
  // After `$this->$name = ...`, any field that the class lacks may hold the value.
  return lowering.withValue(target, value, (held) => [
    lowering.assign(target, member(target, place.object, MISSING_FIELD), held),
    variables.assign(target, place, held),
  ]);
}
