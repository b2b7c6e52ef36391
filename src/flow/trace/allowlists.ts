import { isAsset } from "../../source/borrowed.js";
import { matches } from "../link/conditions.js";
import type { Linker } from "../link/linker.js";
import type { ClassFacts } from "../models/schema.js";
import type { FlawClass } from "../models/vocabulary.js";
import { NONE, Op, type Value } from "../summarise/summary.js";
import type { Sink } from "./sinks.js";

const MAX_TEXT = 1000;
/** How deep a list may lie in what names it, as in `NAMES = new Set(listOf(...))`. */
const MAX_DEPTH = 4;
const NAMING = [Op.Store, Op.Named, Op.Typed];
const LISTING = [Op.List, Op.Call, Op.New, ...NAMING];

/** The constants that a value is given. One text may hold several, as "a,b" and "a|b" do. */
function entriesOf({ graph }: Linker, value: Value): string[] {
  return graph
    .inputs(value)
    .filter((input) => graph.op(input) === Op.Text && graph.text(input).length <= MAX_TEXT)
    .flatMap((input) => graph.text(input).split(/[,|;:] ?/));
}

/** The first value that each one is put into. */
function holdersIn({ graph }: Linker): Map<Value, Value> {
  const holders = new Map<Value, Value>();
  for (const holder of graph.valuesOf(...LISTING, Op.Object))
    for (const input of graph.inputs(holder)) if (!holders.has(input)) holders.set(input, holder);
  return holders;
}

/** The list, what it is put into, and so on. */
function chainOf(holders: ReadonlyMap<Value, Value>, list: Value): Value[] {
  const chain: Value[] = [];
  for (let value = list; value && chain.length < MAX_DEPTH; value = holders.get(value) ?? NONE) chain.push(value);
  return chain;
}

/** Lists of what is allowed that have a harmful entry. The code that consults them may be anywhere. */
export function weakAllowlists(linker: Linker, flawClass: FlawClass, rule: ClassFacts["weakAllowlist"]): Sink[] {
  const { graph } = linker;
  if (!rule) return [];
  let allHolders: Map<Value, Value> | undefined;
  return graph.valuesOf(...LISTING).flatMap((list): Sink[] => {
    const entries = entriesOf(linker, list);
    const has = (pattern: string) => entries.some((entry) => matches(pattern, entry, "i"));
    if (entries.length < 2 || !has(rule.has) || !has(rule.beside) || isAsset(graph.fileOf(list).path)) return [];
    allHolders ??= holdersIn(linker);
    const holders = chainOf(allHolders, list);
    // An entry that is only a constant has no line of its own.
    const value = holders.find((holder) => graph.line(holder));
    if (!value) return [];
    const naming = [...holders.filter((holder) => NAMING.includes(graph.op(holder))), graph.functionAround(value)];
    const words = [...naming.map((one) => graph.text(one)), ...entries].join(" ");
    if (!matches(rule.named, words, "i") || matches(rule.unlessNamed, words, "i")) return [];
    const { note } = rule;
    return [
      { flawClass, value, name: "this list", note, operands: [], context: NONE, kind: "check", itself: "library" },
    ];
  });
}
