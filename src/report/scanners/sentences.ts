import type { Comparison, Measure, ScannerAudit, ScannerResult, Share } from "../../lab/cves/results.js";
import { count, grouped } from "../../system/text.js";
import { between } from "../audit/numbers.js";

export const LEVEL = 0.05;

export const MEASURE_NAMES: Record<Measure, string> = {
  flagged: "flagged",
  shown: "shown",
  blocking: "blocking",
  toldApart: "told from the fix",
};

export function wholePercent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function points(difference: number): string {
  return String(Math.round(100 * difference) || 0).replace("-", "−");
}

export function pValue(p: number): string {
  return p < 0.001 ? "< 0.001" : p.toFixed(3);
}

/** "41", "6.5", or a dash where no scan finished. */
export function amountOf(value: number): string {
  if (!Number.isFinite(value)) return "–";
  return value < 100 ? String(Number(value.toFixed(1))) : grouped(Math.round(value));
}

function withInterval({ rate, interval }: Share): string {
  return `${wholePercent(rate)}; ${between(interval, wholePercent)}`;
}

function summaryOf(name: string, { all, languages }: ScannerResult): string {
  const { flagged, shown, blocking, cleared, medianAlerts } = all;
  const cves = count(all.cves, "CVE") + (languages ? ` in ${languages.join(" and ")}` : "");
  const noun = medianAlerts === 1 ? "alert" : "alerts";
  const alerts = Number.isFinite(medianAlerts) ? `, with a median of ${amountOf(medianAlerts)} ${noun} a tree` : "";
  return [
    `${name} flags ${flagged.count} of ${cves} (${withInterval(flagged)})${alerts}.`,
    flagged.count && `It shows ${shown.count} among its first ten, and blocks on ${blocking.count}.`,
    cleared.of && `The fix clears ${cleared.count}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function verdictOn({ first, second, cves, difference, interval, p, detectable }: Comparison): string {
  const both = `On their ${count(cves, "common CVE")}`;
  if (!difference) return `${both}, ${first} and ${second} flag as many.`;
  const [leader, other] = difference > 0 ? [first, second] : [second, first];
  const range = difference > 0 ? interval : ([-interval[1], -interval[0]] as typeof interval);
  const lead = `${both}, ${leader} flags ${points(Math.abs(difference))} points more than ${other}`;
  if (p < LEVEL) return `${lead} (${between(range, points)}; p ${p < 0.001 ? "" : "= "}${pValue(p)}).`;
  const needed = detectable < 1 ? `: it can show one of about ${points(detectable)} points` : "";
  return `${lead}, but this list is too small to tell that gap from chance${needed}.`;
}

export function openingOf({ scanners, comparisons }: ScannerAudit): string[] {
  const summaries = Object.entries(scanners).map(([name, result]) => summaryOf(name, result));
  const [first] = Object.keys(scanners);
  const verdicts = comparisons.filter((one) => one.measure === "flagged" && one.first === first).map(verdictOn);
  return verdicts.length ? [...summaries, verdicts.join(" ")] : summaries;
}
