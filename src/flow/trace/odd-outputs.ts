import { groupBy } from "../../system/collections.js";
import type { Linker } from "../link/linker.js";
import { NONE, Op, type Value } from "../summarise/summary.js";
import type { Sink } from "./sinks.js";

/** How many outputs must escape a field for each one that does not. */
const MIN_RATIO = 3;
const ESCAPER = /esc(?:ape|_)|html|encode|^[eh]$/i;
/** Fields that are escaped out of habit, and seldom hold free text. */
const NO_TEXT = /^$|id$|^\d|ur[li]$|href|link|count|date|time|class|icon|type|size|width|height|version|html|token/i;

/** `title` for `page.title`, `page["title"]`, `page.title()` and `page.getTitle()`. */
function fieldOf(linker: Linker, given: Value): string {
  const { graph } = linker;
  const value = graph.original(given);
  if (graph.op(value) === Op.Field) return graph.text(value).toLowerCase();
  if (graph.op(value) !== Op.Call) return "";
  const { name, args, receiver } = linker.siteOf(value);
  return args.length || receiver === NONE ? "" : name.replace(/^get_?/, "").toLowerCase();
}

/** What a call that looks like an escape is given. It is only a hint, so the call need not be modelled. */
function escapedBy(linker: Linker, value: Value): Value {
  if (linker.graph.op(value) !== Op.Call) return NONE;
  const site = linker.siteOf(value);
  const isModelled = linker.rowsOf(site, "sanitisers").some(({ html }) => html);
  return isModelled || ESCAPER.test(site.name) ? (site.positional[0] ?? NONE) : NONE;
}

/**
 * An output that is never escaped counts only for data of a known source. But where a project mostly escapes a field
 * as it prints it, that says that the field holds outside text, and the few outputs that do not escape it count too.
 */
export function withOddOutputs(linker: Linker, sinks: readonly Sink[]): Sink[] {
  const outputs = sinks.filter(({ needsSource, operands }) => needsSource && operands.length === 1);
  const escaped = groupBy(outputs, ({ operands }) => fieldOf(linker, escapedBy(linker, operands[0].value)));
  const bare = groupBy(outputs, ({ operands }) => fieldOf(linker, operands[0].value));
  const odd = new Set<Sink>();
  for (const [field, few] of bare) {
    const others = escaped.get(field)?.length ?? 0;
    if (!NO_TEXT.test(field) && others >= MIN_RATIO * few.length) for (const sink of few) odd.add(sink);
  }
  return sinks.map((sink) =>
    odd.has(sink) ? { ...sink, name: `${sink.name}, whose field others escape,`, needsSource: false, raw: true } : sink,
  );
}
