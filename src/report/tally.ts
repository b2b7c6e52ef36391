import { ZONES } from "../embedding/geometry/zones.js";
import type { ScanResult } from "../scan/result.js";
import { count, grouped } from "../system/text.js";
import { countUnjudged, unjudgedNotes } from "./abstention.js";
import { blindSpotsNote, blindSpotsOf } from "./blind-spots.js";
import { affectedEntries } from "./components/selection.js";
import type { Layout } from "./item/diagnostic.js";
import { headlineOf, judgedNote, otherNotes, packNote, skippedNotes, unreadNotes } from "./notes.js";
import { plain } from "./plain.js";
import { wrapped } from "./wrap.js";

const MAX_PATHS = 10;

/** For `--all`. */
export function zoneTable({ findings, review, summary }: ScanResult): string {
  const row = ([zone, ...cells]: string[]) => `${zone.padEnd(10)}${cells.map((cell) => cell.padStart(13)).join("")}`;
  const rows = ZONES.map((zone) => {
    const amounts = [findings, review].map((items) => items.filter((item) => item.zone === zone).length);
    return row([zone, ...[...amounts, summary.unflagged[zone]].map(grouped)]);
  });
  return [row(["zone", "findings", "to review", "not flagged"]), ...rows].join("\n");
}

/** Whether there is nothing to do, and nothing that went unseen. */
function isQuiet(result: ScanResult): boolean {
  const { complete, review, summary } = result;
  const open = [review, affectedEntries(result), blindSpotsOf(result), unreadNotes(result)];
  return complete && !countUnjudged(summary) && open.every(({ length }) => !length);
}

function firstPaths(paths: readonly string[]): string[] {
  const left = paths.length - MAX_PATHS;
  return [...paths.slice(0, MAX_PATHS), ...(left > 0 ? [`and ${count(left, "more path")}; --all lists them`] : [])];
}

/** The closing lines of a text report. */
export function tally(result: ScanResult, { colors, columns }: Layout): string {
  const paint = result.findings.length ? colors.red : isQuiet(result) ? colors.green : colors.yellow;
  const line = (note: string) => wrapped(`  ${plain(note)}`, columns, 4);
  const warning = (note: string) => colors.yellow(line(note));
  const [incomplete, ...paths] = skippedNotes(result);
  const named = result.units.length ? paths : firstPaths(paths);
  return [
    colors.bold(paint(wrapped(headlineOf(result), columns, 2))),
    line(judgedNote(result)),
    ...(incomplete ? [warning(incomplete), ...named.map((path) => wrapped(`    ${plain(path)}`, columns, 6))] : []),
    ...[...unjudgedNotes(result.summary), ...unreadNotes(result), ...blindSpotsNote(result)].map(warning),
    ...otherNotes(result).map(line),
    // By this line a report is known again, so it stays whole and last.
    colors.dim(plain(packNote(result))),
  ].join("\n");
}
