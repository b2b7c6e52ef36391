import type { Code } from "../../flow/ir/code.js";
import { braceBlocks } from "../common/blocks.js";
import {
  block,
  call,
  choice,
  constant,
  entries,
  exportAs,
  global,
  importOf,
  jump,
  logical,
  UNKNOWN,
} from "../common/build.js";
import { caughtBy } from "../common/caught.js";
import { firstChild, ignored, number, unary } from "../common/rules.js";
import type { SyntaxNode } from "../common/syntax.js";
import type { FrontEnd } from "../language.js";
import { array } from "./arrays.js";
import { exit } from "./built-ins.js";
import { classConstant, functionCall, methodCall, staticCall } from "./calls.js";
import { classOf, construction } from "./classes.js";
import { functionDefinition, functionOf, isByReference, parametersIn } from "./functions.js";
import { PhpLowering, type PhpRule, type PhpRules } from "./lowering.js";
import { Namespace } from "./names.js";
import { assignment, augmentedAssignment, binaryExpression, cast } from "./operators.js";
import { echo, inclusion } from "./output.js";
import { bind, dynamicVariable, property, staticProperty, subscript } from "./places.js";
import { rareSyntax } from "./repairs.js";
import * as statement from "./statements.js";
import { aNumber, singleQuoted, template } from "./strings.js";
import { codeAlone } from "./tags.js";

const DECLARATIONS = "class_declaration interface_declaration trait_declaration enum_declaration";

function forTypes(types: string, rule: PhpRule): PhpRules {
  return Object.fromEntries(types.split(" ").map((type) => [type, rule]));
}

const namedConstant: PhpRule = (node, lowering) =>
  /^(?:die|exit)$/i.test(node.text)
    ? exit(node, [], lowering)
    : global(node, lowering.names.resolve(node.text, "const"));

const propertyRead: PhpRule = (node, lowering) => {
  const isOwn = node.field("object")?.type === "variable_name" && node.field("object")?.text === "$this";
  return isOwn && lowering.enclosingClass?.scalars.has(node.last?.text ?? "")
    ? aNumber(node)
    : property(node, lowering);
};

const conditional: PhpRule = (node, lowering) => {
  const test = lowering.field(node, "condition");
  if (!node.field("body")) return logical(node, "||", test, lowering.field(node, "alternative"));
  return choice(node, test, lowering.field(node, "body"), lowering.field(node, "alternative"));
};

const namespace: PhpRule = (node, lowering) => {
  lowering.names = new Namespace(node.field("name")?.text);
  lowering.namespace = lowering.names.name;
  if (lowering.namespace) lowering.wildcards.push(lowering.namespace);
  return lowering.field(node, "body");
};

