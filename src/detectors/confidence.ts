import { z } from "zod";
import type { Surroundings } from "../embedding/geometry/geometry.js";
import { wilsonBounds } from "../math/statistics.js";
import { groupBy } from "../system/collections.js";

export type Detector = "known-fix" | "injection" | "removed-guard" | "classifier";

/** What is known about a flag before anyone has checked it. */
export interface Evidence {
  /** One of kenscan's, or another scanner. */
  detector: string;
  strength: string;
  /** Its zone, and which class it lies nearer to. */
  circumstances: string[];
}

/** How often one kind of flag was right in calibration: in all, or in one circumstance. */
export const tallySchema = z.object({
  detector: z.string(),
  strength: z.string(),
  circumstance: z.string().nullable(),
  right: z.number().int().nonnegative(),
  total: z.number().int().nonnegative(),
});
export type Tally = z.infer<typeof tallySchema>;

const MIN_SAMPLES = 20;
// Among the many smaller tallies, some stand apart by chance.
const MIN_SAMPLES_APART = 10;

export function circumstancesOf({ zone, proximity }: Surroundings): string[] {
  return [`zone ${zone}`, proximity.classMargin > 0 ? "nearer to vulnerable code" : "nearer to patched code"];
}

export function tallyOutcomes(outcomes: readonly (Evidence & { right: boolean })[]): Tally[] {
  const entries = outcomes.flatMap(({ circumstances, ...outcome }) =>
    [null, ...circumstances].map((circumstance) => ({ ...outcome, circumstance })),
  );
  const groups = groupBy(entries, ({ detector, strength, circumstance }) => [detector, strength, circumstance].join());
  return [...groups.keys()].sort().map((key) => {
    const group = groups.get(key) as typeof entries;
    const [{ detector, strength, circumstance }] = group;
    return { detector, strength, circumstance, right: group.filter(({ right }) => right).length, total: group.length };
  });
}

/** A lower bound on precision, at 95% confidence. Null with too few samples. */
export function confidenceOf(tally: Tally | null): number | null {
  return tally && tally.total >= MIN_SAMPLES ? wilsonBounds(tally.right, tally.total).lower : null;
}

function standsApart(part: Tally, whole: Tally): boolean {
  const inside = wilsonBounds(part.right, part.total);
  const outside = wilsonBounds(whole.right - part.right, whole.total - part.total);
  return part.total >= MIN_SAMPLES_APART && (inside.upper < outside.lower || inside.lower > outside.upper);
}

/** The tally that speaks for a flag. A circumstance counts only where calibration showed that it makes a difference. */
export function tallyFor({ detector, strength, circumstances }: Evidence, tallies: readonly Tally[]): Tally | null {
  const ofKind = tallies.filter((tally) => tally.detector === detector && tally.strength === strength);
  const whole = ofKind.find(({ circumstance }) => circumstance === null);
  if (!whole) return null;
  const telling = ofKind.filter((part) => circumstances.includes(part.circumstance ?? "") && standsApart(part, whole));
  return telling.sort((a, b) => (confidenceOf(a) ?? -1) - (confidenceOf(b) ?? -1))[0] ?? whole;
}
