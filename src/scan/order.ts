import { standingOf } from "../confirm/confirm.js";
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

const SEVERITIES: (Severity | undefined)[] = [undefined, "critical", "high", "medium"];

/** Known fixes, which have no severity, come first. */
const bySeverity: Order = (a, b) =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || (b.rank ?? 0) - (a.rank ?? 0);

/** The classifier's flags come after all others. */
const bySuspicion: Order = (a, b) =>
  standingOf(a.secondOpinion) - standingOf(b.secondOpinion) ||
  (b.suspicion ?? 2) - (a.suspicion ?? 2) ||
  (b.confidence ?? b.rank ?? -1) - (a.confidence ?? a.rank ?? -1);

/** The first item of each group, then the second of each, and so on. */
function takingTurns(items: readonly Item[], groupOf: (item: Item) => unknown): Item[] {
  const turns = new Map<Item, number>();
  for (const group of groupBy(items, groupOf).values())
    for (const [turn, item] of group.entries()) turns.set(item, turn);
  return items.toSorted((a, b) => (turns.get(a) as number) - (turns.get(b) as number));
}

/** Among equals, injections take turns by file and function, so that one function's sinks do not fill the first screen. */
function spread(items: readonly Item[], order: Order): Item[] {
  const tiers: Item[][] = [];
  for (const item of items.toSorted((a, b) => order(a, b) || byPlace(a, b))) {
    const tier = tiers.at(-1);
    if (tier && item.detector === "injection" && order(tier[0], item) === 0) tier.push(item);
    else tiers.push([item]);
  }
  return tiers.flatMap((tier) => {
    const byFunction = takingTurns(tier, (item) => `${item.path} ${item.function}`);
    return takingTurns(byFunction, ({ path }) => path);
  });
}

export function inReviewOrder(review: readonly Item[]): Item[] {
  return spread(review, bySuspicion);
}

export type Lists = Pick<ScanResult, "findings" | "review" | "suppressed" | "accepted">;

export function ordered({ findings, review, suppressed, accepted }: Lists): Lists {
  return {
    findings: spread(findings, bySeverity),
    review: inReviewOrder(review),
    suppressed: suppressed.toSorted(byPlace),
    accepted: accepted.toSorted(byPlace),
  };
}

export function isBlocked({ findings, review }: Lists, failOn: Settings["failOn"]): boolean {
  const blocks = ({ confirmedBy }: Item) => failOn === "review" || (failOn === "confirmed" && confirmedBy);
  return failOn !== "never" && (findings.length > 0 || review.some(blocks));
}
