import { count, grouped } from "../../system/text.js";
import { type Comparison, closestShortcut, isMeasurable, type Lead } from "./comparisons.js";
import type { DetectorResult } from "./results.js";

/** With fewer clusters than this, a percentile interval is too narrow. */
const ENOUGH_FIXES = 30;
const NAMED = 3;

type Named = [name: string, result: DetectorResult];

function points(gap: number): string {
  return `${(100 * gap).toFixed(1)} points`;
}

function twinWarning([name, { twinAgreement }]: Named): string[] {
  if (!twinAgreement?.suspicious) return [];
  const { agreed, pairs } = twinAgreement.whereBackwards;
  return [
    `${name} may have compared the two sides of each pair. It agrees with the twin finder, which calls the shorter side vulnerable, even where that is backwards: in ${grouped(agreed)} of ${count(pairs, "pair")}, where a coin would in a quarter. Let it judge each function alone, with no memory of the others.`,
  ];
}

function undecidedWarning([name, { twinAgreement }]: Named): string[] {
  if (!twinAgreement?.undecided) return [];
  const { whereRight, whereBackwards } = twinAgreement;
  const [agreed, pairs] = [whereRight.agreed + whereBackwards.agreed, whereRight.pairs + whereBackwards.pairs];
  return [
    `${name} agrees with the twin finder, which calls the shorter side vulnerable, in ${grouped(agreed)} of ${count(pairs, "pair")}, where a coin would in a quarter. Too few of these fixes remove code to tell a good detector from one that compared the two sides. Audit it with --command.`,
  ];
}

function gapWarning(first: string, second: string, gap: Lead): string[] {
  if (!(gap.lead > 0) || isMeasurable(gap)) return [];
  const reach =
    gap.detectable < 1
      ? `The smallest gap that it could detect is about ${points(gap.detectable)}`
      : "It could detect no gap";
  return [
    `The exam is too small to show that ${first} beats ${second}: the gap is ${points(gap.lead)} (p = ${gap.p.toFixed(2)}). ${reach}.`,
  ];
}

/**
 * Why the figures may mislead. Of many detectors, only the gaps of the most accurate few are spelled out.
 * `fromFile` names those whose makers had both sides of each pair.
 */
export function warningsOn(
  detectors: Record<string, DetectorResult>,
  comparisons: readonly Comparison[],
  fixes: number,
  fromFile: readonly string[],
): string[] {
  const ranked = Object.entries(detectors).sort(([, a], [, b]) => (b.accuracy || 0) - (a.accuracy || 0));
  const overShortcuts = ranked.flatMap(([name, result]) => {
    const closest = closestShortcut(result.overShortcuts);
    return closest ? gapWarning(name, ...closest) : [];
  });
  const leaders = ranked.slice(0, NAMED).map(([name]) => name);
  const more = overShortcuts.length - NAMED;
  return [
    ...ranked.flatMap(twinWarning),
    ...ranked.filter(([name]) => fromFile.includes(name)).flatMap(undecidedWarning),
    ...(fixes < ENOUGH_FIXES
      ? [
          `The exam has only ${count(fixes, "independent fix", "independent fixes")}. With fewer than ${ENOUGH_FIXES}, intervals come out too narrow.`,
        ]
      : []),
    ...comparisons
      .filter(({ first, second }) => Math.abs(leaders.indexOf(first) - leaders.indexOf(second)) === 1)
      .filter(({ first, second }) => leaders.includes(first) && leaders.includes(second))
      .flatMap((one) => gapWarning(one.first, one.second, one)),
    ...overShortcuts.slice(0, NAMED),
    ...(more > 0
      ? [`It is also too small to show the lead of ${count(more, "more detector")} over the shortcuts.`]
      : []),
  ];
}
