import { isAsset } from "../../source/borrowed.js";
import { matches } from "../link/conditions.js";
import type { Linker } from "../link/linker.js";
import type { ClassFacts } from "../models/schema.js";
import type { FlawClass } from "../models/vocabulary.js";
import { NONE, Op, type Value } from "../summarise/summary.js";
import type { Sink } from "./sinks.js";

const MAX_SIZE = 600;

/** A member or a constant that a function names, with the value that uses it. */
interface Word {
  value: Value;
  text: string;
}

function wordsIn({ graph }: Linker, fn: Value): Word[] {
  const words: Word[] = [];
  for (let value = fn + 1; value <= Math.min(graph.lastValueOf(fn), fn + MAX_SIZE); value++) {
    if (graph.op(value) === Op.Field) words.push({ value, text: graph.text(value) });
    const constants = graph.inputs(value).filter((one) => graph.op(one) === Op.Text || graph.op(one) === Op.Pattern);
    for (const constant of constants) words.push({ value, text: graph.text(constant) });
  }
  return words;
}

/** Functions that are there to say whether a value is allowed, in a way that falls short. Their callers may be anywhere. */
export function weakValidators(linker: Linker, flawClass: FlawClass, rule: ClassFacts["weakValidator"]): Sink[] {
  const { graph } = linker;
  if (!rule) return [];
  const isLike = (pattern: string) => (word: Word) => matches(pattern, word.text, "i");
  return [...graph.functions.keys()].flatMap((fn): Sink[] => {
    const name = graph.text(fn);
    if (!matches(rule.named, name, "i") || isAsset(graph.fileOf(fn).path)) return [];
    const words = wordsIn(linker, fn);
    const value = words.find(isLike(rule.has))?.value;
    if (!value || (rule.lacks && words.some(isLike(rule.lacks)))) return [];
    return [{ flawClass, value, name, note: rule.note, operands: [], context: NONE, kind: "check", itself: "library" }];
  });
}

/** Whether the project gives its clients a hook that refuses some addresses, such as a resolver of its own. */
export function hasClientFilter(linker: Linker, rule: ClassFacts["clientFilter"]): boolean {
  const { graph } = linker;
  if (!rule) return false;
  const hooks = [...graph.functions.keys()].filter((fn) => matches(rule.named, graph.text(fn), "i"));
  const helpers = hooks.flatMap((fn) => graph.callsIn(fn).flatMap((call) => linker.siteOf(call).targets));
  return [...hooks, ...helpers].some((fn) => wordsIn(linker, fn).some(({ text }) => matches(rule.has, text, "i")));
}