const RULES: PhpRules = {
  ...forTypes("integer float", number),
  boolean: ({ text }) => constant(text.toLowerCase() === "true"),
  null: () => constant(null),
  string: singleQuoted,
  encapsed_string: template,
  shell_command_expression: (node, lowering) =>
    call(node, global(node, "shell_exec"), entries([template(node, lowering)])),
  array_creation_expression: array,
  ...forTypes("name qualified_name relative_name", namedConstant),
  variable_name: (node, { variables }) => variables.name(node, node.text),
  dynamic_variable_name: dynamicVariable,
  subscript_expression: (node, lowering) => subscript(node, lowering, lowering.lower(node.children[1])),
  ...forTypes("member_access_expression nullsafe_member_access_expression", propertyRead),
  scoped_property_access_expression: staticProperty,
  class_constant_access_expression: classConstant,
  function_call_expression: functionCall,
  ...forTypes("member_call_expression nullsafe_member_call_expression", methodCall),
  scoped_call_expression: staticCall,
  object_creation_expression: construction,
  parenthesized_expression: firstChild,
  binary_expression: binaryExpression,
  unary_op_expression: unary,
  update_expression: (node, lowering) => bind(node.last, aNumber(node), lowering),
  cast_expression: cast,
  conditional_expression: conditional,
  match_expression: statement.match,
  ...forTypes("assignment_expression reference_assignment_expression", assignment),
  augmented_assignment_expression: augmentedAssignment,
  ...forTypes("echo_statement print_intrinsic", echo),
  exit_statement: (node, lowering) => exit(node, node.children.map(lowering.lower), lowering),
  ...forTypes("include_expression include_once_expression require_expression require_once_expression", inclusion),
  ...forTypes("compound_statement colon_block", statement.statements),
  expression_statement(node, lowering) {
    lowering.statement = node.last;
    return lowering.lower(node.last);
  },
  if_statement: statement.ifStatement,
  ...forTypes("while_statement do_statement for_statement", statement.loop),
  foreach_statement: statement.foreach,
  switch_statement: statement.switchStatement,
  break_statement: statement.leaving("break"),
  continue_statement: statement.leaving("continue"),
  return_statement: statement.returnStatement,
  throw_expression: (node, { lower }) => jump(node, "throw", lower(node.last)),
  yield_expression: (node, { lower }) => jump(node, "yield", lower(node.last)),
  try_statement: statement.attempt,
  catch_clause: (node, lowering) =>
    block(node, [bind(node.field("name"), caughtBy(node, lowering), lowering), lowering.field(node, "body")]),
  unset_statement: (node, lowering) =>
    block(
      node,
      node.all("variable_name").map((variable) => bind(variable, UNKNOWN, lowering)),
    ),
  global_declaration: statement.globalStatement,
  static_variable_declaration: statement.staticVariable,
  const_element: (node, lowering) =>
    exportAs(node, lowering.names.qualified(node.children[0].text), lowering.lower(node.last)),
  namespace_definition: namespace,
  namespace_use_declaration: (node, { names }) =>
    block(
      node,
      names.use(node).map((name) => importOf(node, name)),
    ),
  function_definition: functionDefinition,
  ...forTypes("anonymous_function arrow_function", functionOf),
  ...forTypes(DECLARATIONS, classOf),
  ...forTypes("php_tag goto_statement named_label_statement declare_directive", ignored),
};

/** What calls in the file need to know of its functions, which may be declared after them. */
function noteFunctions(root: SyntaxNode, { references, sharedNames }: PhpLowering): void {
  for (const fn of root.descendants("function_definition", "method_declaration")) {
    const positions = parametersIn(fn).flatMap((parameter, at) => (isByReference(parameter) ? at : []));
    references.set(fn.field("name")?.text.toLowerCase() ?? "", positions);
    for (const declaration of fn.field("body")?.all("global_declaration") ?? [])
      for (const { text } of declaration.children) sharedNames.add(text);
  }
}

function endsScript(node: SyntaxNode): boolean {
  return node.type === "return_statement" || node.type === "exit_statement" || /^die\b/i.test(node.text);
}

/** Functions and classes exist before the first statement runs, and other files see the variables as the last leaves them. */
function topLevel(root: SyntaxNode, lowering: PhpLowering): Code {
  const declarations: Code[] = [];
  const steps: Code[] = [];
  for (const node of root.children) {
    if (endsScript(node)) steps.push(lowering.variables.exports(node));
    const isDeclaration = node.type === "function_definition" || DECLARATIONS.split(" ").includes(node.type);
    (isDeclaration ? declarations : steps).push(lowering.lower(node));
  }
  steps.push(lowering.variables.exports(root));
  return block(root, [...declarations, lowering.variables.start(root), ...steps]);
}

export const php: FrontEnd = {
  grammarsFor: () => ["php"],
  prepare: codeAlone,
  lower(root) {
    const lowering = new PhpLowering(RULES);
    noteFunctions(root, lowering);
    return lowering.finish(topLevel(root, lowering), { hasImplicitThis: false });
  },
  repairs: [rareSyntax],
  blocks: braceBlocks,
};
