import { keptIn, rememberedWeakly } from "../../system/collections.js";
import { ANY_KEY } from "../ir/code.js";
import type { Linker } from "../link/linker.js";
import { type Path, type Site, uncapitalised } from "../link/site.js";
import { Op, type Value } from "../summarise/summary.js";
import { CHECKED, type Facts, isScrutiny, SAFE } from "./facts.js";
import { ABSENT, type FactsByClass } from "./facts-by-class.js";
import { historyOf } from "./states.js";

/** What the tests so far have shown, by the identity of the value that each is about. */
export type Known = ReadonlyMap<string, FactsByClass>;

/** Null where the code cannot be reached, so that anything at all holds. */
export type Knowledge = Known | null;

export const NOTHING_KNOWN: Known = new Map();

// Only generated code tests more values than this on one way through a function. The latest tests are kept.
const MAX_KNOWN = 24;
const MAX_IDENTITY_DEPTH = 8;

const identitiesIn = rememberedWeakly((_: Linker) => new Map<Value, string>());

function together(a: Facts, b: Facts): Facts {
  if (a === ABSENT) return b;
  return b === ABSENT ? a : a | b;
}

function shared(a: Facts, b: Facts): Facts {
  if (a === ABSENT || b === ABSENT) return ABSENT;
  // What is safe on one way is as good as whatever is known on the other.
  return (a & SAFE ? b : b & SAFE ? a : a & b) || CHECKED;
}

function asCheck(facts: Facts): Facts {
  return isScrutiny(facts) ? CHECKED : ABSENT;
}

function withoutCheck(facts: Facts): Facts {
  return facts & ~CHECKED;
}

export function both(a: Knowledge, b: Knowledge): Knowledge {
  if (!a || !b) return null;
  if (!a.size || a === b) return b;
  if (!b.size) return a;
  const all = new Map(a);
  for (const [identity, facts] of b) all.set(identity, a.get(identity)?.combinedWith(facts, together) ?? facts);
  return all.size > MAX_KNOWN ? new Map([...all].slice(-MAX_KNOWN)) : all;
}

export function either(a: Knowledge, b: Knowledge): Knowledge {
  if (!a || !b || a === b) return a ?? b;
  if (!a.size || !b.size) return NOTHING_KNOWN;
  const common = new Map<string, FactsByClass>();
  for (const [identity, facts] of a) {
    const onBoth = b.get(identity)?.combinedWith(facts, shared);
    if (onBoth?.classes) common.set(identity, onBoth);
  }
  return common.size ? common : NOTHING_KNOWN;
}

/** Only that something dangerous was looked for, and not what came of it. */
export function checksAmong(all: readonly Knowledge[]): Known {
  const checks = new Map<string, FactsByClass>();
  for (const knowledge of all)
    for (const [identity, facts] of knowledge ?? NOTHING_KNOWN) {
      const check = facts.changedBy(asCheck);
      if (check.classes) checks.set(identity, checks.get(identity)?.combinedWith(check, together) ?? check);
    }
  return checks;
}

/** As `either`, for the two sides of one condition. A test that applies only sometimes, as on Windows, is still a check. */
export function eitherTested(a: Knowledge, b: Knowledge): Knowledge {
  return both(either(a, b), checksAmong([a, b]));
}

/** The field that a call only reads, as `getName()` and `get("name")` do. */
export function fieldReadBy({ graph, conventions }: Linker, site: Site): string | undefined {
  const { args, name } = site;
  if (site.constructs || args.length > 1) return undefined;
  if (args.length) return /^get/i.test(name) && graph.op(args[0]) === Op.Text ? graph.text(args[0]) : undefined;
  if (conventions.getter) return conventions.getter.exec(name)?.[1];
  const getter = /^get([A-Z].*)/.exec(name);
  return getter ? uncapitalised(getter[1]) : undefined;
}

/** Whether a call such as `input("name")` gives the same part of a request each time. */
function readsInput(linker: Linker, site: Site): boolean {
  const isNamed = site.args.length === 1 && linker.graph.op(site.args[0]) === Op.Text;
  const isRemote = () => linker.rowsOf(site, "sources").some(({ trust }) => trust === "remote");
  return isNamed && fieldReadBy(linker, site) === undefined && isRemote();
}

/** The same for two reads of one thing, such as `req.query.name` or `entry.getName()` written twice. */
export function identityOf(linker: Linker, given: Value, depth = 0): string {
  const known = identitiesIn(linker);
  const value = linker.graph.original(given);
  return known.get(value) ?? keptIn(known, value, spellIdentity(linker, value, depth));
}

function spellIdentity(linker: Linker, value: Value, depth: number): string {
  const { graph } = linker;
  const of = (object: Value) => identityOf(linker, object, depth + 1);
  if (depth > MAX_IDENTITY_DEPTH) return String(value);
  switch (graph.op(value)) {
    case Op.Global:
      return `$${graph.text(value)}`;
    case Op.Import:
      return `import ${graph.text(value)}`;
    case Op.Field: {
      const [object, field] = [graph.input(value, 0), graph.text(value)];
      if (field === ANY_KEY) return `${of(object)}.[${of(graph.input(value, 1))}]`;
      // A field that has been assigned since it was tested is another thing.
      const store = historyOf(linker, object, field).changes.find(
        (change) => graph.op(change) === Op.Store && change < value,
      );
      return store ? `${store}=${field}` : `${of(object)}.${field}`;
    }
    case Op.Call: {
      const site = linker.siteOf(value);
      if (readsInput(linker, site)) return `${of(site.receiver)}.${site.name}(${graph.text(site.args[0])})`;
      const field = site.receiver ? fieldReadBy(linker, site) : undefined;
      return field === undefined ? String(value) : `${of(site.receiver)}.${field}`;
    }
    default:
      return String(value);
  }
}

/** Adds to `none` what is known of the part of a value at `path`, from tests of it or of what holds it. */
export function factsKnown(known: Known, identity: string, path: Path, none: FactsByClass): FactsByClass {
  let key = identity;
  let facts = none.combinedWith(known.get(key) ?? none, together);
  for (const field of path) {
    key += `.${field}`;
    // An unknown test of an object says nothing of one field.
    facts = facts.changedBy(withoutCheck).combinedWith(known.get(key) ?? none, together);
  }
  return facts;
}
