import type { DecidedItem } from "../detectors/detector.js";
import { isSanitised } from "../detectors/injection/classifier.js";
import type { ScoredSlice } from "../detectors/injection/model.js";
import type { PrecedentReference } from "../detectors/item.js";
import type { Slice } from "../languages/slicer/slice/slices.js";
import type { Injection } from "../languages/slicer/web/dialect.js";
import { holds, type Span } from "../source/unit.js";
import type { Alert } from "./alerts.js";
import { isSameKind } from "./kinds.js";
import type { Assessment } from "./result.js";

export type Weight = Pick<Assessment, "verdict" | "reason" | "evidence" | "suspicion" | "trace">;

function flaggedToo({ outcome, item }: DecidedItem, isSameFlaw: boolean): Weight {
  const isSure = outcome === "finding" && isSameFlaw;
  const cves = item.cve.length ? ` (${item.cve.join(", ")})` : "";
  return {
    verdict: isSure ? "likely" : "unsure",
    evidence: isSure ? "flagged" : "suspected",
    reason: `${isSure ? "kenscan flags it too" : isSameFlaw ? "kenscan has it as a review item" : "kenscan flags its function for something else"}: ${item.message}${cves}`,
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
function sinksFedBy(span: Span, later: readonly ScoredSlice[], lines: readonly string[]): ScoredSlice[] {
  const assigned = /^\s*(?:[\w<>[\].]+\s+)*([\w$]+)\s*\+?=(?!=)/.exec(lines[span.startLine - 1].slice(0, 200))?.[1];
  const mentions = ({ sink }: Slice) => lines[sink.step.line - 1].split(/[^\w$]+/).includes(assigned as string);
  return later.filter(({ slice }) => slice.sink.step.line > span.endLine && mentions(slice));
}

/** For the web languages. `passing` are kenscan's items whose path crosses the alert, and `slices` those of its function. */
export function weighSlices(
  injection: Injection,
  span: Span,
  passing: readonly DecidedItem[],
  slices: readonly ScoredSlice[],
  lines: readonly string[],
): Weight & { slice?: ScoredSlice } {
  const ofKind = slices.filter(({ slice }) => slice.sink.injection === injection);
  const here = ofKind.filter(({ slice }) => holds(span, slice.sink.step.line));
  const meant = here.length ? here : sinksFedBy(span, ofKind, lines);
  const [slice] = meant.toSorted((a, b) => (b.opinion?.score ?? 0) - (a.opinion?.score ?? 0));
  const facts = { slice, suspicion: slice && (slice.opinion?.score ?? 0) };
  if (passing.length) return { ...flaggedToo(passing[0], true), ...facts };
  const unsure = (reason: string) => ({ verdict: "unsure" as const, evidence: "none" as const, reason, ...facts });
  if (!slice) return unsure("kenscan knows no sink of this kind here");
  if (meant.every((one) => one.slice.isFixed))
    return { verdict: "unlikely", evidence: "constant", reason: "only constants reach the sink", ...facts };
  const isSafe = ({ slice: { isFixed, flows }, opinion }: ScoredSlice) =>
    isFixed || (opinion && opinion.score <= 0.5 && flows.every((flow) => isSanitised(injection, flow)));
  if (meant.every(isSafe))
    return {
      verdict: "unlikely",
      evidence: "sanitised",
      reason: "the outside data that reaches the sink is checked or made safe on the way",
      ...facts,
    };
  return unsure("kenscan cannot tell where the sink's data comes from, or whether it is safe");
}
