import type { Comparison, Figures, GradedScan, ScannerAudit, Share } from "../../lab/cves/results.js";
import { unique } from "../../system/collections.js";
import { between } from "../audit/numbers.js";
import { type Content, type Html, html, table } from "../html.js";
import { amountOf, MEASURE_NAMES, points, pValue, wholePercent } from "./sentences.js";

type Column = [heading: string, cell: (figures: Figures) => Content];

function shareCell({ count, of, rate, interval }: Share, showsWhole = false): Content {
  if (!of) return "–";
  const amount = showsWhole ? `${count} of ${of}` : `${count} (${wholePercent(rate)})`;
  return html`${amount}<small>${between(interval, wholePercent)}</small>`;
}

const COLUMNS: Column[] = [
  ["CVEs", ({ cves }) => cves],
  ["Flagged", ({ flagged }) => shareCell(flagged)],
  ["Shown", ({ shown }) => shareCell(shown)],
  ["Blocking", ({ blocking }) => shareCell(blocking)],
  ["Cleared by the fix", ({ cleared }) => shareCell(cleared, true)],
  ["Median alerts", ({ medianAlerts }) => amountOf(medianAlerts)],
  [
    "Failed",
    ({ failed, incomplete }) => html`${failed}${incomplete > 0 && html`<small>${incomplete} incomplete</small>`}`,
  ],
  ["Seconds", (one) => html`${amountOf(one.seconds)}<small>median ${amountOf(one.medianSeconds)}</small>`],
];

const AFTER_FIX_COLUMNS: Column[] = [
  ["Told from the fix", ({ toldApart }) => shareCell(toldApart)],
  ["Flagged only after it", ({ reversed }) => shareCell(reversed)],
  ["Unblocked by it", ({ unblocked }) => shareCell(unblocked, true)],
  ["Failed after it", ({ failedAfter }) => failedAfter],
];

function figuresTable(heading: string, rows: [Content, Figures][], columns = COLUMNS): Html {
  return table(
    [heading, ...columns.map(([title]) => title)],
    rows.map(([label, figures]) => [label, ...columns.map(([, cell]) => cell(figures))]),
  );
}

function labelOf({ scanners }: ScannerAudit, name: string): Html {
  const { languages } = scanners[name];
  return html`${name}${languages && html`<small>${languages.join(", ")} only</small>`}`;
}

function overall(results: ScannerAudit): [Content, Figures][] {
  return Object.entries(results.scanners).map(([name, { all }]) => [labelOf(results, name), all]);
}

export function overallTable(results: ScannerAudit): Html {
  return figuresTable("Scanner", overall(results));
}

export function afterFixTable(results: ScannerAudit): Html {
  return figuresTable("Scanner", overall(results), AFTER_FIX_COLUMNS);
}

/** A row for each group and scanner. */
export function groupsTable(results: ScannerAudit, heading: string, by: "byLanguage" | "byCwe"): Html {
  const scanners = Object.entries(results.scanners);
  const groups = unique(scanners.flatMap(([, result]) => Object.keys(result[by])));
  const rows = groups.flatMap((group) =>
    scanners
      .filter(([, result]) => Object.hasOwn(result[by], group))
      .map(([name, result]): [Content, Figures] => [
        html`<b>${group}</b> ${scanners.length > 1 && (by === "byCwe" ? labelOf(results, name) : name)}`,
        result[by][group],
      ]),
  );
  return figuresTable(heading, rows);
}

export function comparisonsTable(comparisons: readonly Comparison[]): Html {
  return table(
    ["First − second", "Measure", "CVEs", "Only the first", "Only the second", "Points", "p"],
    comparisons.map(({ first, second, measure, cves, onlyFirst, onlySecond, difference, interval, p }) => [
      `${first} − ${second}`,
      MEASURE_NAMES[measure],
      cves,
      onlyFirst,
      onlySecond,
      html`${points(difference)}<small>${between(interval, points)}</small>`,
      pValue(p),
    ]),
  );
}

function verdictOn({ failed, flagged, shown, blocking }: GradedScan): string {
  if (failed) return "failed";
  if (!flagged) return "not flagged";
  return `${blocking ? "blocking" : "flagged"}${shown ? ", shown" : ""}`;
}

export function cvesTable({ scanners, cves }: ScannerAudit): Html {
  const names = Object.keys(scanners);
  return table(
    ["CVE", "Class", "Language", ...names],
    cves.map(({ cve, repo, cwe, language, scans }) => [
      html`${cve}<small>${repo}</small>`,
      cwe,
      language,
      ...names.map((name) => {
        if (!Object.hasOwn(scans, name)) return "";
        const { before, after } = scans[name];
        return html`${verdictOn(before)}${after && html`<small>after the fix: ${verdictOn(after)}</small>`}`;
      }),
    ]),
  );
}
