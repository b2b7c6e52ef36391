import type { Linker } from "../link/linker.js";
import type { Site } from "../link/site.js";
import { FunctionSlot, Op, type Value } from "../summarise/summary.js";
import { classSetOf } from "./class-sets.js";
import { CHECKED } from "./facts.js";
import type { Inference } from "./inference.js";
import { both, type Knowledge, NOTHING_KNOWN } from "./knowledge.js";

// A value that was found in a list or a database is one that somebody has put there. Who that was is not known, and a
// database may compare loosely, so this is a check and no proof.

const SEARCHES_LIST = /^(?:find|some|any(?:Match)?|exists|(?:first|single)OrDefault)$/i;
const FINDS_RECORD = /^(?:[Ff]ind|[Gg]et|[Ss]elect|[Ll]oad)\w*(?:By[A-Z]|_by_)/;

/** Both sides, if the function gives the answer of one test of equality. */
function comparedBy(linker: Linker, fn: Value): Value[] {
  const { graph } = linker;
  const [result, ...others] = graph.alternatives(graph.input(fn, FunctionSlot.Result));
  if (result === undefined || others.length) return [];
  if (graph.op(result) === Op.Operation) return graph.text(result) === "==" ? graph.inputs(result) : [];
  const site = linker.siteOf(result);
  const row = linker.rowsOf(site, "guards").find(({ test, not }) => test === "equals" && !not);
  return row ? linker.contents.partsOf(site, [row.subject, row.other]).map(({ value }) => value) : [];
}

/** What is known where a call has found something. */
export function afterLookup(linker: Linker, inference: Inference, site: Site): Knowledge {
  if (!site.isCall || !site.args.length) return NOTHING_KNOWN;
  const [given] = site.args;
  inference.current = site.value;
  // A record's key is often the name of its file. For other classes, that a record has some text says little.
  if (FINDS_RECORD.test(site.name))
    return site.positional
      .map((key) => inference.about(key, CHECKED, classSetOf(["path"])))
      .reduce(both, NOTHING_KNOWN);
  if (site.args.length > 1 || !SEARCHES_LIST.test(site.name) || !linker.graph.functions.has(given))
    return NOTHING_KNOWN;
  return comparedBy(linker, given)
    .map((value) => inference.about(value, CHECKED))
    .reduce(both, NOTHING_KNOWN);
}
