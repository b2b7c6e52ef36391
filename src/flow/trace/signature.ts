import type { ModelLanguage } from "../models/vocabulary.js";

/** What code shows of something that a library offers: the same whether a model describes it or not. */
export interface Signature {
  language: ModelLanguage;
  /** `call` is a function, a method or a constructor. `marker` is an annotation or a decorator on a function. */
  kind: "call" | "marker";
  /** The module, package or namespace that it is imported from, or "" if the code does not say. */
  library: string;
  /** The type that it belongs to. Where none is known, the name of its receiver, or "". */
  owner: string;
  member: string;
  /** For a question about what goes in: the argument's position or name. Without it, the question is about what comes out. */
  argument?: string;
  /** What the code around one call of it says: see `cluesAt`. A model file's row has none. */
  clues?: string[];
}
