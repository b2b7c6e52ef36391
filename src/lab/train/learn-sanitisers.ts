import { distinctSanitisers, type LearnedSanitiser, sanitiserKey } from "../../detectors/injection/sanitisers.js";
import type { TracedFlow } from "../../flow/trace/results.js";
import { unique } from "../../system/collections.js";
import type { TracedPair } from "./traced-pairs.js";

function unknownCallsOn({ steps }: TracedFlow): string[] {
  return steps.flatMap(({ name, isUnknown }) => (isUnknown && name ? name : []));
}

/**
 * A sanitiser is the one unknown call on a safe twin's flows that no flaw of that class has. Only moulds teach: their
 * sides differ in nothing else, while a real fix may do many things, or the wrong one.
 */
export function learnSanitisers(
  traced: readonly TracedPair[],
  known: readonly LearnedSanitiser[] = [],
): LearnedSanitiser[] {
  const moulds = traced.flatMap(({ pair, flawClass, vulnerable, patched }) => {
    if (!pair.mould || !flawClass || !vulnerable.length) return [];
    const callsOn = (flows: TracedFlow[]) =>
      unique(flows.flatMap(unknownCallsOn)).map((name) => ({ class: flawClass, name }));
    return { flawed: callsOn(vulnerable), safe: callsOn(patched) };
  });
  const refuted = new Set(moulds.flatMap(({ flawed }) => flawed.map(sanitiserKey)));
  const isUnrefuted = (sanitiser: LearnedSanitiser) => !refuted.has(sanitiserKey(sanitiser));
  const taught = moulds.map(({ safe }) => safe.filter(isUnrefuted)).filter(({ length }) => length === 1);
  return distinctSanitisers([...known.filter(isUnrefuted), ...taught.flat()]);
}
