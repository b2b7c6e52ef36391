import type { DecidedItem } from "../detectors/detector.js";
import type { PrecedentReference } from "../detectors/item.js";
import type { TracedSink } from "../flow/trace/results.js";
import { holds, type Span } from "../source/unit.js";
import type { Alert } from "./alerts.js";
import { isSameKind } from "./kinds.js";
import type { Assessment } from "./result.js";

export type Weight = Pick<
  Assessment,
  "verdict" | "reason" | "evidence" | "suspicion" | "confidence" | "basis" | "trace"
>;

function flaggedToo({ outcome, item }: DecidedItem, isSameFlaw: boolean): Weight {
  const isLikely = outcome === "finding" && isSameFlaw;
  const cves = item.cve.length ? ` (${item.cve.join(", ")})` : "";
  return {
    verdict: isLikely ? "likely" : "unsure",
    evidence: isLikely ? "flagged" : "suspected",
    reason: `${isLikely ? "kenscan flags it too" : isSameFlaw ? "kenscan has it as a review item" : "kenscan flags its function for something else"}: ${item.message}${cves}`,
    // What is known of another flaw in the function says nothing of this one.
    ...(isSameFlaw && { confidence: item.confidence, basis: item.basis }),
    trace: item.trace,
  };
}

/** For C and C++. `items` are kenscan's own in that function, and `fixed` the recorded fixes that it has. */
export function weighFunction(
  alert: Alert,
  span: Span,
  items: readonly DecidedItem[],
  fixed: readonly PrecedentReference[],
): Weight {
  const isSameFlaw = ({ item }: DecidedItem) =>
    isSameKind(alert, item) || item.excerpt.some(({ line }) => holds(span, line));
  const own = items.find(isSameFlaw) ?? items[0];
  if (own) return flaggedToo(own, isSameFlaw(own));
  const fix = fixed.find((precedent) => isSameKind(alert, precedent));
  if (!fix)
    return { verdict: "unsure", evidence: "none", reason: "its function matches no recorded flaw of this kind" };
  const name = fix.cve.join(", ") || "a recorded flaw";
  return {
    verdict: "unlikely",
    evidence: "patched",
    reason: `its function matches the patched side of ${name}, a flaw of this kind`,
  };
}

/** Scanners often point at the line that builds a query, not at the one that runs it. */
function sinksFedBy(span: Span, later: readonly TracedSink[], lines: readonly string[]): TracedSink[] {
  const assigned = /^\s*(?:[\w<>[\].]+\s+)*([\w$]+)\s*[+.:]?=(?!=)/.exec(lines[span.startLine - 1].slice(0, 200))?.[1];
  const mentions = (line: number) => lines[line - 1].split(/[^\w$]+/).includes(assigned as string);
  return later.filter(({ line }) => line > span.endLine && mentions(line));
}

function suspicionOf({ flows: [flow] }: TracedSink): number {
  return flow?.rank ?? 0;
}

/** The sinks that an alert at `span` means, among those of its function and class. */
export function sinksMeant(span: Span, sinks: readonly TracedSink[], lines: readonly string[]): TracedSink[] {
  const here = sinks.filter(({ line }) => holds(span, line));
  return here.length ? here : sinksFedBy(span, sinks, lines);
}

/** For the web languages. `passing` are kenscan's items whose path crosses the alert, and `meant` all the alert's sinks. */
export function weighSinks(
  passing: readonly DecidedItem[],
  meant: readonly TracedSink[],
): Weight & { sink?: TracedSink } {
  const [sink] = meant.toSorted((a, b) => suspicionOf(b) - suspicionOf(a));
  if (passing.length) return { ...flaggedToo(passing[0], true), sink, suspicion: passing[0].item.rank };
  const facts = { sink, suspicion: sink && suspicionOf(sink) };
  const unsure = (reason: string) => ({ verdict: "unsure" as const, evidence: "none" as const, reason, ...facts });
  if (!sink) return unsure("kenscan knows no sink of this kind here");
  if (meant.every(({ state }) => state === "constant"))
    return { verdict: "unlikely", evidence: "constant", reason: "only constants reach the sink", ...facts };
  if (meant.every(({ state }) => state === "constant" || state === "sanitised"))
    return {
      verdict: "unlikely",
      evidence: "sanitised",
      reason: "the outside data that reaches the sink is checked or made safe on the way",
      ...facts,
    };
  return unsure("kenscan cannot tell where the sink's data comes from, or whether it is safe");
}
