import { type Case, type Code, KEYS } from "../../flow/ir/code.js";
import {
  anyOf,
  block,
  choice,
  constant,
  element,
  index,
  jump,
  member,
  operation,
  typed,
  UNKNOWN,
} from "../common/build.js";
import { forTypes, ignored } from "../common/rules.js";
import type { SyntaxNode } from "../common/syntax.js";
import { assignment, binderOf, listed, localValues } from "./assignments.js";
import { conditionOf } from "./expressions.js";
import { returnStatement } from "./functions.js";
import type { GoLowering, GoRule, GoRules } from "./lowering.js";
import { typeOf } from "./types.js";

/** A statement that may begin with another, whose variables are in scope in the rest of it. */
function withInitialiser(node: SyntaxNode, lowering: GoLowering, rest: () => Code): Code {
  return lowering.scoped(() => block(node, [lowering.field(node, "initializer"), rest()]));
}

/** A `goto` that leads forwards leaves a block that ends at its label. One that leads back adds no new way. */
const statementList: GoRule = (node, lowering) => {
  let body: Code[] = [];
  for (const statement of node.children) {
    const label = statement.type === "labeled_statement" ? statement.children[0].text : undefined;
    if (label) body = [{ kind: "labelled", label: `goto ${label}`, body: block(node, body), line: node.line }];
    body.push(lowering.lower(statement));
  }
  return block(node, body);
};

const ifStatement: GoRule = (node, lowering) =>
  withInitialiser(node, lowering, () => {
    const test = conditionOf(node.field("condition"), lowering);
    return choice(node, test, lowering.field(node, "consequence"), lowering.field(node, "alternative"));
  });

function rangeLoop(node: SyntaxNode, clause: SyntaxNode, lowering: GoLowering): Code {
  const [key, value] = listed(clause.field("left"));
  const bind = binderOf(clause, lowering);
  const collection = lowering.field(clause, "right");
  const keyOf = (each: Code): Code => {
    const isOfChannel = !value && /(?:\bch|Ch|chan|Chan|[jJ]obs|[qQ]ueue)$/.test(clause.text);
    if (!isOfChannel && /^(?:[ijn]|idx|index|pos)$/.test(key.text)) return operation(key, "number");
    if (isOfChannel || each.kind !== "element") return each;
    const keys = member(key, each.object, KEYS);
    // Alone, it may also be what a channel or an iterator gives.
    return value || /^(?:k|key)$/.test(key.text) ? keys : choice(key, UNKNOWN, each, keys);
  };
  return lowering.forEach(node, collection, (each) =>
    block(clause, [key ? bind(key, keyOf(each)) : UNKNOWN, value ? bind(value, each) : UNKNOWN]),
  );
}

const forStatement: GoRule = (node, lowering) =>
  lowering.scoped(() => {
    const head = node.children.find(({ fieldName }) => fieldName !== "body");
    if (head?.type === "range_clause") return rangeLoop(node, head, lowering);
    const clause = head?.type === "for_clause" ? head : undefined;
    const start = lowering.lower(clause?.field("initializer"));
    const condition = clause ? clause.field("condition") : head;
    const test = condition ? conditionOf(condition, lowering) : constant(true);
    const step = lowering.lower(clause?.field("update"));
    return block(node, [start, { kind: "loop", test, step, body: lowering.field(node, "body"), line: node.line }]);
  });

/** `head` gives a clause's test and what comes before its statements. */
function switchOf(node: SyntaxNode, lowering: GoLowering, head: (clause: SyntaxNode) => [Code, Code]): Code {
  const caseOf = (clause: SyntaxNode): Case => {
    const [test, start] = head(clause);
    const statements = clause.child("statement_list");
    const end = statements?.last?.type === "fallthrough_statement" ? UNKNOWN : jump(clause, "break");
    return {
      test: clause.type === "default_case" ? null : test,
      body: block(clause, [start, lowering.lower(statements), end]),
    };
  };
  const clauses = node.children.filter(({ type }) => type.endsWith("_case"));
  const cases = clauses.map((clause) => lowering.scoped(() => caseOf(clause)));
  return { kind: "switch", cases, fallsThrough: true, line: node.line };
}

const expressionSwitch: GoRule = (node, lowering) =>
  withInitialiser(node, lowering, () => {
    const casesBy = (test: (value: SyntaxNode) => Code) =>
      switchOf(node, lowering, (clause) => [anyOf(clause, listed(clause.field("value")).map(test)), UNKNOWN]);
    if (!node.field("value")) return casesBy((value) => conditionOf(value, lowering));
    return lowering.withValue(node, lowering.field(node, "value"), (subject) => [
      casesBy((value) => operation(value, "==", subject, lowering.lower(value))),
    ]);
  });

const typeSwitch: GoRule = (node, lowering) =>
  withInitialiser(node, lowering, () =>
    lowering.withValue(node, lowering.field(node, "value"), (subject) => {
      const alias = node.field("alias")?.text;
      const narrowed = (clause: SyntaxNode) => {
        const types = clause.fields("type");
        return typed(subject, types.length === 1 ? typeOf(types[0], lowering) : undefined);
      };
      return [
        switchOf(node, lowering, (clause) => [
          UNKNOWN,
          alias ? lowering.declare(clause, alias, narrowed(clause)) : UNKNOWN,
        ]),
      ];
    }),
  );

/** The call runs at another time, so that it returns says nothing about the code that follows it. */
const later: GoRule = (node, { lower }) => operation(node, "later", lower(node.children[0]));

export const STATEMENTS: GoRules = {
  statement_list: statementList,
  if_statement: ifStatement,
  for_statement: forStatement,
  expression_switch_statement: expressionSwitch,
  type_switch_statement: typeSwitch,
  select_statement: (node, lowering) =>
    switchOf(node, lowering, (clause) => [UNKNOWN, lowering.field(clause, "communication")]),
  return_statement: returnStatement,
  goto_statement: (node) => jump(node, "break", undefined, `goto ${node.children[0]?.text}`),
  go_statement: later,
  defer_statement: later,
  // A channel holds all that is sent on it.
  send_statement: (node, lowering) =>
    lowering.assign(node, index(node, lowering.field(node, "channel"), UNKNOWN), lowering.field(node, "value")),
  receive_statement: (node, lowering) =>
    node.field("left") ? assignment(node, lowering) : element(lowering.field(node, "right")),
  short_var_declaration: assignment,
  assignment_statement: assignment,
  var_declaration: localValues,
  const_declaration: localValues,
  ...forTypes("fallthrough_statement empty_statement label_name", ignored),
};
