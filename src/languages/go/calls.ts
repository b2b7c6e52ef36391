import type { Code, Entry } from "../../flow/ir/code.js";
import { block, call, entries, index, jump, member, operation, typed, UNKNOWN } from "../common/build.js";
import type { SyntaxNode } from "../common/syntax.js";
import { SCALAR_TYPE } from "./conventions.js";
import { formatted } from "./formats.js";
import { emptyValueOf } from "./literals.js";
import type { GoLowering, GoRule } from "./lowering.js";
import { isScalar, typeOf } from "./types.js";

/** The functions of `fmt` that build text, and where each has its format. */
const FORMAT_POSITIONS = new Map([
  ["Sprintf", 0],
  ["Fprintf", 1],
  ["Appendf", 1],
]);

const IS_CONTEXT = /ctx$|context(?:\(\))?$/i;
const MAX_KEY = 80;

/** One of the language's own operations that models describe. */
export function builtInCall(node: SyntaxNode, name: string, args: Entry[]): Code {
  return call(node, member(node, { kind: "import", module: "builtin", line: node.line }, name), args);
}

function argumentOf(node: SyntaxNode, lowering: GoLowering, mayFill: boolean): Entry {
  if (node.type === "variadic_argument") return { value: lowering.lower(node.children[0]), isSpread: true };
  const value = lowering.lower(node);
  const isHeld = value.kind === "name" || value.kind === "member" || value.kind === "index";
  if (!isHeld || (value.kind === "name" && lowering.scalars.has(value.scope.lookup(value.name)))) return { value };
  if (node.type === "unary_expression" && node.has("&")) return { value, passes: "address" };
  return mayFill && node.text !== "ctx" ? { value, passes: "pointer" } : { value };
}

/** `rows.Scan(fields...)` fills what the list points to. */
function withAddresses(entry: Entry, { addresses }: GoLowering): Entry[] {
  const { value, isSpread } = entry;
  const places = isSpread && value.kind === "name" ? addresses.get(value.scope.lookup(value.name)) : undefined;
  return [...(places ?? []).map((place): Entry => ({ value: place, passes: "address" })), entry];
}

/** `new(T)`, or `new(value)` for a pointer to a copy. The grammar takes a variable there for a type. */
function newValue(node: SyntaxNode, given: SyntaxNode | undefined, lowering: GoLowering): Code {
  const code = typeOf(given, lowering);
  if (!/_type$|^type_identifier$/.test(given?.type ?? "")) return lowering.lower(given);
  const root = given?.field("package") ?? given;
  return code && lowering.isVariable(root?.text ?? "") && code.kind === "member"
    ? code
    : typed(code?.kind === "name" ? code : call(node, UNKNOWN, [], true), code);
}

function builtInOf(name: string, node: SyntaxNode, given: SyntaxNode[], lowering: GoLowering): Code | undefined {
  const args = () => given.map((one) => argumentOf(one, lowering, false));
  switch (name) {
    case "append": {
      const [first, ...added] = args();
      return { kind: "list", entries: first ? [{ ...first, isSpread: true }, ...added] : [], line: node.line };
    }
    case "make":
      return emptyValueOf(given[0], lowering);
    case "new":
    case "new_":
      return newValue(node, given[0], lowering);
    case "panic":
      return jump(node, "throw", lowering.lower(given[0]));
    case "string":
    case "byte":
    case "rune":
    case "any":
      return lowering.lower(given[0]);
    case "copy":
      return builtInCall(
        node,
        name,
        given.map((one) => argumentOf(one, lowering, true)),
      );
    default: {
      const givesNumber = name === "len" || name === "cap" || (SCALAR_TYPE.test(name) && /^[a-z]/.test(name));
      return givesNumber ? operation(node, "number", ...given.map(lowering.lower)) : undefined;
    }
  }
}

/** Where the value that a context holds under this key is kept. Contexts are passed everywhere, so keys go by their names. */
function contextValue(node: SyntaxNode, key: SyntaxNode): Code {
  const values = member(node, { kind: "import", module: "builtin", line: node.line }, "contextValues");
  return member(node, values, /(\w+)\W{0,3}$/.exec(key.text.slice(-MAX_KEY))?.[1] ?? "key");
}

/** `context.WithValue(ctx, key, value)` and `ctx.Value(key)`. */
function contextCall(callee: SyntaxNode, given: SyntaxNode[], lowering: GoLowering): Code | undefined {
  const [operand, name] = [callee.field("operand"), callee.field("field")?.text];
  if (name === "WithValue" && operand?.text === "context" && given.length === 3) {
    const kept = lowering.assign(callee, contextValue(callee, given[1]), lowering.lower(given[2]));
    return block(callee, [kept, call(callee, lowering.lower(callee), entries([lowering.lower(given[0])]))]);
  }
  const isRead = name === "Value" && given.length === 1 && IS_CONTEXT.test(operand?.text.slice(-MAX_KEY) ?? "");
  return isRead ? contextValue(callee, given[0]) : undefined;
}

function callOf(node: SyntaxNode, lowering: GoLowering, mayFill: boolean): Code {
  const callee = node.field("function") ?? node.children[0];
  const given = node.field("arguments")?.children ?? [];
  const isFree = callee.type === "identifier" && !lowering.scope.lookup(callee.text);
  const own = isFree ? builtInOf(callee.text, node, given, lowering) : contextCall(callee, given, lowering);
  if (own) return own;

  const at = callee.field("field") ?? callee;
  const target = lowering.lower(callee);
  const args = given.flatMap((one) => withAddresses(argumentOf(one, lowering, mayFill), lowering));
  const operand = callee.field("operand");
  const isOfFmt = operand && (lowering.packageNamed(operand) ?? operand.text) === "fmt";
  const position = isOfFmt ? FORMAT_POSITIONS.get(at.text) : undefined;
  const format = position === undefined || args.at(-1)?.isSpread ? undefined : args[position]?.value;
  if (position === undefined || format?.kind !== "constant") return call(at, target, args);
  const values = args.slice(position + 1).map(({ value }) => value);
  const built = formatted(at, String(format.value), values);
  return position ? call(at, target, [args[0], { value: built }]) : built;
}

export const callExpression: GoRule = (node, lowering) => callOf(node, lowering, false);

/** For an expression whose value only tells how it went. If it is a call, its work is done on its arguments. */
export function fillingCall(node: SyntaxNode, lowering: GoLowering): Code {
  if (node.type === "call_expression") return callOf(node, lowering, true);
  // As in `db.Find(rows).Error`.
  const [operand, field] = [node.field("operand"), node.field("field")];
  const isOutcome = field && operand?.type === "call_expression";
  return isOutcome ? member(field, callOf(operand, lowering, true), field.text) : lowering.lower(node);
}

/** `[]byte(text)`. The grammar also takes `generic[T](x)` and `table[key](x)` for conversions. */
export const conversion: GoRule = (node, lowering) => {
  const [type, operand] = [node.field("type"), node.field("operand")];
  if (!operand) return UNKNOWN;
  if (type?.type !== "generic_type")
    return isScalar(type) ? operation(node, "number", lowering.lower(operand)) : lowering.lower(operand);
  const callee = typeOf(type, lowering) ?? UNKNOWN;
  const isTable = callee.kind === "name" || lowering.isVariable(type.field("type")?.field("package")?.text ?? "");
  return call(node, isTable ? index(node, callee, UNKNOWN) : callee, [argumentOf(operand, lowering, false)]);
};

export const slice: GoRule = (node, lowering) => builtInCall(node, "slice", entries(node.children.map(lowering.lower)));
