import { type FeatureSet, toFeatureSet } from "../../embedding/encoder.js";
import { featuresOfName } from "../../embedding/lexical.js";
import { type FileSummary, Op } from "../../flow/summarise/summary.js";
import type { TracedFlow } from "../../flow/trace/results.js";
import type { Span } from "../../source/unit.js";

// Code as the geometry sees it: the words of its names.

const NAMING_OPS = new Set([Op.Global, Op.Field, Op.Store, Op.Parameter, Op.Typed]);

export function wordsOfFlow({ steps }: TracedFlow): FeatureSet {
  return toFeatureSet(steps.flatMap(({ name }) => featuresOfName(name)));
}

/** A line belongs to the first unit that holds it. */
export function wordsOfUnits({ table }: FileSummary, units: readonly Span[]): FeatureSet[] {
  const lastLine = units.reduce((last, { endLine }) => Math.max(last, endLine), 0);
  const unitAt = new Int32Array(lastLine + 1).fill(-1);
  for (let at = units.length - 1; at >= 0; at--) unitAt.fill(at, units[at].startLine, units[at].endLine + 1);

  const names = units.map(() => new Set<string>());
  for (let value = 0; value < table.ops.length; value++)
    if (NAMING_OPS.has(table.ops[value])) names[unitAt[table.lines[value]]]?.add(table.strings[table.texts[value]]);
  return names.map((some) => {
    const words: number[] = [];
    for (const name of some) for (const word of featuresOfName(name)) words.push(word);
    return toFeatureSet(words);
  });
}
