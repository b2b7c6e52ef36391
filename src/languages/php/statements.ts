import { ANY_KEY, type Code, type CodeOf, KEYS } from "../../flow/ir/code.js";
import { anyOf, block, choice, constant, element, index, jump, member, operation, UNKNOWN } from "../common/build.js";
import { tryStatement } from "../common/rules.js";
import type { SyntaxNode } from "../common/syntax.js";
import type { Enclosure, PhpLowering, PhpRule } from "./lowering.js";
import { bind } from "./places.js";
import { afterRefusing, refusedBy, thrownOutOf } from "./refusals.js";
import { aNumber } from "./strings.js";

export function statements(node: SyntaxNode, lowering: PhpLowering, children = node.children): Code {
  const { current } = lowering;
  const { writesMarkup } = current;
  const body = lowering.sequence(node, children);
  current.writesMarkup = writesMarkup;
  return body;
}

export const attempt: PhpRule = (node, lowering) => {
  const code = tryStatement(node, lowering) as CodeOf<"try">;
  return { ...code, handlers: code.handlers.map((handler) => afterRefusing(handler, thrownOutOf(code.body), handler)) };
};

export const ifStatement: PhpRule = (node, lowering) => {
  const branches = [node, ...node.fields("alternative")].map((branch) => ({
    branch,
    test: branch.type === "else_clause" ? undefined : lowering.field(branch, "condition"),
    body: lowering.field(branch, "body"),
  }));
  return branches.reduceRight<Code>(
    (no, { branch, test, body }) =>
      test ? choice(branch, test, afterRefusing(branch, refusedBy(test), body), no) : body,
    UNKNOWN,
  );
};

/** Lowers a loop or a switch, and gives it the label that the jumps in it have asked for. */
function enclosing(lowering: PhpLowering, isSwitch: boolean, lower: () => Code): Code {
  const { enclosures } = lowering.current;
  enclosures.push({ isSwitch });
  const code = lower();
  const { label } = enclosures.pop() as Enclosure;
  if (!label) return code;
  return code.kind === "loop" ? { ...code, label } : { kind: "labelled", label, body: code, line: code.line };
}

/** `continue` in a switch leaves it, as `break` does. */
export function leaving(to: "break" | "continue"): PhpRule {
  return (node, { current: { enclosures } }) => {
    const depth = enclosures.length - (Number(node.last?.text.replace(/[()]/g, "")) || 1);
    const left = enclosures[depth];
    if (!left) return UNKNOWN;
    if (depth < enclosures.length - 1) left.label = String(depth);
    return jump(node, left.isSwitch ? "break" : to, undefined, depth < enclosures.length - 1 ? left.label : undefined);
  };
}

/** `while`, `do` and `for`. */
export const loop: PhpRule = (node, lowering) => {
  const first = lowering.sequence(node, node.fields("initialize"));
  const repeated = enclosing(lowering, false, () => ({
    kind: "loop",
    test: node.field("condition") ? lowering.field(node, "condition") : constant(true),
    body: statements(
      node,
      lowering,
      node.children.filter(({ fieldName }) => !fieldName || fieldName === "body"),
    ),
    step: lowering.sequence(node, node.fields("update")),
    testsLast: node.type === "do_statement",
    line: node.line,
  }));
  return block(node, [first, repeated]);
};

/** The body's last statement, if it is `$array[$key] = ...` for the array and the key of its loop. */
function replacementIn(
  loop: SyntaxNode,
  body: readonly SyntaxNode[],
  key: SyntaxNode | undefined,
): SyntaxNode | undefined {
  const last = body.at(-1)?.child("assignment_expression");
  const isReplacement = key && last?.field("left")?.text === `${loop.children[0].text}[${key.text}]`;
  return isReplacement && !/\b(?:continue|break)\b/.test(loop.text) ? last.field("right") : undefined;
}

/** A loop that replaces every element, as one that escapes them does, makes a new array. */
export const foreach: PhpRule = (node, lowering) => {
  const { variables } = lowering;
  const [array, target] = node.children;
  const [key, item] = target.type === "pair" ? target.children : [undefined, target];
  const written = node.fields("body").flatMap((body) => (/compound|block/.test(body.type) ? body.children : body));
  const replacement = replacementIn(node, written, key);
  const newItem = replacement ?? (item.type === "by_ref" ? item.last : undefined);
  const made = `%made${node.start}`;
  if (newItem) variables.declare(node, made, UNKNOWN);
  return lowering.withValue(node, lowering.lower(array), (held) => {
    const repeated = enclosing(lowering, false, () => {
      const body = [
        key ? bind(key, member(node, held, KEYS), lowering) : UNKNOWN,
        bind(item, key || array.text === "$_FILES" ? index(node, held, UNKNOWN) : element(held), lowering),
        statements(node, lowering, replacement ? written.slice(0, -1) : written),
      ];
      const step = newItem && lowering.assign(node, variables.name(node, made), lowering.lower(newItem));
      return { kind: "loop", body: block(node, body), step, line: node.line };
    });
    if (!newItem) return [repeated];
    const entries = [{ name: key && ANY_KEY, value: variables.name(node, made) }];
    if (key) entries.push({ name: KEYS, value: member(node, held, KEYS) });
    return [repeated, bind(array, { kind: key ? "object" : "list", entries, line: node.line }, lowering)];
  });
};

/** Gives `use` the test for each value of a `switch` or a `match`. Of `true`, each value is a condition. */
function selecting(node: SyntaxNode, lowering: PhpLowering, use: (testOf: (value: SyntaxNode) => Code) => Code): Code {
  const subject = lowering.field(node, "condition");
  if (subject.kind === "constant" && subject.value === true) return use(lowering.lower);
  return lowering.withValue(node, subject, (held) => [
    use((value) => operation(value, "==", held, lowering.lower(value))),
  ]);
}

export const switchStatement: PhpRule = (node, lowering) =>
  selecting(node, lowering, (testOf) =>
    enclosing(lowering, true, () => {
      const cases = (node.field("body")?.children ?? []).map((clause) => {
        const value = clause.field("value");
        const body = clause.children.filter((child) => child !== value);
        return { test: value ? testOf(value) : null, body: statements(clause, lowering, body) };
      });
      return { kind: "switch", cases, fallsThrough: true, line: node.line };
    }),
  );

export const match: PhpRule = (node, lowering) =>
  selecting(node, lowering, (testOf) => {
    const cases = (node.field("body")?.children ?? []).map((arm) => {
      const tests = arm.field("conditional_expressions")?.children.map(testOf);
      return {
        test: tests ? anyOf(arm, tests) : null,
        body: jump(arm, "break", lowering.field(arm, "return_expression")),
      };
    });
    // A value that no arm takes is an error.
    if (cases.every(({ test }) => test)) cases.push({ test: null, body: jump(node, "throw") });
    return { kind: "switch", cases, fallsThrough: false, line: node.line };
  });

export const returnStatement: PhpRule = (node, lowering) => {
  const value = lowering.lower(node.last);
  return jump(node, "return", lowering.current.returnsNumber ? aNumber(node, value) : value);
};

export const globalStatement: PhpRule = (node, { variables }) => {
  for (const variable of node.all("variable_name")) variables.global(variable, variable.text);
  return UNKNOWN;
};

/** It may hold what an earlier call left in it, so its first value decides no branch. */
export const staticVariable: PhpRule = (node, lowering) =>
  bind(node.field("name"), choice(node, UNKNOWN, lowering.field(node, "value"), UNKNOWN), lowering);
