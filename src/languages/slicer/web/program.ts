import type { WebLanguage } from "../../../source/languages.js";

export type Constant = string | number | boolean | null;

/** An argument, or an entry of a list or map. */
export interface Entry {
  key?: string;
  value: Code;
}

/** The few forms that every language is reduced to. Statements are expressions too. */
export type Form =
  | { kind: "constant"; value: Constant }
  | { kind: "name"; name: string }
  /** Something imported, by its dotted name. */
  | { kind: "import"; name: string }
  | { kind: "member"; object: Code; key: Code; indexed?: true }
  | { kind: "call"; callee: Code; args: Entry[]; constructs: boolean }
  /** "text" fills a template, "any" may be any of its operands, and "each" is an element of its operand. */
  | { kind: "operation"; operator: string; operands: Code[] }
  | { kind: "collection"; entries: Entry[]; isList: boolean }
  | { kind: "assign"; target: Code; value: Code; declares: boolean }
  | { kind: "cast"; type: string; value: Code }
  | { kind: "function"; routine: Routine }
  | { kind: "block"; body: Code[] }
  | { kind: "choice"; test: Code; yes: Code; no: Code }
  | { kind: "loop"; test: Code; body: Code }
  /** A case without labels is the default. */
  | { kind: "switch"; subject: Code; cases: { labels: Code[]; body: Code }[]; fallsThrough: boolean }
  | { kind: "try"; body: Code; handlers: Code[]; last: Code }
  | { kind: "jump"; to: "return" | "throw" | "break"; value: Code };

export type Code = Form & { line: number };
export type CodeOf<Kind extends Code["kind"]> = Extract<Code, { kind: Kind }>;

export interface Parameter {
  /** A name, or a pattern that takes the argument apart. */
  target: Code;
  type: string;
  /** The text of its attributes, annotations or default value. */
  notes: string;
}

export interface Routine {
  name: string | null;
  owner: Class | null;
  parameters: Parameter[];
  /** The text of its decorators, attributes and modifiers. */
  notes: string;
  returns: string;
  body: Code;
  startLine: number;
  endLine: number;
  /** Whether it lies inside another function. */
  nested: boolean;
}

export interface Class {
  name: string;
  bases: string[];
  notes: string;
  /** Each field's declared type, and everything that the file assigns to it. Nothing else can assign to a closed one. */
  fields: Map<string, { type: string; values: Code[]; isClosed?: boolean }>;
}

/** A source file of a web language. It is plain data, so it can cross between threads. */
export interface Program {
  path: string;
  language: WebLanguage;
  classes: Class[];
  routines: Routine[];
  topLevel: Routine;
  /** Names that are assigned more than once. A function that runs later cannot rely on their value. */
  reassigned: Set<string>;
}

export const CONSTRUCTOR = "constructor";
/** The base of every enumeration. */
export const ENUM = "enum";
/** Is assigned where an import may define any name. */
export const EVERY_NAME = "*";
export const THIS = "this";

export function keyOf({ key }: CodeOf<"member">): string | undefined {
  return key.kind === "constant" ? String(key.value) : undefined;
}

export function qualifiedName({ name, owner }: Routine): string {
  return [owner?.name, name ?? "(anonymous)"].filter(Boolean).join(".");
}
