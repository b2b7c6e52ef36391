/** Test groups of the training distribution, and those shifted from it. */
export const IN_DISTRIBUTION = ["random-id", "seen-pattern"] as const;
export const SHIFTED = ["new-pattern", "project", "temporal"] as const;
export const TEST_GROUPS = [...IN_DISTRIBUTION, ...SHIFTED] as const;
export const GROUPS = ["train", "calibration", ...TEST_GROUPS] as const;
/** Those that need a fact of every pair: its project, or its year. */
export const OPTIONAL_GROUPS = ["project", "temporal"] as const;

export type OptionalGroup = (typeof OPTIONAL_GROUPS)[number];
export type Group = (typeof GROUPS)[number];
export type Groups<T> = Record<Group, T[]>;

/** What a split promises. */
export interface Rules {
  /** "cve": the pairs of one CVE or commit lie in one group. "pair": only a pair's two sides do. "mould": held-out families do. */
  groupBy: "cve" | "pair" | "mould";
  /** The first year of the temporal group. Null when there is none. */
  cutoffYear: number | null;
}

export function isPastCutoff({ year }: { year: number | null }, { cutoffYear }: Rules): boolean {
  return year !== null && cutoffYear !== null && year >= cutoffYear;
}

export function byGroup<T>(valueFor: (group: Group) => T): Record<Group, T> {
  return Object.fromEntries(GROUPS.map((group) => [group, valueFor(group)])) as Record<Group, T>;
}
