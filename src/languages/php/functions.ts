import { type Code, type Parameter, THIS } from "../../flow/ir/code.js";
import { block, exportAs, jump, member, UNKNOWN } from "../common/build.js";
import type { SyntaxNode } from "../common/syntax.js";
import { ALL_ARGUMENTS } from "./built-ins.js";
import { Body, type PhpLowering, type PhpRule } from "./lowering.js";
import { aNumber } from "./strings.js";
import { annotationsOf, attributesOf, classesIn, docCommentOf, documentedType, isScalar } from "./types.js";
import { Variables } from "./variables.js";

export function parametersIn(node: SyntaxNode): SyntaxNode[] {
  return node.field("parameters")?.children ?? [];
}

export function variableOf(parameter: SyntaxNode): string {
  return parameter.field("name")?.text.replace(/^&\s*/, "") ?? "$";
}

export function isByReference(parameter: SyntaxNode): boolean {
  return Boolean(parameter.child("reference_modifier", "by_ref"));
}

export function isPromoted({ type }: SyntaxNode): boolean {
  return type === "property_promotion_parameter";
}

function parameterOf(node: SyntaxNode, comment: string, lowering: PhpLowering): Parameter {
  const [name, fallback] = [variableOf(node), node.field("default_value")];
  lowering.variables.declare(node, name, null);
  return lowering.parameter(node, name, {
    type:
      classesIn(node, node.field("type")?.text, lowering) ??
      classesIn(node, documentedType(comment, "param", name), lowering),
    annotations: attributesOf(node, lowering),
    fallback: fallback && lowering.lower(fallback),
    collects: node.type === "variadic_parameter" ? "rest" : undefined,
    isOut: isByReference(node),
  });
}

/** What PHP does with a parameter before the body runs: it converts a number, and keeps a promoted one. */
function received(parameter: SyntaxNode, lowering: PhpLowering): Code[] {
  const name = variableOf(parameter);
  const variable = lowering.name(parameter, name);
  const type = parameter.field("type");
  // A flag keeps its identity, since a constant argument may pick a branch by it.
  const isNumber = isScalar(type) && !/bool/i.test(type?.text ?? "");
  const field = member(parameter, lowering.name(parameter, THIS), name.slice(1));
  return [
    ...(isNumber ? [lowering.assign(parameter, variable, aNumber(parameter))] : []),
    ...(isPromoted(parameter) ? [lowering.assign(parameter, field, variable)] : []),
  ];
}

/** A closure gets a copy of each variable that it uses, or with `&` the variable itself. */
function captured(node: SyntaxNode, outer: Variables, { variables }: PhpLowering): void {
  for (const used of node.child("anonymous_function_use_clause")?.children ?? []) {
    const name = used.type === "by_ref" ? (used.last?.text ?? "") : used.text;
    const variable = outer.name(used, name);
    if (used.type === "by_ref") variables.share(name, outer);
    else variables.declare(used, name, variable);
  }
}

export function functionOf(node: SyntaxNode, lowering: PhpLowering): Code {
  const outer = lowering.current;
  const [comment, body, returned] = [docCommentOf(node), node.field("body"), node.field("return_type")];
  const name = node.field("name")?.text ?? null;
  const isArrow = node.type === "arrow_function";
  const code = lowering.function(node, {
    name,
    hasThis: node.type === "method_declaration",
    isPublic: name !== null && !/^pr/i.test(node.child("visibility_modifier")?.text ?? ""),
    isAbstract: !body,
    annotations: annotationsOf(node, comment, lowering),
    returnType:
      classesIn(node, returned?.text, lowering) ?? classesIn(node, documentedType(comment, "return"), lowering),
    parameters() {
      const returnsNumber = isScalar(returned) && !/bool|false/i.test(returned?.text ?? "");
      lowering.current = new Body(new Variables(lowering, isArrow ? outer.variables : undefined), returnsNumber);
      const parameters = parametersIn(node).map((one) => parameterOf(one, comment, lowering));
      const readsAll = name !== null && body?.text.includes("func_get_arg");
      const all = () => lowering.parameter(node, ALL_ARGUMENTS, { collects: "all", declaration: "" });
      return readsAll ? [...parameters, all()] : parameters;
    },
    body() {
      captured(node, outer.variables, lowering);
      const first = parametersIn(node).flatMap((one) => received(one, lowering));
      const rest = isArrow ? jump(node, "return", lowering.lower(body)) : lowering.lower(body);
      return block(node, [lowering.variables.start(node), ...first, rest]);
    },
  });
  lowering.current = outer;
  return code;
}

/** A function is known to the whole project. The block keeps it from being taken for a method of the file. */
export const functionDefinition: PhpRule = (node, lowering) => {
  const name = node.field("name")?.text;
  return name ? exportAs(node, lowering.names.qualified(name), block(node, [functionOf(node, lowering)])) : UNKNOWN;
};
