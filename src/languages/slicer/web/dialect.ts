import type { Syntax } from "./lowering.js";
import type { Parameter, Routine } from "./program.js";

export const INJECTIONS = {
  sql: "CWE-89",
  xss: "CWE-79",
  command: "CWE-78",
  path: "CWE-22",
  deserialization: "CWE-502",
} as const;
export type Injection = keyof typeof INJECTIONS;

/** What a classifier of injection can answer. The first is the harmless one. */
export const INJECTION_CLASSES = ["safe", ...Object.values(INJECTIONS)];

/**
 * Patterns here are tried on every name that an expression goes by: as written, by declared type, and by what made
 * it. For `out.print`, that may also be "PrintWriter.print" and "response.getWriter().print". A constructor is "new T".
 */
export interface SinkRule {
  injection: Injection;
  /** A function that is called, or with `on: "assignment"` a property that is set. */
  name: RegExp;
  /** Where the danger lies. Default: the first argument. */
  on?: "arguments" | "receiver" | "assignment" | "two" | "last";
  /** A further argument that counts, by its keyword. */
  keyword?: RegExp;
  /** What the first argument goes by when the call is another one of the same name. */
  unless?: RegExp;
  /** Other things go by this name too, so it counts only when the literal text around the data is SQL. */
  onlyWithSql?: true;
  /** It runs a program directly, so that only its first argument is a command, unless that starts a shell. */
  direct?: true;
}

/** All that kenscan knows of one language and its frameworks. */
export interface Dialect {
  syntax: Syntax;
  /** Whether a bare name can be a field of the class around it. */
  implicitThis: boolean;
  /** What a remote user controls. */
  inputs: RegExp;
  /** What comes from a database, a file, the environment or the console, where a user may have put it. */
  stored: RegExp;
  /** Whether the framework fills a parameter from the request. */
  isBound(parameter: Parameter, routine: Routine): boolean;
  /** Whether a string that the routine returns is sent as a page. */
  returnsPage(routine: Routine, imports: readonly string[]): boolean;
  sinks: SinkRule[];
  /** Functions whose result is fit for one kind of sink. A number is fit for all. */
  cleaners: Partial<Record<Injection | "number", RegExp>>;
}
