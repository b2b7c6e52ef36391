import type { Linker } from "../link/linker.js";
import type { Path, Site } from "../link/site.js";
import { Op, type Value } from "../summarise/summary.js";
import { CHECKED, type Facts, NO_FACTS, SAFE } from "./facts.js";

/**
 * What the tests so far have shown, by the identity of the value that each is about.
 * Null where the code cannot be reached, so that anything at all holds.
 */
export type Knowledge = ReadonlyMap<string, Facts> | null;

export const NOTHING_KNOWN: ReadonlyMap<string, Facts> = new Map();

// Only generated code tests more values than this on one way through a function. The latest tests are kept.
const MAX_KNOWN = 24;
const MAX_IDENTITY_DEPTH = 8;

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

/** The field that a call only reads, as `getName()` and `get("name")` do. */
export function fieldReadBy({ graph }: Linker, site: Site): string | undefined {
  const { args, name } = site;
  if (site.constructs || args.length > 1) return undefined;
  if (args.length) return /^get/i.test(name) && graph.op(args[0]) === Op.Text ? graph.text(args[0]) : undefined;
  const getter = /^get([A-Z])(.*)/.exec(name);
  return getter ? getter[1].toLowerCase() + getter[2] : undefined;
}

/** The same for two reads of one thing, such as `req.query.name` or `entry.getName()` written twice. */
export function identityOf(linker: Linker, given: Value, depth = 0): string {
  const { graph } = linker;
  const value = graph.original(given);
  const of = (object: Value) => identityOf(linker, object, depth + 1);
  if (depth > MAX_IDENTITY_DEPTH) return String(value);
  switch (graph.op(value)) {
    case Op.Global:
      return `$${graph.text(value)}`;
    case Op.Field:
      return `${of(graph.input(value, 0))}.${graph.input(value, 1) ? `[${of(graph.input(value, 1))}]` : graph.text(value)}`;
    case Op.Call: {
      const site = linker.siteOf(value);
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
