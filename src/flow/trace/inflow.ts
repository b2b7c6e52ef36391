import type { Linker } from "../link/linker.js";
import type { Operand, Path, Site } from "../link/site.js";
import type { Classes } from "../models/schema.js";
import type { Trust } from "../models/vocabulary.js";
import type { Storage } from "../storage/storage.js";
import type { Writer } from "../storage/writers.js";
import type { Value } from "../summarise/summary.js";
import type { ClassSet } from "./class-sets.js";
import type { Exports } from "./exports.js";
import type { Facts } from "./facts.js";
import type { GivenFacts } from "./facts-by-class.js";
import type { Stretch } from "./flow.js";

/** What stays the same while a project is traced. */
export interface TraceSetting {
  linker: Linker;
  exports: Exports;
  storage: Storage;
  classes: Classes;
  /** The classes whose data is followed through databases. */
  throughStorage: ClassSet;
  /** The classes with so few sinks that any exported function counts as an entry point. */
  withFewSinks: ClassSet;
  /** The classes for which no export of an application is an entry point. */
  ofLibrariesOnly: ClassSet;
  /** The classes in whose language the text is written. */
  languagesOf(text: string): ClassSet;
  /** The classes for which a pack has learned that a call of this name, which no model has, makes data safe. */
  learnedSanitising(name: string): ClassSet;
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
  fromSource(trust: Trust, value: Value, facts?: GivenFacts): void;
  /** Takes answers that hold for these classes alone. */
  only(classes: ClassSet): Inflow;
}
