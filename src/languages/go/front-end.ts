import type { Code } from "../../flow/ir/code.js";
import { groupBy } from "../../system/collections.js";
import { braceBlocks } from "../common/blocks.js";
import { block, typed, UNKNOWN } from "../common/build.js";
import type { ClassParts } from "../common/lowering.js";
import { BRACE_RULES, forTypes, increment, scopedBlock } from "../common/rules.js";
import type { SyntaxNode } from "../common/syntax.js";
import type { FrontEnd } from "../language.js";
import { specsOf, valueSpec } from "./assignments.js";
import { OWN_PACKAGE } from "./conventions.js";
import { EXPRESSIONS } from "./expressions.js";
import { functionOf } from "./functions.js";
import { withoutRoutineBodies } from "./generated.js";
import { importsOf } from "./imports.js";
import { GoLowering, type GoRule, type GoRules } from "./lowering.js";
import { REPAIRS } from "./repairs.js";
import { STATEMENTS } from "./statements.js";
import { classOf, typeNameOf, typeOf, withTypeParameters } from "./types.js";

function typeDeclared(spec: SyntaxNode, lowering: GoLowering, part?: ClassParts["part"]): Code {
  const type = spec.field("type");
  if (!type) return UNKNOWN;
  return withTypeParameters(spec, lowering, () =>
    spec.type === "type_alias"
      ? (typeOf(type, lowering) ?? UNKNOWN)
      : classOf(type, spec.field("name")?.text ?? "", lowering, part),
  );
}

const localTypes: GoRule = (node, lowering) =>
  block(
    node,
    node.children.map((spec) => lowering.declare(spec, spec.field("name")?.text ?? "_", typeDeclared(spec, lowering))),
  );

const RULES: GoRules = {
  ...BRACE_RULES,
  ...EXPRESSIONS,
  ...STATEMENTS,
  ...forTypes("inc_statement dec_statement", increment),
  block: scopedBlock,
  type_declaration: localTypes,
};

function declaredFunction(node: SyntaxNode, lowering: GoLowering): Code {
  return withTypeParameters(node, lowering, () => functionOf(node, lowering));
}

/** What a file declares is a member of its package. A fragment has statements here too. */
function topLevel(node: SyntaxNode, lowering: GoLowering): Code[] {
  const exported = (one: SyntaxNode, value: Code) => lowering.export(one, one.field("name")?.text ?? "_", value);
  switch (node.type) {
    case "package_clause":
    case "import_declaration":
    case "method_declaration":
      return [];
    case "function_declaration":
      return [exported(node, declaredFunction(node, lowering))];
    case "type_declaration":
      return node.children.map((spec) => exported(spec, typeDeclared(spec, lowering, "declaration")));
    case "var_declaration":
    case "const_declaration":
      return specsOf(node).map((spec) => {
        const type = typeOf(spec.field("type"), lowering);
        return valueSpec(spec, (name, value) => lowering.export(name, name.text, typed(value, type)), lowering);
      });
    default:
      return [lowering.lower(node)];
  }
}

/** A file's methods of one type are a part of its class, which any file of the package may declare. */
function methodsIn(root: SyntaxNode, lowering: GoLowering): Code[] {
  const receiverOf = (method: SyntaxNode) => typeNameOf(method.field("receiver")?.children[0]?.field("type"));
  return [...groupBy(root.all("method_declaration"), receiverOf)].map(([name, methods]) =>
    lowering.class(methods[0], {
      name,
      part: "methods",
      bases: [],
      annotations: [],
      members: () => methods.map((one) => ({ name: one.field("name")?.text, value: declaredFunction(one, lowering) })),
    }),
  );
}

export const go: FrontEnd = {
  grammarsFor: () => ["go"],
  // The grammar wants a line break after the last declaration.
  prepare: (text) => withoutRoutineBodies(text.endsWith("\n") ? text : `${text}\n`),
  lower(root) {
    const lowering = new GoLowering(RULES);
    lowering.wildcards.push(OWN_PACKAGE);
    const imports = importsOf(root, lowering);
    // Without a package it is a fragment of some function, whose variables are local.
    const isFragment = !root.child("package_clause");
    const declarations = root.children.flatMap((node) =>
      isFragment && node.type === "var_declaration" ? lowering.lower(node) : topLevel(node, lowering),
    );
    const body = block(root, [...imports, ...declarations, ...methodsIn(root, lowering)]);
    return lowering.finish(body, { hasImplicitThis: false });
  },
  repairs: REPAIRS,
  blocks: braceBlocks,
};
