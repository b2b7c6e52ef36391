import { ALL_EXPORTS, type Code, DEFAULT_EXPORT } from "../../flow/ir/code.js";
import { type At, block, member } from "../common/build.js";
import type { Lowering } from "../common/lowering.js";
import type { SyntaxNode } from "../common/syntax.js";
import { classOf, decoratorsOf } from "./definitions.js";
import { keyOf, stringOf } from "./patterns.js";

// Both module systems become assignments to the fields of the file's module. A module is also its default export.

export function importOf(source: SyntaxNode): Code {
  return { kind: "import", module: stringOf(source).replace(/^node:/, ""), line: source.line };
}

export function ownModule({ line }: At): Code {
  return { kind: "exports", line };
}

export function exportAs(at: At, name: string, value: Code, lowering: Lowering): Code {
  const target = member(at, ownModule(at), name);
  return name === DEFAULT_EXPORT
    ? { kind: "assign", target, value, line: at.line }
    : lowering.assign(at, target, value);
}

function memberOfModule(specifier: SyntaxNode, module: Code): Code {
  const name = keyOf(specifier.field("name")) as string;
  return name === DEFAULT_EXPORT ? module : member(specifier, module, name);
}

export function importStatement(node: SyntaxNode, lowering: Lowering): Code {
  const clause = node.child("import_clause", "import_require_clause");
  const source = node.field("source") ?? clause?.field("source");
  if (!source) return block(node, []);
  const module = importOf(source);
  const bindings = (clause?.children ?? []).flatMap((part) => {
    if (part.type === "named_imports")
      return part.children.map((one) => lowering.declare(one, (one.last ?? one).text, memberOfModule(one, module)));
    return part === source ? [] : lowering.declare(part, (part.last ?? part).text, module);
  });
  return block(node, [module, ...bindings]);
}

function declaredNames(declaration: SyntaxNode): string[] {
  const declarators = declaration.all("variable_declarator");
  return (declarators.length ? declarators : [declaration]).flatMap((one) => {
    const name = one.field("name");
    if (!name?.children.length) return name?.text ?? [];
    return name.descendants("identifier", "shorthand_property_identifier_pattern").map(({ text }) => text);
  });
}

function exportDeclaration(node: SyntaxNode, declaration: SyntaxNode, lowering: Lowering): Code {
  const names = declaredNames(declaration);
  const code = declaration.type.endsWith("class_declaration")
    ? lowering.declare(node, names[0], classOf(declaration, lowering, decoratorsOf(node, lowering)))
    : lowering.lower(declaration);
  if (declaration.type === "type_alias_declaration") return code;
  for (const name of names)
    lowering.epilogue.push(
      exportAs(node, node.has("default") ? DEFAULT_EXPORT : name, lowering.name(node, name), lowering),
    );
  return code;
}

export function exportStatement(node: SyntaxNode, lowering: Lowering): Code {
  const [declaration, source, clause] = [node.field("declaration"), node.field("source"), node.child("export_clause")];
  if (declaration) return exportDeclaration(node, declaration, lowering);
  if (source && !clause)
    return exportAs(node, node.child("namespace_export")?.last?.text ?? ALL_EXPORTS, importOf(source), lowering);
  if (!clause) return exportAs(node, DEFAULT_EXPORT, lowering.lower(node.last), lowering);
  for (const specifier of clause.children) {
    const value = source ? memberOfModule(specifier, importOf(source)) : lowering.field(specifier, "name");
    lowering.epilogue.push(exportAs(node, keyOf(specifier.last) ?? DEFAULT_EXPORT, value, lowering));
  }
  return block(node, []);
}
