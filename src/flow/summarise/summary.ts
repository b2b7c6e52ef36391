import type { ClassFacts, FunctionFacts, ParameterFacts } from "../ir/code.js";

/**
 * A summary is a graph of values, each made from its inputs by one operation. Variables and statements are gone:
 *
 *     function find(name) {                    1 Parameter "name"
 *       if (name.includes("'")) return;        2 Call(Field "includes"(1), "'")    3 Assume "false"(0, 2)
 *       db.query("... '" + name + "'");        4 Concat("... '", 1, "'")           5 Call(Field "query"(Global "db"), context 3, 4)
 *     }
 *
 * Calls, imports and free names stay unresolved, and no model is consulted, so a summary depends on its file alone.
 * A *context* is a value too. It stands for all that must have happened for the code to get somewhere.
 */
export type Value = number;

/** An unknown or absent value, and the context in which nothing is known. */
export const NONE: Value = 0;

/** Each comment gives the operation's text, if it has one, and then its inputs. */
export enum Op {
  None,
  /** The string. */
  Text,
  /** A number, `true`, `false` or `null`, spelled out. */
  Literal,
  /** "flags/source" of a regular expression. */
  Pattern,
  /** A name that the file does not declare; the receiver whose member it may be. */
  Global,
  /** The module, as written. */
  Import,
  /** The file's own module. */
  Module,
  /** The receiver. */
  Super,
  /** Its name; see `ParameterSlot`. */
  Parameter,
  /** Its name; see `FunctionSlot`. */
  Function,
  /** Its name; see `ClassSlot`. */
  Class,
  /** The field; the object, and for a subscript the key. */
  Field,
  /** The collection. */
  Element,
  /** The callee, the context, then the arguments. */
  Call,
  New,
  /** The name of an argument or an entry; its value. */
  Named,
  /** What is spread. */
  Spread,
  List,
  Object,
  Concat,
  /** The operator; the operands. */
  Operation,
  /** The operator; both sides. */
  Logical,
  /** The name of the variable, if any; the value and its declared type. */
  Typed,
  /** A field's first value, then its annotations. */
  Annotated,
  /** One of the inputs, by the way that the code took. */
  Phi,
  /** Any of the inputs: a variable that other functions see, at a time that is not known. */
  Cell,
  /** A value, and the context in which it is chosen. */
  When,
  /** The field; the object before, the value, the context. It is the object after the assignment. */
  Store,
  /** As `Store`, where the field keeps its object and that object has changed. */
  Update,
  /** "receiver", or the argument's position; the object before, and the call. It is the object after the call. */
  Changed,
  /** "true" or "false"; the context before, and the condition that came out so. */
  Assume,
  /** The context before, and a call that returned. */
  After,
  /** One of these contexts. With none, the code cannot be reached. */
  Either,
  /** The several results of a function. It stands for the first. */
  Results,
}

/** `Receiver` is followed by the parameters. `Holder` is the class or object that it is a method of. */
export enum FunctionSlot {
  Result,
  Exit,
  Holder,
  ReturnType,
  Annotations,
  Receiver,
}

/** `Final` is the argument as the function leaves it, if it may have changed. */
export enum ParameterSlot {
  Function,
  Type,
  Annotations,
  Fallback,
  Final,
}

export enum ClassSlot {
  Bases,
  Annotations,
  Outer,
}

export const RECEIVER = "receiver";

/** Of 16 bits where all of them fit, as they do in nearly every file. */
export type Numbers = Uint16Array | Int32Array;

/** Arrays indexed by value. They are small, quick to send between threads, and hold no syntax. */
export interface ValueTable {
  ops: Uint8Array;
  lines: Numbers;
  /** Indexes into `strings`. */
  texts: Numbers;
  strings: string[];
  /** The inputs of value v are `inputs[inputStarts[v]]` up to `inputs[inputStarts[v + 1]]`. */
  inputStarts: Numbers;
  inputs: Numbers;
}

export interface FunctionSummary extends FunctionFacts {
  value: Value;
  parameters: ParameterFacts[];
}

export interface ClassSummary extends ClassFacts {
  value: Value;
}

export interface FileSummary {
  table: ValueTable;
  module: Value;
  functions: FunctionSummary[];
  classes: ClassSummary[];
  wildcards: string[];
  templateNames?: string[];
  /** For a template. */
  engine?: string;
}
