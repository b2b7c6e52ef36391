import { remembered } from "../../system/collections.js";
import type { Linker } from "../link/linker.js";
import { isSubscript, type Site } from "../link/site.js";
import { NONE, Op, type Value } from "../summarise/summary.js";
import { ALL_CLASSES, type ClassSet, classesWhere } from "./class-sets.js";
import type { Facts } from "./facts.js";
import * as is from "./facts.js";
import type { FactsByClass, FactsTable } from "./facts-by-class.js";
import { both, identityOf, type Knowledge, NOTHING_KNOWN } from "./knowledge.js";
import { relevantFacts } from "./rules.js";
import { historyOf } from "./states.js";

const MAX_DERIVATION = 6;

/** What a value was made from, with what the making did. A `part` is not all of it. */
export interface Making {
  inputs: Value[];
  effects: readonly string[];
}

/** A test, and the classes for which it had something doubtful to say. */
export interface TestPlace {
  value: Value;
  classes: ClassSet;
}

/** What a field was given earlier in the same function, if it can hold nothing else. */
function lastStoredIn(linker: Linker, read: Value): Value | undefined {
  const { graph, heap } = linker;
  if (isSubscript(graph, read)) return undefined;
  const { changes, firsts } = historyOf(linker, graph.input(read, 0), graph.text(read));
  const isOnly = changes.length === 1 && !firsts.length && graph.op(changes[0]) === Op.Store;
  return isOnly ? heap.valueOf(changes[0]) : undefined;
}

/** The path whose separators a call replaces with slashes, as validators do before they test it. */
function withSlashesEvened(linker: Linker, site: Site): Value[] {
  const valuesAt = (place: string) => linker.operandsAt(site, place).map(({ value }) => value);
  return linker
    .rowsOf(site, "replacers")
    .filter(({ replacement }) => valuesAt(replacement).some((value) => linker.contents.constantOf(value) === "/"))
    .flatMap(({ subject }) => valuesAt(subject));
}

function makingOf(linker: Linker, value: Value): Making {
  const { graph } = linker;
  const op = graph.op(value);
  if (op === Op.Concat || op === Op.List || op === Op.Element || op === Op.Logical)
    return { inputs: graph.inputs(value), effects: [] };
  if (op === Op.Phi) return { inputs: [...graph.alternatives(value)], effects: [] };
  const stored = op === Op.Field ? lastStoredIn(linker, value) : undefined;
  if (stored) return { inputs: [stored], effects: [] };
  const site = linker.siteOf(value);
  if (site.isCall && !linker.isModelled(site)) return { inputs: site.positional, effects: ["unknown"] };
  const evened = withSlashesEvened(linker, site);
  if (evened.length) return { inputs: evened, effects: ["unknown"] };
  const rows = linker.rowsOf(site, "propagators").filter(({ to }) => to.includes("result"));
  const inputs = rows.flatMap(({ from }) => linker.contents.partsOf(site, from).map((operand) => operand.value));
  return { inputs, effects: rows.flatMap((row) => row.as) };
}

/** What holds of a value's inputs, if `facts` hold of the value. */
function inheritedFacts(facts: Facts, effects: readonly string[]): Facts {
  const isKnown = facts === is.KNOWN;
  if (effects.includes("unknown")) return isKnown ? is.NO_FACTS : is.CHECKED;
  if (effects.includes("host") || effects.includes("rooted")) return is.NO_FACTS;
  let inherited = facts;
  // A piece of the input says little of the rest. A list of its names, or its folder, says where it leads.
  if (effects.includes("part")) inherited &= isKnown ? is.NO_FACTS : is.NO_DOTS;
  if (effects.includes("folder"))
    inherited &= isKnown ? is.NO_FACTS : is.NO_DOTS | is.SAFE | is.UNDER_FOLDER | is.HAS_PREFIX;
  return inherited;
}

/** Carries what a test shows of a value back to the values that it was made from. */
export class Inference {
  /** The test that is being read. */
  current = NONE;
  readonly #places = new Map<string, TestPlace[]>();
  readonly madeFrom = remembered((value: Value) => makingOf(this.linker, value));
  readonly #classesConcernedBy = remembered((facts: Facts) =>
    classesWhere((one) => facts & relevantFacts(one) & ~is.NORMALISED),
  );

  constructor(
    private readonly linker: Linker,
    private readonly table: FactsTable,
  ) {}

  /** For each class, the last test that had doubtful things to say of the value with this identity. */
  placesOf(identity: string): readonly TestPlace[] {
    return this.#places.get(identity) ?? [];
  }

  #notePlace(identity: string, classes: ClassSet): void {
    const others = this.placesOf(identity).map((place) => ({ ...place, classes: place.classes & ~classes }));
    this.#places.set(identity, [...others.filter((place) => place.classes), { value: this.current, classes }]);
  }

  /** The facts hold of the subject, and so of what it was made from. */
  about(subject: Value, given: Facts, wanted = ALL_CLASSES, depth = 0): Knowledge {
    const { graph, contents } = this.linker;
    if (!given || !wanted || depth > MAX_DERIVATION) return NOTHING_KNOWN;
    const value = graph.original(subject);
    if (value === NONE || graph.op(value) === Op.Text || contents.isNamespace(value)) return NOTHING_KNOWN;
    const { inputs, effects } = this.madeFrom(value);
    let facts = effects.includes("normalised") ? is.inSequence(is.NORMALISED, given) : given;
    if (effects.includes("relative") && given & is.NO_DOTS) facts |= is.SAFE;
    const classes = wanted & this.table.classes & this.#classesConcernedBy(facts);
    if (!classes) return NOTHING_KNOWN;

    const identity = identityOf(this.linker, value);
    if (facts !== is.KNOWN) this.#notePlace(identity, classes);
    let known: Knowledge = new Map([[identity, this.table.of(facts).only(classes)]]);
    const inherited = inheritedFacts(facts, effects);
    const isJoined = graph.op(value) === Op.Concat || effects.includes("joined");
    for (const [at, input] of inputs.entries()) {
      const ofInput = isJoined && at ? inherited & ~(is.NO_ROOT | is.NO_OPTION) : inherited;
      known = both(known, this.about(input, ofInput, classes, depth + 1));
    }
    return known;
  }

  /** For an argument, from what its callee knows of the parameter with this identity. */
  aboutArgument(argument: Value, identity: string, facts: FactsByClass, call: Value): Knowledge {
    let known: Knowledge = NOTHING_KNOWN;
    for (const [given, classes] of facts.groups()) {
      this.current = this.placesOf(identity).find((place) => place.classes & classes)?.value || call;
      known = both(known, this.about(argument, given, classes));
    }
    return known;
  }
}
