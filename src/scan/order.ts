import { standingOf } from "../confirm/confirm.js";
import { UNJUDGED } from "../detectors/classifier/routing.js";
import type { Severity } from "../detectors/item.js";
import { groupBy } from "../system/collections.js";
import { compareText } from "../system/text.js";
import type { Item, ScanResult } from "./result.js";
import type { Settings } from "./settings.js";

// These orders depend on the items alone, so merged shards read as one scan does.

export function byPlace(a: Item, b: Item): number {
  return compareText(a.path, b.path) || a.startLine - b.startLine || compareText(a.fingerprint, b.fingerprint);
}

type Order = (a: Item, b: Item) => number;

const SEVERITY_WEIGHTS: Record<Severity, number> = { critical: 1, high: 0.8, medium: 0.7 };
// One flaw often has several sinks, and one habit many flaws. Each repeat tells the reader less.
const REPEAT_IN_FILE = 0.7;
const REPEAT_OF_SOURCE = 0.3;
const REPEAT_OF_KIND = 0.8;

/** How much each injection is worth reading after those that outrank it. */
export function worthOf(items: readonly Item[]): Map<Item, number> {
  const alone = ({ rank = 0, severity = "medium" }: Item) => rank * SEVERITY_WEIGHTS[severity];
  const injections = items.filter(({ rank }) => rank !== undefined);
  const worth = new Map(injections.map((item) => [item, alone(item)]));
  const discount = (factor: number, groupOf: (item: Item) => string) => {
    injections.sort((a, b) => (worth.get(b) as number) - (worth.get(a) as number) || byPlace(a, b));
    for (const group of groupBy(injections, groupOf).values())
      for (const [repeats, item] of group.entries()) worth.set(item, (worth.get(item) as number) * factor ** repeats);
  };
  discount(REPEAT_IN_FILE, ({ path, cwe }) => `${cwe} ${path}`);
  discount(REPEAT_OF_SOURCE, ({ trace = [], cwe }) => `${cwe} ${trace[0]?.path} ${trace[0]?.line}`);
  discount(REPEAT_OF_KIND, ({ strength, cwe }) => `${cwe} ${strength}`);
  return worth;
}

/** Known fixes, which have no rank, come first. */
function inFindingOrder(findings: readonly Item[]): Item[] {
  const worth = worthOf(findings);
  return findings.toSorted((a, b) => (worth.get(b) ?? 2) - (worth.get(a) ?? 2) || byPlace(a, b));
}

/** The classifier's flags come after all others, but for the functions that it did not judge. */
export function inReviewOrder(review: readonly Item[]): Item[] {
  const worth = worthOf(review);
  const weightOf = (item: Item) => worth.get(item) ?? item.confidence ?? -1;
  const order: Order = (a, b) =>
    standingOf(a.secondOpinion) - standingOf(b.secondOpinion) ||
    Number(a.strength === UNJUDGED) - Number(b.strength === UNJUDGED) ||
    (b.suspicion ?? 2) - (a.suspicion ?? 2) ||
    weightOf(b) - weightOf(a);
  return review.toSorted((a, b) => order(a, b) || byPlace(a, b));
}

export type Lists = Pick<ScanResult, "findings" | "review" | "suppressed" | "accepted">;

export function ordered({ findings, review, suppressed, accepted }: Lists): Lists {
  return {
    findings: inFindingOrder(findings),
    review: inReviewOrder(review),
    suppressed: suppressed.toSorted(byPlace),
    accepted: accepted.toSorted(byPlace),
  };
}

export function isBlocked({ findings, review }: Lists, failOn: Settings["failOn"]): boolean {
  const blocks = ({ confirmedBy }: Item) => failOn === "review" || (failOn === "confirmed" && confirmedBy);
  return failOn !== "never" && (findings.length > 0 || review.some(blocks));
}
