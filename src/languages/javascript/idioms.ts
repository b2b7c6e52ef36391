import { type Code, THIS } from "../../flow/ir/code.js";
import { block, choice, global, member, UNKNOWN } from "../common/build.js";
import type { Lowering } from "../common/lowering.js";
import type { SyntaxNode } from "../common/syntax.js";

// Calls and decorators that stand for an assignment. A model can say what a call returns, but not what it assigns.

const MAKES_STATE = /^(?:\w+\.)?useState$/;
const MARKS_INPUT = /^@(?:Input|Prop|property)\b/;
const INHERITS = /^(?:(?:util|sys)\.)?inherits$/;

/** `const [text, setText] = useState(first)` declares a variable, and a function that assigns it. */
export function stateOf(declarator: SyntaxNode, lowering: Lowering): Code | undefined {
  const [pattern, made] = [declarator.field("name"), declarator.field("value")];
  if (pattern?.type !== "array_pattern" || !MAKES_STATE.test(made?.field("function")?.text ?? "")) return undefined;
  const [state, setter] = pattern.children;
  if (state?.type !== "identifier" || setter?.type !== "identifier") return undefined;
  const declared = lowering.declare(state, state.text, lowering.lower(made));
  const assigns = lowering.function(setter, {
    name: null,
    hasThis: false,
    parameters: () => [lowering.parameter(setter, "%next")],
    body: () => lowering.assign(setter, lowering.name(setter, state.text), lowering.name(setter, "%next")),
  });
  return block(declarator, [declared, lowering.declare(setter, setter.text, assigns)]);
}

/** `this.setState(fields)` and `inherits(Child, Parent)`. */
export function assigningCall(node: SyntaxNode, lowering: Lowering): Code | undefined {
  const [callee, given] = [node.field("function")?.text ?? "", node.field("arguments")?.children ?? []];
  if (callee === "this.setState" && given[0]?.type === "object") {
    const state = member(node, lowering.name(node, THIS), "state");
    // The fields that it does not name stay as they were.
    const assigned = choice(node, UNKNOWN, lowering.assign(node, state, lowering.lower(given[0])), UNKNOWN);
    return block(node, [assigned, ...given.slice(1).map(lowering.lower)]);
  }
  if (!INHERITS.test(callee) || given.length !== 2) return undefined;
  const [child, parent] = given.map(lowering.lower);
  return lowering.assign(node, member(node, child, "prototype"), parent);
}

/** Whoever uses a component fills its inputs. What such a field is given here is only a default. */
export function decoratedField(field: SyntaxNode, name: string, value: Code): Code {
  const isInput = field.all("decorator").some(({ text }) => MARKS_INPUT.test(text));
  return isInput && value !== UNKNOWN ? choice(field, UNKNOWN, value, global(field, `@${name}`)) : value;
}
