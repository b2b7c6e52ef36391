import type { Code } from "../../flow/ir/code.js";
import { call, choice, entries, jump, member, typed, UNKNOWN } from "../common/build.js";
import type { Lowering } from "../common/lowering.js";
import type { SyntaxNode } from "../common/syntax.js";
import { typeOf } from "./definitions.js";

// One file does not say whether `A::b` is static, or how many arguments it takes. Its names and its use have to.

/** The methods of streams, optionals, futures and maps that give a function one argument. */
const GIVES_ONE =
  /^(?:map|flatMap|forEach|ifPresent|computeIfAbsent|then(?:Apply|Accept|Compose)(?:Async)?|doOnNext|subscribe)$/;
const TYPE = /(?:^|\.)[A-Z]\w*[a-z]\w*$|^UR[IL]$/;
const VALUE_TYPE = /^(?:String|Object|File|Path)$/;
const UTILITY_TYPE = /(?:[^su]s|Util|Helper|Factory)$/;

/** Whether it is called on its argument, as `String::trim` and `Order::getName` are. */
function isUnbound(object: string, method: string): boolean {
  if (VALUE_TYPE.test(object)) return !/^(?:valueOf|of)$/.test(method);
  return TYPE.test(object) && !UTILITY_TYPE.test(object) && /^(?:get$|(?:get|is|as)[A-Z]|toString$)/.test(method);
}

function methodItself(node: SyntaxNode, lowering: Lowering): Code {
  return member(node, lowering.lower(node.children[0]), node.last?.text ?? "");
}

/** As a lambda, it holds a call, which a model can describe. */
function functionOfOne(node: SyntaxNode, lowering: Lowering): Code {
  const [[object], method] = [node.children, node.last?.text ?? ""];
  const result = (given: Code) => {
    if (node.has("new")) return call(node, typeOf(object, lowering) ?? UNKNOWN, entries([given]), true);
    if (!isUnbound(object.text, method)) return call(node, methodItself(node, lowering), entries([given]));
    return call(node, member(node, typed(given, typeOf(object, lowering)), method), []);
  };
  return lowering.function(node, {
    name: null,
    parameters: () => [lowering.parameter(node, "$it")],
    body: () => jump(node, "return", result(lowering.name(node, "$it"))),
  });
}

/** `passedTo` is the name of the method that it is an argument of. */
export function methodReference(node: SyntaxNode, lowering: Lowering, passedTo = ""): Code {
  const [object] = node.children;
  if (node.has("new") || VALUE_TYPE.test(object.text) || object.type === "class_literal")
    return functionOfOne(node, lowering);
  if (!GIVES_ONE.test(passedTo) || object.type === "this") return methodItself(node, lowering);
  const ofOne = functionOfOne(node, lowering);
  // A map's `forEach` gives two arguments.
  return passedTo === "forEach" ? choice(node, UNKNOWN, methodItself(node, lowering), ofOne) : ofOne;
}
