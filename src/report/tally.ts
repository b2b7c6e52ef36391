import type { Colors } from "picocolors/types.js";
import { ZONES } from "../geometry/zones.js";
import { sum } from "../math/statistics.js";
import type { Item, ScanResult, Summary } from "../scan/result.js";
import { unique } from "../system/collections.js";
import { count, describeCounts, grouped } from "../system/text.js";
import { plain } from "./plain.js";

function zoneTable({ findings, review, summary }: ScanResult): string[] {
  const row = ([zone, ...cells]: string[]) => `  ${zone.padEnd(10)}${cells.map((cell) => cell.padStart(13)).join("")}`;
  const rows = ZONES.map((zone) => {
    const amounts = [findings, review].map((items) => items.filter((item) => item.zone === zone).length);
    return row([zone, ...[...amounts, summary.unflagged[zone]].map(grouped)]);
  });
  return [row(["zone", "findings", "to review", "not flagged"]), ...rows];
}

/** What the scan did not look at. */
function gaps({ files, skipped, leftOut, unsupported }: Summary): string[] {
  const lines: string[] = [];
  const unread = sum(Object.values(unsupported));
  if (unread) {
    const share = Math.round((100 * unread) / (unread + files + skipped.length));
    const languages = describeCounts(unsupported);
    lines.push(`Not read: ${share}% of the source files are in languages that kenscan cannot read (${languages}).`);
  }
  if (describeCounts(leftOut)) lines.push(`Left out: ${describeCounts(leftOut)}.`);
  return lines;
}

export function countFindings(findings: readonly Item[]): string {
  const cves = unique(findings.flatMap(({ cve }) => cve)).length;
  return `${count(findings.length, "finding")}${cves ? ` (${count(cves, "CVE")})` : ""}`;
}

/** The closing lines of a text report. */
export function tally(result: ScanResult, colors: Colors): string {
  const { findings, review, summary } = result;
  const { files, units, placed, skipped, pack, engine } = summary;
  const headline = `${countFindings(findings)}, ${grouped(review.length)} to review`;
  const paint = findings.length ? colors.red : result.complete ? colors.green : colors.yellow;
  const lines = [`${colors.bold(paint(headline))} in ${count(units, "unit")} of ${count(files, "file")}.`];
  // Zones say how far to trust silence, and an answer for one CVE does not rest on silence.
  if (placed && !result.cve) lines.push("", ...zoneTable(result), "");
  if (placed < units && !result.cve)
    lines.push(`Placed ${grouped(placed)} of ${count(units, "unit")} in zones; --all places the rest.`);
  if (summary.unflagged.unfamiliar && !result.cve)
    lines.push("Silence on unfamiliar code does not mean that it is safe.");
  lines.push(...gaps(result.cve ? { ...summary, unsupported: {} } : summary));
  if (skipped.length) {
    lines.push(
      colors.yellow(
        `Incomplete: could not judge ${count(skipped.length, "path")}. To leave one out, pass --exclude PATH.`,
      ),
    );
    for (const { path, reason } of skipped) lines.push(`  ${plain(path)}: ${plain(reason)}`);
  }
  lines.push(
    colors.dim(
      plain(
        `Pack ${pack.name} of ${pack.date}: ${count(pack.cves, "CVE")}, encoder ${pack.encoder}${engine ? `, on ${engine}` : ""}.`,
      ),
    ),
  );
  return lines.join("\n");
}
