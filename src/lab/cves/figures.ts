import { pairedTest } from "../../math/clustered.js";
import { clusteredProportion } from "../../math/proportion.js";
import { quantiles, sum } from "../../math/statistics.js";
import { groupBy } from "../../system/collections.js";
import {
  type AfterFix,
  type Comparison,
  type CveResult,
  type Figures,
  type GradedScan,
  MEASURES,
  type Measure,
  type ScannerResult,
  type Share,
} from "./results.js";

const ROUNDS = 2_000;

type Scans = CveResult["scans"][string];

/** A scan that failed clears nothing. Nor does one that lost part of its work only after the fix. */
function clears({ before, after }: Scans, verdict: "flagged" | "blocking"): boolean {
  if (!after || after.failed || (after.incomplete && !before.incomplete)) return false;
  return before[verdict] && !after[verdict];
}

export function succeeds(scans: Scans, measure: Measure): boolean {
  return measure === "toldApart" ? clears(scans, "flagged") : scans.before[measure];
}

/** Fixes in one repository are alike, and a scanner that reads one of its trees reads the others. */
function byRepository(cves: readonly CveResult[]): CveResult[][] {
  return [...groupBy(cves, ({ repo }) => repo.toLowerCase()).values()];
}

function figuresOf(cves: readonly CveResult[], name: string, afterFix: AfterFix): Figures {
  const share = (isSuccess: (scans: Scans) => boolean, isCounted: (scans: Scans) => boolean = () => true): Share => {
    const counted = cves.filter(({ scans }) => isCounted(scans[name]));
    const clusters = byRepository(counted).map((some) => some.map(({ scans }) => isSuccess(scans[name])));
    const count = clusters.flat().filter(Boolean).length;
    return { count, of: counted.length, rate: count / counted.length, interval: clusteredProportion(clusters) };
  };
  const eachOnce = (side: keyof Scans): GradedScan[] => {
    const all = cves.flatMap(({ scans }) => scans[name][side] ?? []);
    return [...new Map(all.map((scan) => [scan.commit, scan])).values()];
  };
  const median = (values: number[]) => quantiles(values, [0.5])[0];
  const scans = eachOnce("before");
  const finished = scans.filter(({ failed }) => !failed);
  const hasAfter = afterFix !== "none";
  return {
    cves: cves.length,
    repositories: byRepository(cves).length,
    flagged: share(({ before }) => before.flagged),
    shown: share(({ before }) => before.shown),
    blocking: share(({ before }) => before.blocking),
    flaggedAnyClass: share(({ before }) => before.flaggedAnyClass),
    toldApart: share(
      (both) => clears(both, "flagged"),
      () => hasAfter,
    ),
    cleared: share(
      (both) => clears(both, "flagged"),
      ({ before }) => hasAfter && before.flagged,
    ),
    unblocked: share(
      (both) => clears(both, "blocking"),
      ({ before }) => hasAfter && before.blocking,
    ),
    reversed: share(
      ({ before, after }) => !before.failed && !before.flagged && Boolean(after?.flagged),
      () => afterFix === "all",
    ),
    scans: scans.length,
    failed: scans.length - finished.length,
    incomplete: finished.filter(({ incomplete }) => incomplete).length,
    medianAlerts: median(finished.map(({ alerts }) => alerts)),
    medianSeconds: median(scans.map(({ seconds }) => seconds)),
    seconds: sum(scans.map(({ seconds }) => seconds)),
    failedAfter: eachOnce("after").filter(({ failed }) => failed).length,
  };
}

export function breakdownOf(
  all: readonly CveResult[],
  name: string,
  afterFix: AfterFix,
): Pick<ScannerResult, "all" | "byLanguage" | "byCwe"> {
  const cves = all.filter(({ scans }) => Object.hasOwn(scans, name));
  const by = (field: "language" | "cwe") => {
    const groups = [...groupBy(cves, (cve) => cve[field])];
    groups.sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
    return Object.fromEntries(groups.map(([group, some]) => [group, figuresOf(some, name, afterFix)]));
  };
  return { all: figuresOf(cves, name, afterFix), byLanguage: by("language"), byCwe: by("cwe") };
}

export function comparisonsOf(
  all: readonly CveResult[],
  names: string[],
  afterFix: AfterFix,
  seed: number,
): Comparison[] {
  const measures = MEASURES.filter((measure) => measure !== "toldApart" || afterFix !== "none");
  const pairs = names.flatMap((first, at) => names.slice(at + 1).map((second) => [first, second]));
  return pairs.flatMap(([first, second]) => {
    const cves = all.filter(({ scans }) => Object.hasOwn(scans, first) && Object.hasOwn(scans, second));
    if (!cves.length) return [];
    return measures.map((measure) => {
      const outcomesOf = ({ scans }: CveResult) =>
        [succeeds(scans[first], measure), succeeds(scans[second], measure)] as const;
      const clusters = byRepository(cves).map((some) => some.map(outcomesOf));
      const outcomes = clusters.flat();
      return {
        first,
        second,
        measure,
        cves: cves.length,
        onlyFirst: outcomes.filter(([a, b]) => a && !b).length,
        onlySecond: outcomes.filter(([a, b]) => b && !a).length,
        ...pairedTest(clusters, { seed, rounds: ROUNDS }),
      };
    });
  });
}
