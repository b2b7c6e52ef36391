import { ANY_KEY } from "../ir/code.js";
import type { Linker } from "../link/linker.js";
import { type Path, type Site, uncapitalised } from "../link/site.js";
import { Op, type Value } from "../summarise/summary.js";
import { CHECKED, type Facts, isScrutiny, NO_FACTS, SAFE } from "./facts.js";
import { historyOf } from "./states.js";

/**
 * What the tests so far have shown, by the identity of the value that each is about.
 * Null where the code cannot be reached, so that anything at all holds.
 */
export type Knowledge = ReadonlyMap<string, Facts> | null;

export const NOTHING_KNOWN: ReadonlyMap<string, Facts> = new Map();

// Only generated code tests more values than this on one way through a function. The latest tests are kept.
const MAX_KNOWN = 24;
const MAX_IDENTITY_DEPTH = 8;

const identities = new WeakMap<Linker, Map<Value, string>>();

export function both(a: Knowledge, b: Knowledge): Knowledge {
  if (!a || !b) return null;
  if (!a.size || a === b) return b;
  if (!b.size) return a;
  const all = new Map(a);
  for (const [identity, facts] of b) all.set(identity, facts | (a.get(identity) ?? NO_FACTS));
  return all.size > MAX_KNOWN ? new Map([...all].slice(-MAX_KNOWN)) : all;
}

export function either(a: Knowledge, b: Knowledge): Knowledge {
  if (!a || !b || a === b) return a ?? b;
  const common = new Map<string, Facts>();
  for (const [identity, facts] of a) {
    const other = b.get(identity);
    if (other === undefined) continue;
    // What is safe on one way is as good as whatever is known on the other.
    const shared = facts & SAFE ? other : other & SAFE ? facts : facts & other;
    common.set(identity, shared || CHECKED);
  }
  return common.size ? common : NOTHING_KNOWN;
}

/** As `either`, for the two sides of one condition. A test that applies only sometimes, as on Windows, is still a check. */
export function eitherTested(a: Knowledge, b: Knowledge): Knowledge {
  const tested = [...(a ?? []), ...(b ?? [])].filter(([, facts]) => isScrutiny(facts));
  return both(either(a, b), new Map(tested.map(([identity]) => [identity, CHECKED])));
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
  const known = identities.get(linker) ?? new Map<Value, string>();
  const value = linker.graph.original(given);
  const identity = known.get(value) ?? spellIdentity(linker, value, depth);
  identities.set(linker, known.set(value, identity));
  return identity;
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

/** What is known of the part of a value at `path`, from tests of it or of what holds it. */
export function factsKnown(knowledge: ReadonlyMap<string, Facts>, identity: string, path: Path): Facts {
  let key = identity;
  let facts = knowledge.get(key) ?? NO_FACTS;
  for (const field of path) {
    key += `.${field}`;
    // An unknown test of an object says nothing of one field.
    facts = (facts & ~CHECKED) | (knowledge.get(key) ?? NO_FACTS);
  }
  return facts;
}
