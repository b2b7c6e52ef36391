import type { Code, Parameter } from "../../flow/ir/code.js";
import { block, constant, entries, jump, UNKNOWN } from "../common/build.js";
import type { SyntaxNode } from "../common/syntax.js";
import { fillingCall } from "./calls.js";
import type { GoLowering, GoRule } from "./lowering.js";
import { typeOf } from "./types.js";

interface Declared {
  node: SyntaxNode;
  name?: string;
  type?: SyntaxNode;
}

/** `a, b string` declares two. A lone type, as a result may be, declares one without a name. */
function declaredIn(list: SyntaxNode | undefined): Declared[] {
  if (list?.type !== "parameter_list") return list ? [{ node: list, type: list }] : [];
  return list.children.flatMap((node): Declared[] => {
    const [names, type] = [node.fields("name"), node.field("type")];
    return names.length ? names.map((name) => ({ node, name: name.text, type })) : [{ node, type }];
  });
}

function parametersOf(declared: readonly Declared[], lowering: GoLowering): Parameter[] {
  // A parameter may have the name of a package that a later one's type is in.
  const types = declared.map(({ type }) => typeOf(type, lowering));
  return declared.map(({ node, name = "_", type }, at) => {
    const isRest = node.type === "variadic_parameter_declaration";
    const written = { line: node.line, text: `${name} ${isRest ? "..." : ""}${type?.text}` };
    return lowering.parameter(written, name === "_" ? undefined : name, {
      type: types[at],
      collects: isRest ? "rest" : undefined,
    });
  });
}

function several(node: SyntaxNode, values: Code[]): Code | undefined {
  return values.length > 1 ? { kind: "results", entries: entries(values), line: node.line } : values[0];
}

function bodyOf(node: SyntaxNode, results: readonly Declared[], lowering: GoLowering): Code {
  const body = node.field("body");
  if (!body) return UNKNOWN;
  const named = results.flatMap(({ name }, at) =>
    name ? { ...results[at], name: name === "_" ? `%_${at}` : name } : [],
  );
  const types = named.map(({ type }) => typeOf(type, lowering));
  const start = named.map(({ node: at, name }, position) => lowering.declare(at, name, UNKNOWN, types[position]));
  const outer = lowering.signature;
  lowering.signature = {
    named: named.map(({ name }) => lowering.name(node, name)),
    resultCount: results.length,
    endsInError: results.at(-1)?.type?.text === "error",
  };
  const statements = lowering.sequence(body);
  lowering.signature = outer;
  return block(node, [...start, statements]);
}

/** A function, a method, a function literal, or a method of an interface. */
export function functionOf(node: SyntaxNode, lowering: GoLowering): Code {
  const name = node.field("name")?.text ?? null;
  const receiver = declaredIn(node.field("receiver")).slice(0, 1);
  const results = declaredIn(node.field("result"));
  const resultTypes = results.map(({ type }) => typeOf(type, lowering) ?? UNKNOWN);
  return lowering.function(node, {
    name,
    hasThis: receiver.length > 0,
    namesReceiver: receiver.length > 0,
    isPublic: /^\p{Lu}/u.test(name ?? ""),
    isAbstract: !node.field("body"),
    returnType: several(node, resultTypes),
    parameters: () => parametersOf([...receiver, ...declaredIn(node.field("parameters"))], lowering),
    body: () => bodyOf(node, results, lowering),
  });
}

/** An error that is made on the spot, or that a package keeps for all to compare with, is not nil. */
function isSureError(node: SyntaxNode, lowering: GoLowering): boolean {
  if (node.type === "identifier") return /^[eE]rr[A-Z]/.test(node.text) && !lowering.isVariable(node.text);
  if (node.type === "selector_expression") return lowering.packageNamed(node.field("operand")) !== undefined;
  return (node.field("operand") ?? node).type === "composite_literal";
}

export const returnStatement: GoRule = (node, lowering) => {
  const { named, resultCount, endsInError } = lowering.signature;
  const written = node.children[0]?.children ?? [];
  if (!written.length) return jump(node, "return", several(node, named));
  const values = written.map((one, at) => {
    if (!endsInError || at < resultCount - 1) return lowering.lower(one);
    return isSureError(one, lowering) ? block(one, [lowering.lower(one), constant(true)]) : fillingCall(one, lowering);
  });
  return jump(node, "return", several(node, values));
};
