import { type Contents, HOLE, withHoles } from "../link/contents.js";
import { type Operand, type Site, WHOLE } from "../link/site.js";
import type { PropagatorRow } from "../models/schema.js";
import { AFTER_BASE, BUILT, CUT, type Facts, NO_FACTS } from "./facts.js";

// Calls that put a URL together, where the order of the parts decides who chooses the host.

/** A list that is joined by a separator, or that fills a template, as its items. */
export function withItems(contents: Contents, parts: Operand[]): Operand[] {
  const lists = parts.map(({ value }) => contents.itemsOf(value));
  const at = lists.findIndex(Boolean);
  if (parts.length !== 2 || at < 0) return parts;
  const [other, items] = [parts[1 - at], (lists[at] ?? []).map((value) => ({ value, path: WHOLE }))];
  const text = contents.textOf(other.value);
  // A list that a loop makes has one item, which stands for many.
  if (/^[/?&.:]?$/.test(text) && items.length > 1) return items.flatMap((item) => [other, item]).slice(1);
  return at && withHoles(text) !== text ? [other, ...items] : parts;
}

/** For the part at `at`, where the call does more than put the texts one after another. */
export function factsOfLooseJoin(
  site: Site,
  effects: PropagatorRow["as"],
  texts: readonly string[],
  at: number,
): Facts | undefined {
  // What is resolved against a base may have a host of its own, even if it begins with a slash.
  if (effects.includes("url")) return at ? CUT : NO_FACTS;
  if (effects.includes("path")) return at ? BUILT | AFTER_BASE : NO_FACTS;
  // Of a list that is not written out, any item may be the first.
  const joinsList = /join|implode/i.test(site.name) && texts.length === 2 && texts.includes("/") && texts[at] === HOLE;
  return joinsList ? BUILT | AFTER_BASE : undefined;
}
