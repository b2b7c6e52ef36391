import { flawClassOf } from "../../detectors/injection/classes.js";
import type { FlawClass } from "../../flow/models/vocabulary.js";
import type { TracedFlow } from "../../flow/trace/results.js";
import type { Progress } from "../../system/progress.js";
import type { Pair, Side } from "../dataset/pairs.js";
import { isWebPair, reachedInSnippet } from "../dataset/web-pairs.js";

/** A pair with the flows of its own class on each side. */
export interface TracedPair extends Record<Side, TracedFlow[]> {
  pair: Pair;
  flawClass?: FlawClass;
}

export async function tracePairs(pairs: readonly Pair[], progress: Progress): Promise<TracedPair[]> {
  const traced: TracedPair[] = [];
  for (const pair of pairs.filter(isWebPair)) {
    const flawClass = flawClassOf(pair);
    const flowsOn = async (side: Side) => {
      const reached = flawClass && (await reachedInSnippet(pair[side], pair.language));
      return (reached ?? []).flatMap((sink) => (sink.flawClass === flawClass ? sink.flows : []));
    };
    traced.push({ pair, flawClass, vulnerable: await flowsOn("vulnerable"), patched: await flowsOn("patched") });
    progress("Tracing pairs", traced.length, pairs.length);
  }
  return traced;
}
