import type { Colors } from "picocolors/types.js";
import { ZONES } from "../embedding/geometry/zones.js";
import type { ScanResult } from "../scan/result.js";
import { grouped } from "../system/text.js";
import { countUnjudged, unjudgedNotes } from "./abstention.js";
import { blindSpotsOf } from "./blind-spots.js";
import { affectedEntries } from "./components/selection.js";
import { headlineOf, packNote, scopeNotes, skippedNotes } from "./notes.js";
import { plain } from "./plain.js";

function zoneTable({ findings, review, summary }: ScanResult): string[] {
  const row = ([zone, ...cells]: string[]) => `  ${zone.padEnd(10)}${cells.map((cell) => cell.padStart(13)).join("")}`;
  const rows = ZONES.map((zone) => {
    const amounts = [findings, review].map((items) => items.filter((item) => item.zone === zone).length);
    return row([zone, ...[...amounts, summary.unflagged[zone]].map(grouped)]);
  });
  return [row(["zone", "findings", "to review", "not flagged"]), ...rows];
}

/** The closing lines of a text report. */
export function tally(result: ScanResult, colors: Colors): string {
  const { findings, summary, complete, cve } = result;
  const isQuiet =
    complete && !affectedEntries(result).length && !blindSpotsOf(result).length && !countUnjudged(summary);
  const paint = findings.length ? colors.red : isQuiet ? colors.green : colors.yellow;
  const [outcomes, scope] = headlineOf(result);
  return [
    `${colors.bold(paint(outcomes))} ${plain(scope)}`,
    // Zones say how far to trust silence, and an answer for one CVE does not rest on silence.
    ...(summary.placed && !cve ? ["", ...zoneTable(result), ""] : []),
    ...unjudgedNotes(summary).map((note) => colors.yellow(note)),
    ...scopeNotes(result).map(plain),
    ...skippedNotes(result).map((note, at) => (at ? `  ${plain(note)}` : colors.yellow(note))),
    colors.dim(plain(packNote(result))),
  ].join("\n");
}
