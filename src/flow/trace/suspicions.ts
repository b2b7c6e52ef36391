import type { Linker } from "../link/linker.js";
import type { Site } from "../link/site.js";
import type { FlawClass } from "../models/vocabulary.js";
import { Op, type Value } from "../summarise/summary.js";
import { classSetOf } from "./class-sets.js";
import { SEPARATOR } from "./defences.js";
import { CHECKED } from "./facts.js";
import type { Inference } from "./inference.js";
import { both, type Knowledge, NOTHING_KNOWN } from "./knowledge.js";

// Code that has the look of a defence, though what it does cannot be worked out. Names only ever give a doubt.

const VALIDATES =
  /^_?(?:(?:is|check|ensure|assert|must)_?)?(?:valid|safe|legal)|^_?(?:assert|ensure|verify)_?\w*(?:valid|safe|path|name|url)/i;
const SEARCHES = /contain|include|has|match|starts?_?with|begins/i;
const REFUSES = /err(?:or)?$|^err|abort|fail|^die|exit|halt|deny|stop|forbid|reject|not_?found|response$|result$/i;

const DANGEROUS_TEXTS: [RegExp, FlawClass][] = [
  [/^[/\\]$|\.\./, "path"],
  [/^<(?:script)?$/i, "xss"],
  [/^'$/, "sql"],
  [/^[;|&`]$/, "command"],
];

export function isNamedAsValidator({ name }: Site): boolean {
  return VALIDATES.test(name);
}

/** For a helper that has not found some dangerous text in its other arguments, as in `contains(name, "/")`. */
export function afterVainSearch(linker: Linker, inference: Inference, site: Site): Knowledge {
  if (!SEARCHES.test(site.name)) return NOTHING_KNOWN;
  const textOf = (arg: Value) =>
    linker.contents.constantOf(arg) ?? (SEPARATOR.test(linker.descriptions.of(arg)) ? "/" : "");
  const texts = site.positional.map(textOf);
  const sought = DANGEROUS_TEXTS.filter(([pattern]) => texts.some((text) => pattern.test(text)));
  const classes = classSetOf(sought.map(([, flawClass]) => flawClass));
  inference.current = site.value;
  return site.positional.map((arg) => inference.about(arg, CHECKED, classes)).reduce(both, NOTHING_KNOWN);
}

/** Whether a branch ends in a call of the project's own that may never return, such as `sendError("bad name")`. */
export function endsInRefusal(linker: Linker, context: Value): boolean {
  if (linker.graph.op(context) !== Op.After) return false;
  const site = linker.siteOf(linker.graph.input(context, 1));
  const isLog = /log/i.test(`${linker.descriptions.asWritten(site.receiver)} ${site.name}`);
  return REFUSES.test(site.name) && site.targets.length > 0 && !isLog;
}

/** Whether a variable is put through each function of a list that is filled at run time. Any of them may be a sanitiser. */
export function isFilteredByList({ graph, contents }: Linker, merge: Value): boolean {
  const originsOf = (value: Value) => graph.alternatives(value).map((one) => graph.original(one));
  return originsOf(merge).some((call) => {
    if (graph.op(call) !== Op.Call) return false;
    const callee = graph.original(graph.input(call, 0));
    if (graph.op(callee) !== Op.Element || contents.isFixed(callee)) return false;
    return graph.inputs(call, 2).some((arg) => originsOf(arg).includes(call));
  });
}
