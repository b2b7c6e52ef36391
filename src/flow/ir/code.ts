import type { Scope, Variable } from "./scope.js";

// The IR that every language is lowered to. Statements and expressions are one type, and each has a value.

export type Constant = string | number | boolean | null;

/** The variable that holds a method's receiver, in languages that do not name it. */
export const THIS = "this";
/** The field that stands for a key which is not a constant. */
export const ANY_KEY = "*";
/** The field that stands for a collection's keys. */
export const KEYS = "$keys";
/** The export that holds an object whose fields have been made global variables. */
export const ANY_VARIABLE = "$*";
/** The field of a module that holds what the module itself is, as after `module.exports = f`. */
export const DEFAULT_EXPORT = "default";
/** The field of a module that holds the modules whose every export it passes on. */
export const ALL_EXPORTS = "**";
/** The field of a script's module that holds, as an object, the variables that the other scripts of its page see. */
export const PAGE_VARIABLES = "_page variables";
/** Begins the name of an imported module that is a template. */
export const TEMPLATE_MODULE = "template:";

/** The name by which a render call gives a template's variable, which the template writes with a `$` before it. */
export function givenName(variable: string): string {
  return variable.replace(/^\$+/, "");
}

/** The field of a call that stands for one of its results after the first, counted from 0. */
export function resultField(position: number): string {
  return `#${position + 1}`;
}

/** Which result a field stands for. Any other field is a part of the first. */
export function resultPosition(field: string | undefined): number {
  return field?.[0] === "#" ? Number(field.slice(1)) - 1 || 0 : 0;
}

/** An argument, or an entry of a list or an object. */
export interface Entry {
  value: Code;
  name?: string;
  isSpread?: boolean;
  /** An argument that the call assigns. */
  isOut?: boolean;
  /** The call may change it although its result is used: it is the `address` of a variable, or may be a `pointer`. */
  passes?: "address" | "pointer";
}

/** What is known of a parameter from its declaration alone. */
export interface ParameterFacts {
  /** As written, with its type and annotations. */
  declaration: string;
  /** The arguments that it gathers: the remaining positional ones, the remaining named ones, or every one. */
  collects?: "rest" | "named" | "all";
  isOptional?: boolean;
  isOut?: boolean;
}

export interface Parameter extends ParameterFacts {
  variable: Variable;
  line: number;
  type?: Code;
  annotations?: Code[];
  fallback?: Code;
}

/** What is known of a function from its declaration alone. */
export interface FunctionFacts {
  name: string | null;
  className: string | null;
  startLine: number;
  endLine: number;
  /** Whether it lies in another function. */
  isNested: boolean;
  /** Whether code outside its package may call it, if it can get hold of it. */
  isPublic: boolean;
  isAbstract?: boolean;
  /** Reading the property of its name calls it. */
  isGetter?: boolean;
  /** It may be called as a method of its first argument. */
  isExtension?: boolean;
  /**
   * A library runs it for a call whose first argument is this name, and in place of the abstract method that it
   * implements. Its first parameter is the call's sole argument, and the others take arguments by that method's names.
   */
  calledAs?: string;
  /** The symbol of a library's function that does the same, whose rows stand in for its body. */
  actsAs?: string;
}

export interface FunctionCode {
  facts: FunctionFacts;
  scope: Scope;
  receiver?: Variable;
  parameters: Parameter[];
  annotations: Code[];
  returnType?: Code;
  body: Code;
}

export interface ClassFacts {
  name: string;
  /** With its package or namespace, in languages that have them. */
  qualifiedName: string;
  /** In the order of their declarations. */
  fields: string[];
  isEnum?: boolean;
  /** Any class that has its methods implements it, without saying so. */
  isImplicit?: boolean;
  /** Its values are functions. */
  isFunction?: boolean;
  /** Where any file of a package may add methods to a class: what this file has of it. */
  part?: "declaration" | "methods";
}

export interface ClassCode {
  facts: ClassFacts;
  /** Stands for the class while its fields get their first values. */
  self: Variable;
  bases: Code[];
  annotations: Code[];
  /** Without a name, code that runs when the class is set up. */
  members: { name?: string; value: Code; annotations?: Code[] }[];
}

export interface Case {
  /** Null for the default. */
  test: Code | null;
  body: Code;
}

export type Form =
  | { kind: "unknown" }
  | { kind: "constant"; value: Constant }
  | { kind: "pattern"; source: string; flags: string }
  | { kind: "name"; name: string; scope: Scope }
  /** A name that no variable can hide, such as that of a type or, in Java, of a method. */
  | { kind: "global"; name: string; self?: Code }
  | { kind: "super"; self: Code }
  | { kind: "import"; module: string }
  /** The file's own module. An export is an assignment to a field of it. */
  | { kind: "exports" }
  | { kind: "member"; object: Code; name: string }
  | { kind: "index"; object: Code; key: Code }
  /** Any element of a collection. */
  | { kind: "element"; object: Code }
  | { kind: "call"; callee: Code; args: Entry[]; constructs: boolean }
  | { kind: "text"; parts: Code[] }
  /** Operators have C's spelling, and `in` tests membership. One with no rule gives a value that holds no text. */
  | { kind: "operation"; operator: string; operands: Code[] }
  | { kind: "logical"; operator: "&&" | "||" | "??"; left: Code; right: Code }
  | { kind: "list"; entries: Entry[] }
  | { kind: "object"; entries: Entry[] }
  /** What a function with several results returns, or their types. It stands for the first. */
  | { kind: "results"; entries: Entry[] }
  | { kind: "function"; code: FunctionCode }
  | { kind: "class"; code: ClassCode }
  /** A type is an expression, or for a generic type a list of the type and its arguments. */
  | { kind: "typed"; type: Code; value: Code }
  | { kind: "assign"; target: Code; value: Code }
  | { kind: "block"; body: Code[] }
  | { kind: "if"; test: Code; yes: Code; no: Code }
  /** Without a test, it runs once for each element of something. `otherwise` runs unless it is left by `break`. */
  | { kind: "loop"; test?: Code; body: Code; step?: Code; otherwise?: Code; testsLast?: boolean; label?: string }
  | { kind: "switch"; cases: Case[]; fallsThrough: boolean }
  | { kind: "labelled"; label: string; body: Code }
  | { kind: "try"; body: Code; handlers: Code[]; otherwise?: Code; cleanup?: Code }
  /** A `break` with a value gives its switch that value. */
  | { kind: "jump"; to: "return" | "yield" | "throw" | "break" | "continue"; value?: Code; label?: string };

export type Code = Form & { line: number };
export type CodeOf<Kind extends Code["kind"]> = Extract<Code, { kind: Kind }>;

export interface FileCode {
  scope: Scope;
  body: Code;
  /** Modules, packages and classes all of whose names are in scope. */
  wildcards: string[];
  /** For a template: the names that it has beside its path. */
  templateNames?: string[];
  /** Whether a name that no variable has may be a member of the class around it. */
  hasImplicitThis: boolean;
}
