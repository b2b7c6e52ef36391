import { ALL_EXPORTS, type ClassCode, type Code, type Parameter } from "../../flow/ir/code.js";
import { type At, block, exportAs, importOf, list, member, typed, UNKNOWN } from "../common/build.js";
import type { Lowering } from "../common/lowering.js";
import type { SyntaxNode } from "../common/syntax.js";

/** The names that each function has declared `global` or `nonlocal`. */
const outerNames = new WeakMap<object, Set<string>>();

export function declareOuter(node: SyntaxNode, { scope }: Lowering): Code {
  const names = outerNames.get(scope.functionScope) ?? new Set();
  for (const { text } of node.children) names.add(text);
  outerNames.set(scope.functionScope, names);
  return UNKNOWN;
}

/** To assign a name makes it a variable of the whole function. */
export function bindName(at: At, name: string, value: Code, lowering: Lowering, type?: Code): Code {
  const { functionScope } = lowering.scope;
  if (outerNames.get(functionScope)?.has(name)) return lowering.assign(at, lowering.name(at, name), value);
  return lowering.declare(at, name, value, type, functionScope);
}

/** The classes that a hint names, with those of `Optional[...]`, unions and collections. */
export function typeOf(node: SyntaxNode | undefined, lowering: Lowering): Code | undefined {
  if (!node || /^(?:str|int|bool|float|bytes|dict|list|Any|None)$/.test(node.text)) return undefined;
  if (node.type === "identifier" || node.type === "attribute") return lowering.lower(node);
  if (node.type === "string")
    return /^.\w+.$/.test(node.text) ? lowering.name(node, node.text.slice(1, -1)) : undefined;
  if (node.type === "call") return undefined;
  const types = node.children.flatMap((child) => typeOf(child, lowering) ?? []);
  return types.length > 1 ? list(node, types) : types[0];
}

function parameterOf(node: SyntaxNode, lowering: Lowering): Parameter[] {
  const pattern = node.field("name") ?? (node.type === "typed_parameter" ? node.children[0] : node);
  const name = pattern.type === "identifier" ? pattern : pattern.child("identifier");
  if (!name) return [];
  const fallback = node.field("value");
  const collects = ({ list_splat_pattern: "rest", dictionary_splat_pattern: "named" } as const)[pattern.type];
  const type = typeOf(node.field("type"), lowering);
  // `x: T = Query()` and `x: Annotated[T, Query()]` say where a framework gets the value.
  const annotations = node.field("type")?.descendants("call").map(lowering.lower);
  return [
    lowering.parameter(node, name.text, {
      type,
      annotations,
      collects,
      fallback: fallback && lowering.lower(fallback),
    }),
  ];
}

interface Setting {
  decorators?: SyntaxNode[];
  isMethod?: boolean;
}

export function functionOf(node: SyntaxNode, lowering: Lowering, { decorators = [], isMethod }: Setting = {}): Code {
  const name = node.field("name")?.text ?? null;
  const isDecorated = (pattern: RegExp) => decorators.some(({ text }) => pattern.test(text));
  return lowering.function(node, {
    name,
    // A bound task is given itself first, as a method is.
    namesReceiver: isMethod ? !isDecorated(/^@staticmethod/) : isDecorated(/task\([^)]*\bbind=True/),
    isPublic: name !== null && /^(?:[^_]|__(?:init|call|getitem|setitem)__)/.test(name),
    isGetter: isDecorated(/property$/),
    annotations: decorators.map(lowering.lower),
    returnType: typeOf(node.field("return_type"), lowering),
    parameters: () => (node.field("parameters")?.children ?? []).flatMap((one) => parameterOf(one, lowering)),
    body: () => lowering.body(node.field("body")),
  });
}

function memberOf(statement: SyntaxNode, lowering: Lowering): ClassCode["members"] {
  const node =
    statement.field("definition") ?? (statement.type === "expression_statement" ? statement.children[0] : statement);
  const decorators = statement.all("decorator");
  const name = (node.field("name") ?? node.field("left"))?.text;
  if (node.type === "function_definition")
    return [{ name, value: functionOf(node, lowering, { decorators, isMethod: true }) }];
  if (node.type === "class_definition") return [{ name, value: classOf(node, lowering, decorators) }];
  if (node.type === "assignment") {
    const hint = node.field("type");
    // Some libraries enforce a hint, so it is kept whole.
    const annotations: Code[] = hint ? [{ kind: "constant", value: hint.text, line: node.line }] : [];
    return [{ name, value: typed(lowering.field(node, "right"), typeOf(hint, lowering)), annotations }];
  }
  // Methods may be defined under `if` or `try`.
  const holdsStatements = /^(?:block|(?:if|try)_statement|\w+_clause)$/.test(node.type);
  return holdsStatements ? node.children.flatMap((child) => memberOf(child, lowering)) : [];
}

export function classOf(node: SyntaxNode, lowering: Lowering, decorators: SyntaxNode[] = []): Code {
  const statements = node.field("body")?.children ?? [];
  const bases = (node.field("superclasses")?.children ?? []).filter(({ type }) => type !== "keyword_argument");
  return lowering.class(node, {
    name: node.field("name")?.text ?? "",
    bases: bases.map((base) => lowering.lower(base.type === "subscript" ? base.field("value") : base)),
    annotations: decorators.map(lowering.lower),
    fields: statements.flatMap(({ children: [first] }) => (first?.field("type") && first.field("left")?.text) || []),
    isEnum: bases.some(({ text }) => /Enum$/.test(text)),
    members: () => statements.flatMap((statement) => memberOf(statement, lowering)),
  });
}

export function definition(statement: SyntaxNode, lowering: Lowering): Code {
  const node = statement.field("definition") ?? statement;
  const decorators = statement.all("decorator");
  const value =
    node.type === "class_definition" ? classOf(node, lowering, decorators) : functionOf(node, lowering, { decorators });
  return bindName(node, node.field("name")?.text ?? "_", value, lowering);
}

export function importStatement(node: SyntaxNode, lowering: Lowering): Code {
  const from = node.field("module_name")?.text;
  if (from && node.child("wildcard_import")) {
    lowering.wildcards.push(from);
    return exportAs(node, ALL_EXPORTS, importOf(node, from));
  }
  const bindings = node.fields("name").map((one) => {
    const [name, alias] = [(one.field("name") ?? one).text, one.field("alias")?.text];
    if (from) return bindName(one, alias ?? name, member(one, importOf(one, from), name), lowering);
    const [top] = name.split(".");
    return block(one, [importOf(one, name), bindName(one, alias ?? top, importOf(one, alias ? name : top), lowering)]);
  });
  return block(node, bindings);
}
