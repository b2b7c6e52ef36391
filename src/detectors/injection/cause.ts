import type { FlawClass } from "../../flow/models/vocabulary.js";
import { type FileSummary, Op } from "../../flow/summarise/summary.js";
import type { Step, TracedFlow, TracedSink } from "../../flow/trace/results.js";
import { sha256 } from "../../math/hash.js";

// A review item asks the reader a question. Items that ask the same one have the same cause, and are shown together.

type SummaryOf = (path: string) => FileSummary;

const placeOf = ({ path, value }: Step) => [path, value];

/** Is this check enough? In markup and SQL, that depends on where each sink puts the value. */
function checksOf({ doubts, steps }: TracedFlow, flawClass: FlawClass) {
  if (flawClass === "xss" || flawClass === "sql" || doubts.join() !== "check") return undefined;
  const checks = steps.filter(({ role }) => role === "checked");
  return checks.length ? checks.map(placeOf) : undefined;
}

/** Does this field or column hold the data, and what may that be? */
function keptAt({ doubts, steps }: TracedFlow, summaryOf: SummaryOf) {
  const isField = ({ path, value }: Step) =>
    doubts.includes("shared field") && summaryOf(path).table.ops[value] === Op.Store;
  const write = steps.slice(0, -1).findLast((step) => step.role === "stored" || isField(step));
  return write && [placeOf(steps[0]), placeOf(write)];
}

/** What may this read give? One helper may read for many callers, so it is also known by where its data enters. */
function readAt({ trust, doubts, steps: [source], entry }: TracedFlow, summaryOf: SummaryOf) {
  // Whether a sender can choose a header does not depend on who asks for it.
  if (doubts.includes("header")) return placeOf(source);
  const isFreeName = trust === "open" && summaryOf(source.path).table.ops[source.value] === Op.Global;
  return isFreeName ? [source.path, source.name] : [placeOf(source), entry];
}

/** For a review item. It holds within one scan. */
export function causeOf({ flawClass, name, flows: [flow] }: TracedSink, summaryOf: SummaryOf): string {
  // The callers of one helper are read side by side.
  const helper = flow.doubts.includes("shared sink") ? name : undefined;
  const question = helper ?? checksOf(flow, flawClass) ?? keptAt(flow, summaryOf) ?? readAt(flow, summaryOf);
  return sha256(JSON.stringify([flawClass, flow.trust, question])).slice(0, 16);
}
