import { sum } from "../../math/statistics.js";
import { count } from "../../system/text.js";
import type { CveResult, ScannerAudit, ScannerResult } from "./results.js";

// What a reader must know before believing the figures.

/** Below this share of flagged CVEs cleared, a scanner points at code that is alike with and without the flaw. */
const FEW_CLEARED = 0.1;
const ENOUGH_FLAGGED = 10;

function notesOn(name: string, { all }: ScannerResult, cves: readonly CveResult[]): string[] {
  const scans = cves.flatMap((cve) => (Object.hasOwn(cve.scans, name) ? [cve.scans[name].before] : []));
  const notes: string[] = [];
  if (all.failed) {
    const reason = scans.find(({ failed }) => failed)?.failed;
    notes.push(
      `${name} failed on ${all.failed} of ${count(all.scans, "tree")}, whose CVEs count as missed (${reason}).`,
    );
  }
  if (all.failedAfter) notes.push(`${name} failed on ${count(all.failedAfter, "fixed tree")}, which cleared nothing.`);
  const [alerts, classified] = [sum(scans.map((scan) => scan.alerts)), sum(scans.map((scan) => scan.classified))];
  const otherClass = all.flaggedAnyClass.count - all.flagged.count;
  if (2 * classified < alerts) {
    const gain = `Whatever their class, its alerts lie in the places of ${count(all.flaggedAnyClass.count, "CVE")}`;
    notes.push(`Most alerts of ${name} name no CWE, and those flag nothing; tag its rules, as in CWE-89. ${gain}.`);
  } else if (otherClass > all.flagged.count) {
    notes.push(`${name} has an alert of another class in the places of ${count(otherClass, "more CVE")}.`);
  }
  if (all.cleared.of >= ENOUGH_FLAGGED && all.cleared.rate < FEW_CLEARED) {
    const still = `${all.cleared.of - all.cleared.count} of the ${all.cleared.of} CVEs that ${name} flags`;
    notes.push(`The fix does not clear ${still}: its alerts there say little about the flaw.`);
  }
  if (all.reversed.count && 2 * all.reversed.count >= all.toldApart.count) {
    const counts = `${count(all.reversed.count, "CVE")} only after the fix, and ${all.toldApart.count} only before it`;
    notes.push(`${name} flags ${counts}. A scanner that guesses has as many of one as of the other.`);
  }
  return notes;
}

export function notesOf({ scanners, cves, leftOut }: Omit<ScannerAudit, "notes">): string[] {
  const notes = Object.entries(scanners).flatMap(([name, result]) => notesOn(name, result, cves));
  if (!leftOut.length) return notes;
  const [{ cve, reason }] = leftOut;
  return [
    `${count(leftOut.length, "CVE")} could not be examined, and no figure has them (${cve}: ${reason}).`,
    ...notes,
  ];
}
