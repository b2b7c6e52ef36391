import type { Linker } from "../link/linker.js";
import type { Operand, Path, Site } from "../link/site.js";
import type { ClassFacts } from "../models/schema.js";
import type { FlawClass, Trust } from "../models/vocabulary.js";
import type { Storage } from "../storage/storage.js";
import type { Writer } from "../storage/writers.js";
import type { Value } from "../summarise/summary.js";
import type { Exports } from "./exports.js";
import type { Facts } from "./facts.js";
import type { Stretch } from "./flow.js";

/** What stays the same while the data of one class of flaw is traced. */
export interface TraceSetting {
  linker: Linker;
  exports: Exports;
  flawClass: FlawClass;
  looksLike?: RegExp;
  /** The kinds of data that count for the class. */
  sources: ClassFacts["sources"];
  /** Whether what an unknown call or an unknown object gives counts too, once it is put into the class's language. */
  countsUnknown: boolean;
  /** For a class whose data is followed through databases. */
  storage?: Storage;
  /** Whether a pack has learned that a call of this name, which no model has, makes data safe. */
  isLearnedSanitiser?: (name: string, flawClass: FlawClass) => boolean;
}

/** Takes the answer to one question: where does this part of this value come from? */
export interface Inflow {
  /** From another value of the same function, which is used in `context`. */
  from(operand: Operand, stretch?: Stretch, context?: Value): void;
  /** From the part at `path` of what these writes put into a field, whoever calls the functions that they lie in. */
  fromWrites(writes: readonly Value[], path: Path, facts: Facts): void;
  /** From the outside data that these write to a database. */
  fromStorage(writers: readonly Writer[], stretch: Stretch): void;
  /** From a value of a function that the site calls, with the site's arguments for its parameters. */
  fromCallee(site: Site, fn: Value, operand: Operand, stretch?: Stretch): void;
  fromCaller(parameter: Value, path: Path): void;
  fromSource(trust: Trust, value: Value, facts?: Facts): void;
}
