import { flawClassOf } from "../../detectors/injection/classes.js";
import { wordsOfFlow } from "../../detectors/injection/words.js";
import { FLAW_CLASSES, type FlawClass } from "../../flow/models/vocabulary.js";
import type { TracedFlow } from "../../flow/trace/results.js";
import type { Progress } from "../../system/progress.js";
import type { Pair, Side } from "../dataset/pairs.js";
import { isWebPair, reachedInSnippet, type WebPair } from "../dataset/web-pairs.js";

/** A pair with the flows of its own class on each side. */
export interface TracedPair extends Record<Side, TracedFlow[]> {
  pair: Pair;
  flawClass?: FlawClass;
}

/** A flow that the fix left as it was says nothing either way. */
export function changedFlows(flows: readonly TracedFlow[], others: readonly TracedFlow[]): TracedFlow[] {
  const keyOf = (flow: TracedFlow) => [flow.trust, flow.doubts, wordsOfFlow(flow)].join();
  const kept = new Set(others.map(keyOf));
  return flows.filter((flow) => !kept.has(keyOf(flow)));
}

/** A pair without a CWE may be of any class. Pairs and moulds that were labelled CWE-502 include `eval`. */
function possibleClassesOf(pair: Pair): readonly FlawClass[] {
  const stated = flawClassOf(pair);
  if (!stated) return pair.cwe.length ? [] : FLAW_CLASSES;
  return stated === "deserialization" ? [stated, "code"] : [stated];
}

/** Its class is the first possible one in which the fix changed a flow. */
async function tracePair(pair: WebPair): Promise<TracedPair> {
  const possible = possibleClassesOf(pair);
  if (!possible.length) return { pair, vulnerable: [], patched: [] };
  const sides = [await reachedInSnippet(pair.vulnerable, pair), await reachedInSnippet(pair.patched, pair)];
  const readings = possible.map((flawClass) => {
    const [vulnerable, patched] = sides.map((sinks) =>
      (sinks ?? []).flatMap((sink) => (sink.flawClass === flawClass ? sink.flows : [])),
    );
    return { pair, flawClass, vulnerable, patched };
  });
  return (
    readings.find(({ vulnerable, patched }) => changedFlows(vulnerable, patched).length) ??
    readings.find(({ vulnerable }) => vulnerable.length) ??
    readings[0]
  );
}

export async function tracePairs(pairs: readonly Pair[], progress: Progress): Promise<TracedPair[]> {
  const traced: TracedPair[] = [];
  for (const pair of pairs.filter(isWebPair))
    progress("Tracing pairs", traced.push(await tracePair(pair)), pairs.length);
  return traced;
}
