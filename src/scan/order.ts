import { standingOf } from "../confirm/confirm.js";
import { compareText } from "../system/text.js";
import type { Item, ScanResult } from "./result.js";
import type { Settings } from "./settings.js";

// These orders depend on the items alone, so merged shards read as one scan does.

export function byPlace(a: Item, b: Item): number {
  return compareText(a.path, b.path) || a.startLine - b.startLine || compareText(a.fingerprint, b.fingerprint);
}

/** The classifier's flags come after all others. */
export function bySuspicion(a: Item, b: Item): number {
  return (
    standingOf(a.secondOpinion) - standingOf(b.secondOpinion) ||
    (b.suspicion ?? 2) - (a.suspicion ?? 2) ||
    (b.confidence ?? -1) - (a.confidence ?? -1) ||
    byPlace(a, b)
  );
}

export type Lists = Pick<ScanResult, "findings" | "review" | "suppressed" | "accepted">;

export function ordered({ findings, review, suppressed, accepted }: Lists): Lists {
  return {
    findings: findings.toSorted(byPlace),
    review: review.toSorted(bySuspicion),
    suppressed: suppressed.toSorted(byPlace),
    accepted: accepted.toSorted(byPlace),
  };
}

export function isBlocked({ findings, review }: Lists, failOn: Settings["failOn"]): boolean {
  const blocks = ({ confirmedBy }: Item) => failOn === "review" || (failOn === "confirmed" && confirmedBy);
  return failOn !== "never" && (findings.length > 0 || review.some(blocks));
}
