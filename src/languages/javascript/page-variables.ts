import { type Code, PAGE_VARIABLES } from "../../flow/ir/code.js";
import { exportAs } from "../common/build.js";
import type { Lowering } from "../common/lowering.js";
import type { SyntaxNode } from "../common/syntax.js";

const MAY_BE_NAMESPACE = new Set(["object", "binary_expression", "call_expression", "new_expression"]);
const MODULE_SYNTAX = new Set(["import_statement", "export_statement"]);
const COMMON_JS = /\brequire\(|\bexports\b/;

/** The variables that a statement declares or assigns, with their values. */
function bindingsIn(statement: SyntaxNode): (SyntaxNode | undefined)[][] {
  const assignment = statement.child("assignment_expression");
  if (assignment) return [[assignment.field("left"), assignment.field("right")]];
  return statement.all("variable_declarator").map((one) => [one.field("name"), one.field("value")]);
}

/** What hands a script's top-level objects to the other scripts of its page. A module shares none. */
export function pageVariablesOf(root: SyntaxNode, lowering: Lowering): Code[] {
  if (root.children.some(({ type }) => MODULE_SYNTAX.has(type)) || COMMON_JS.test(root.text)) return [];
  const entries = root.children.flatMap(bindingsIn).flatMap(([name, value]) => {
    const isShared = name?.type === "identifier" && MAY_BE_NAMESPACE.has(value?.type ?? "");
    return isShared ? { name: name.text, value: lowering.name(name, name.text) } : [];
  });
  return entries.length ? [exportAs(root, PAGE_VARIABLES, { kind: "object", entries, line: root.line })] : [];
}
