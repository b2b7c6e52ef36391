import { type ClassCode, type Code, type Parameter, THIS } from "../../flow/ir/code.js";
import { type At, block, list, member } from "./build.js";
import type { Lowering } from "./lowering.js";
import type { SyntaxNode } from "./syntax.js";

// What Java and C# share.

export const CONSTRUCTOR = "<init>";

export type Members = ClassCode["members"];

/** A type's name, which no variable hides. It may be nested in a class around it, or inherited. */
export function typeNamed(at: At, dotted: string, lowering: Lowering): Code {
  const [first, ...rest] = dotted.replace(/\s|^global::/g, "").split(".");
  // An import is a variable of the file.
  const start: Code = lowering.fileScope.variables.has(first)
    ? { kind: "name", name: first, scope: lowering.fileScope, line: at.line }
    : { kind: "global", name: first, self: lowering.self(at), line: at.line };
  return rest.reduce<Code>((object, name) => member(at, object, name), start);
}

export function genericType(at: At, type: Code, given: (Code | undefined)[]): Code {
  const args = given.filter((arg) => arg !== undefined);
  return args.length ? list(at, [type, ...args]) : type;
}

/** A final field that is a flag or a number may decide a branch. */
export function noteConstant(name: string | undefined, value: Code | undefined, { scope }: Lowering): void {
  const field = scope.variables.get(name ?? "");
  const constant = value?.kind === "constant" ? value.value : undefined;
  if (field && (typeof constant === "boolean" || typeof constant === "number")) field.constant = constant;
}

/** A constructor that keeps each parameter in the field of its name, as a record's does. */
export function storingConstructor(node: SyntaxNode, lowering: Lowering, declare: () => Parameter[]): Members[number] {
  let parameters: Parameter[] = [];
  const store = ({ variable: { name } }: Parameter) =>
    lowering.assign(node, member(node, lowering.name(node, THIS), name), lowering.name(node, name));
  const value = lowering.function(node, {
    name: CONSTRUCTOR,
    hasThis: true,
    isPublic: true,
    parameters() {
      parameters = declare();
      return parameters;
    },
    body: () => block(node, parameters.map(store)),
  });
  return { name: CONSTRUCTOR, value };
}

/** A call of another constructor of the class, or of its base's. */
export function constructorOf(at: At, lowering: Lowering, isOfBase: boolean): Code {
  const self = lowering.name(at, THIS);
  return member(at, isOfBase ? { kind: "super", self, line: at.line } : self, CONSTRUCTOR);
}
