import type { Value } from "../../summarise/summary.js";
import { placeOf } from "../places.js";
import type { BlindPlace } from "../results.js";
import type { Reached } from "../wrappers.js";
import { countedFlowsAt, sourceOf } from "./guessed-flows.js";
import type { LaterTracers, Traced } from "./later-tracers.js";

const SHARE_OF_WORK = 0.25;

/**
 * The sinks that outside data gets to only by one doubtful step more than a flow may have. Such flows are mostly
 * false, so they make one blind spot and no items. `supposed` are the sources that no model has.
 */
export function hiddenByDoubts(
  { linker, classes, reached, tracer }: Traced,
  tracers: LaterTracers,
  supposed: ReadonlyMap<Value, object>,
): BlindPlace[] {
  const isReached = (one: Reached) => countedFlowsAt(one, classes).some((flow) => !sourceOf(flow, supposed));
  const unreached = reached.filter((one) => !one.sink.review && !isReached(one));
  return tracers
    .grownBy(() => tracer.schedule.resume(tracers.dropped), unreached, SHARE_OF_WORK)
    .filter(isReached)
    .map(({ sink }) => ({ kind: "limit", ...placeOf(linker, sink.value), limit: "doubtful steps" }));
}
