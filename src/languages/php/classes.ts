import type { Code } from "../../flow/ir/code.js";
import { block, call, typed, UNKNOWN } from "../common/build.js";
import type { Members } from "../common/classes.js";
import type { SyntaxNode } from "../common/syntax.js";
import { argumentsOf } from "./calls.js";
import { CONSTRUCTOR } from "./conventions.js";
import { functionOf, isPromoted, parametersIn, variableOf } from "./functions.js";
import { callOf, isName, type PhpLowering, type PhpRule } from "./lowering.js";
import { annotationsOf, attributesOf, classesIn, docCommentOf, documentedType, isScalar } from "./types.js";

/** Each declaration of a property, with the node that gives its name and its first value. */
function propertiesIn(members: readonly SyntaxNode[]): { declaration: SyntaxNode; element: SyntaxNode }[] {
  return members.flatMap((node) =>
    node.type === "property_declaration"
      ? node.all("property_element").map((element) => ({ declaration: node, element }))
      : parametersIn(node)
          .filter(isPromoted)
          .map((element) => ({ declaration: element, element })),
  );
}

function propertyOf(declaration: SyntaxNode, element: SyntaxNode, lowering: PhpLowering): Members {
  const type =
    classesIn(element, declaration.field("type")?.text, lowering) ??
    classesIn(element, documentedType(docCommentOf(declaration), "var"), lowering);
  const first = isPromoted(element) ? undefined : element.field("default_value");
  const annotations = attributesOf(declaration, lowering);
  if (!type && !first && !annotations.length) return [];
  return [{ name: variableOf(element).slice(1), value: typed(lowering.lower(first), type), annotations }];
}

function memberOf(node: SyntaxNode, lowering: PhpLowering): Members {
  const name = node.field("name")?.text;
  if (node.type === "method_declaration") return [{ name, value: functionOf(node, lowering) }];
  if (node.type === "enum_case") return [{ name, value: lowering.self(node) ?? UNKNOWN }];
  const constants = node.type === "const_declaration" ? node.all("const_element") : [];
  return constants.map((one) => ({ name: one.children[0].text, value: lowering.lower(one.last) }));
}

/** In PHP 4 the constructor has the name of its class. */
function withOldConstructor(members: Members, className: string): Members {
  if (members.some(({ name }) => name === CONSTRUCTOR)) return members;
  const isOld = ({ name, value }: Members[number]) =>
    value.kind === "function" && name?.toLowerCase() === className.toLowerCase();
  return members.flatMap((one) => (isOld(one) ? { ...one, name: CONSTRUCTOR } : one));
}

/** A class, an interface, a trait or an enum. A trait that a class uses is one of its bases. */
export const classOf: PhpRule = (node, lowering) => {
  const name = node.field("name")?.text ?? "";
  const declared = node.field("body")?.children ?? [];
  const properties = propertiesIn(declared);
  const nameOf = ({ element }: (typeof properties)[number]) => variableOf(element).slice(1);
  const clauses = [
    ...declared.filter(({ type }) => type === "use_declaration"),
    ...node.all("base_clause", "class_interface_clause"),
  ];
  const bases = clauses.flatMap(({ children }) => children.filter(isName)).map((base) => lowering.classAt(base));
  const outer = lowering.enclosingClass;
  lowering.enclosingClass = {
    qualifiedName: name && lowering.names.qualified(name),
    isTrait: node.type === "trait_declaration",
    scalars: new Set(properties.filter(({ declaration }) => isScalar(declaration.field("type"))).map(nameOf)),
  };
  const code = lowering.class(node, {
    name,
    bases,
    annotations: annotationsOf(node, docCommentOf(node), lowering),
    isEnum: node.type === "enum_declaration",
    members() {
      const members = [
        ...properties.flatMap(({ declaration, element }) => propertyOf(declaration, element, lowering)),
        ...declared.flatMap((one) => memberOf(one, lowering)),
      ];
      return lowering.namespace ? members : withOldConstructor(members, name);
    },
  });
  lowering.enclosingClass = outer;
  return code;
};

export const construction: PhpRule = (node, lowering) => {
  const [type] = node.children;
  if (type?.type === "anonymous_class") return call(node, classOf(type, lowering), argumentsOf(type, lowering), true);
  const made: Code = type?.text === "static" ? lowering.classNamed(node, "self") : lowering.classAt(type);
  const constructed = call(node, made, argumentsOf(node, lowering), true);
  return type?.type === "variable_name" ? block(node, [callOf(node, "__new", made), constructed]) : constructed;
};
