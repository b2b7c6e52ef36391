import type { Code, Entry } from "../../flow/ir/code.js";
import { block, call, global, member } from "../common/build.js";
import type { SyntaxNode } from "../common/syntax.js";
import { BUILT_INS, calleeFrom, OUTPUTS } from "./built-ins.js";
import { isName, type PhpLowering, type PhpRule } from "./lowering.js";
import { memberAt } from "./places.js";
import { withValidation } from "./validation.js";

/** `outputs` are the positions that are known to be taken by reference. */
export function argumentsOf(node: SyntaxNode, lowering: PhpLowering, outputs?: readonly number[]): Entry[] {
  return (node.child("arguments")?.children ?? []).map((argument, position) => {
    const [name, given] = [argument.field("name")?.text, argument.last];
    const isVariable = given?.type === "variable_name";
    // A variable that is passed before anything has set it is there to be filled.
    const isOut = outputs?.includes(position) || (isVariable && lowering.variables.isUnset(given.text));
    const value = lowering.lower(given);
    if (isOut) lowering.variables.noteChange(value);
    return { name: name && `$${name}`, value, isSpread: given?.type === "variadic_unpacking", isOut };
  });
}

function isReferenceToFunction(node: SyntaxNode): boolean {
  return Boolean(node.child("arguments")?.child("variadic_placeholder"));
}

function invoke(node: SyntaxNode, callee: Code, lowering: PhpLowering): Code {
  if (isReferenceToFunction(node)) return callee;
  const name = node.field("name");
  return call(
    name ?? node,
    callee,
    argumentsOf(node, lowering, lowering.references.get(name?.text.toLowerCase() ?? "")),
  );
}

export const functionCall: PhpRule = (node, lowering) => {
  const written = node.field("function");
  if (!written || !isName(written)) return invoke(node, calleeFrom(node, lowering.lower(written), lowering), lowering);
  const name = lowering.names.resolve(written.text, "function");
  if (isReferenceToFunction(node)) return global(node, name);
  const key = name.toLowerCase();
  const builtIn = BUILT_INS.get(key);
  // These only ask about a variable, or are given one that is set elsewhere.
  if (builtIn)
    for (const { last } of node.child("arguments")?.children ?? [])
      if (last?.type === "variable_name") lowering.lower(last);
  const args = argumentsOf(node, lowering, OUTPUTS.get(key) ?? lowering.references.get(key));
  const isPlain = builtIn && args.every((arg) => !arg.name && !arg.isSpread);
  const values = args.map(({ value }) => value);
  const special = isPlain ? builtIn(node, values, lowering) : undefined;
  if (special) return special;
  // A function of another file may take its one argument by reference.
  if (args.length === 1 && args[0].value.kind === "name" && lowering.statement === node) args[0].passes = "pointer";
  const made = call(node, global(node, name), args);
  // A function of the file may set a variable of its top level.
  const { variables, sharedNames, references } = lowering;
  if (!variables.isOfFile || !references.has(key)) return made;
  return block(node, [variables.admitOthers(node, (variable) => sharedNames.has(variable)), made]);
};

export const methodCall: PhpRule = (node, lowering) => {
  const made = invoke(node, memberAt(node.field("name"), lowering.field(node, "object"), lowering), lowering);
  return made.kind === "call" ? withValidation(made, lowering) : made;
};

export const staticCall: PhpRule = (node, lowering) => {
  const [scope, name] = [node.field("scope"), node.field("name")];
  // `self::f()` passes `$this` on.
  const owner = (scope?.text === "self" && lowering.self(node)) || lowering.classAt(scope);
  return invoke(node, memberAt(name, owner, lowering), lowering);
};

export const classConstant: PhpRule = (node, lowering) => {
  const [owner, name] = [lowering.classAt(node.children[0]), node.last?.text ?? ""];
  return name.toLowerCase() === "class" ? owner : member(node, owner, name);
};
