import type { Code } from "../../flow/ir/code.js";
import { binary, block, choice, constant, jump, operation, UNKNOWN } from "./build.js";
import type { Lowering, Rules } from "./lowering.js";
import type { SyntaxNode } from "./syntax.js";

export type Rule = Rules[string];

export const ignored: Rule = () => UNKNOWN;
export const scopedBlock: Rule = (node, lowering) => lowering.scoped(() => lowering.sequence(node));
export const firstChild: Rule = (node, { lower }) => lower(node.children[0]);
export const variable: Rule = (node, lowering) => lowering.name(node, node.text);

export const number: Rule = (node) => {
  const value = Number(node.text.replace(/_|[lLn]$/g, ""));
  return Number.isNaN(value) ? operation(node, "number") : constant(value);
};

export const conditional: Rule = (node, lowering) =>
  choice(
    node,
    lowering.field(node, "condition"),
    lowering.field(node, "consequence"),
    lowering.field(node, "alternative"),
  );

export const unary: Rule = (node, { lower }) => operation(node, node.tokens?.[0] ?? "", lower(node.last));

/** `i++` and its kin. */
export const increment: Rule = (node, lowering) => {
  const target = lowering.lower(node.children[0]);
  return target.kind === "name" ? lowering.assign(node, target, operation(node, "number")) : target;
};

export const assignment: Rule = (node, lowering) =>
  lowering.assignWith(node, node.tokens?.[0] ?? "=", lowering.field(node, "left"), lowering.field(node, "right"));

/** A long chain of operators leans to the left, and is read in a loop so that it needs no stack. */
export function binaryChain(combine: typeof binary = binary): Rule {
  return (node, lowering) => {
    const links: SyntaxNode[] = [];
    let first: SyntaxNode | undefined = node;
    for (; first?.type === node.type; first = first.field("left")) links.push(first);
    let code = lowering.lower(first);
    for (const link of links.reverse())
      code = combine(link, link.tokens?.[0] ?? "", code, lowering.field(link, "right"));
    return code;
  };
}

function loop(node: SyntaxNode, lowering: Lowering, step?: Code): Code {
  const condition = node.field("condition");
  return {
    kind: "loop",
    test: condition && condition.type !== "empty_statement" ? lowering.lower(condition) : constant(true),
    body: lowering.field(node, "body"),
    step,
    testsLast: node.type === "do_statement",
    line: node.line,
  };
}

/** C's `for`, given the grammar's names for its first and last parts. */
export function countingLoop(initial: string, step: string): Rule {
  return (node, lowering) =>
    lowering.scoped(() => {
      const first = lowering.sequence(node, node.fields(initial));
      return block(node, [first, loop(node, lowering, lowering.sequence(node, node.fields(step)))]);
    });
}

function labelled(node: SyntaxNode, lowering: Lowering): Code {
  const label = node.children[0].text;
  const body = lowering.lower(node.last);
  let inner: Code | undefined = body;
  while (inner?.kind === "block") inner = inner.body.at(-1);
  if (inner?.kind === "loop") inner.label = label;
  return { kind: "labelled", label, body, line: node.line };
}

/** The node types that the grammars of the languages with braces share. */
export const BRACE_RULES: Rules = {
  identifier: variable,
  parenthesized_expression: firstChild,
  binary_expression: binaryChain(),
  assignment_expression: assignment,
  if_statement: conditional,
  while_statement: (node, lowering) => loop(node, lowering),
  do_statement: (node, lowering) => loop(node, lowering),
  labeled_statement: labelled,
  return_statement: (node, { lower }) => jump(node, "return", lower(node.children[0])),
  throw_statement: (node, { lower }) => jump(node, "throw", lower(node.children[0])),
  break_statement: (node) => jump(node, "break", undefined, node.children[0]?.text),
  continue_statement: (node) => jump(node, "continue", undefined, node.children[0]?.text),
  try_statement: tryStatement,
};

export function tryStatement(node: SyntaxNode, lowering: Lowering): Code {
  const [otherwise, cleanup] = [node.child("else_clause"), node.child("finally_clause")];
  const body = lowering.field(node, "body");
  const handlerOf = (clause: SyntaxNode) => {
    lowering.attempted = body;
    return lowering.lower(clause);
  };
  return {
    kind: "try",
    body,
    handlers: node.all("catch_clause", "except_clause", "except_group_clause").map(handlerOf),
    otherwise: otherwise && lowering.lower(otherwise),
    cleanup: cleanup && lowering.lower(cleanup),
    line: node.line,
  };
}

/** The same rule for several types of node, which `types` separates by spaces. */
export function forTypes(types: string, rule: Rule): Rules {
  return Object.fromEntries(types.split(" ").map((type) => [type, rule]));
}
