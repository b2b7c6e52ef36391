import type { Figures, ScannerAudit, Share } from "../../lab/cves/results.js";
import { plain } from "../plain.js";
import { wrapped } from "../wrap.js";
import { amountOf, openingOf, wholePercent } from "./sentences.js";

const WIDTH = 100;
const HEADINGS = ["", "CVEs", "flagged", "shown", "blocking", "cleared", "alerts", "failed", "seconds"];

function cellOf({ count, of, rate }: Share): string {
  return of ? `${count} (${wholePercent(rate)})` : "–";
}

function rowOf(label: string, { cves, flagged, shown, blocking, cleared, ...scans }: Figures): string[] {
  const shares = [flagged, shown, blocking, cleared].map(cellOf);
  return [plain(label), String(cves), ...shares, ...[scans.medianAlerts, scans.failed, scans.seconds].map(amountOf)];
}

function tableOf({ scanners }: ScannerAudit): string {
  const rows = Object.entries(scanners).flatMap(([name, { all, byLanguage }]) => {
    const languages = Object.entries(byLanguage).map(([language, figures]) => rowOf(`  ${language}`, figures));
    return [rowOf(name, all), ...(languages.length > 1 ? languages : [])];
  });
  const lines = [HEADINGS, ...rows];
  const widths = HEADINGS.map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const padded = (cell: string, column: number) => (column ? cell.padStart(widths[column]) : cell.padEnd(widths[0]));
  return lines.map((cells) => cells.map(padded).join("  ")).join("\n");
}

export function formatScannerAuditText(results: ScannerAudit, page: string): string {
  const paragraphs = (texts: string[]) => texts.map((text) => wrapped(plain(text), WIDTH, 0));
  const closing = `The report is ${plain(page)}.`;
  return `${[...paragraphs(openingOf(results)), tableOf(results), ...paragraphs(results.notes), closing].join("\n\n")}\n`;
}
