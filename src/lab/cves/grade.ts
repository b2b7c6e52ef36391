import { LEVELS } from "../../triage/sarif.js";
import type { Place } from "./list.js";
import type { ScannerAlert } from "./scans.js";

/** How many alerts a person is taken to read. */
export const SHOWN = 10;
/** An alert on a whole file or class says little about where the flaw is, so only its first lines count. */
const MAX_STEP_LINES = 20;
/** Nor does a path through a whole tree. Real alerts have a few lines, and long ones a few dozen. */
const MAX_ALERT_LINES = 200;
/** Each class of injection, with the narrower or neighbouring CWEs that scanners give it. */
const NEAR_CLASSES: Record<string, number[]> = {
  "CWE-22": [23, 36, 73, 98],
  "CWE-78": [77, 88],
  "CWE-79": [80, 116],
  "CWE-89": [564],
  "CWE-94": [95, 96, 98, 917, 1336],
  "CWE-611": [776],
};
const PRECISIONS = ["very-high", "high", "medium", "low"];

/** What one scan says of one CVE. */
export interface Verdict {
  /** An alert of the CVE's class lies in one of its places, or has a step there. */
  flagged: boolean;
  /** That alert is among the first ten. */
  shown: boolean;
  /** Its level is `error`. */
  blocking: boolean;
  /** As `flagged`, whatever class the alert names. */
  flaggedAnyClass: boolean;
}

export function isOfClass(named: readonly string[], cwe: string): boolean {
  return named.includes(cwe) || (NEAR_CLASSES[cwe] ?? []).some((near) => named.includes(`CWE-${near}`));
}

/** Whether one of the lines of an alert that count is in one of the places. */
export function touches(spans: readonly Place[], places: readonly Place[]): boolean {
  const seen = new Set<string>();
  for (const { path, startLine, endLine } of spans) {
    const lastLine = Math.min(endLine, startLine + MAX_STEP_LINES - 1);
    for (let line = startLine; line <= lastLine; line++) {
      if (seen.add(`${line} ${path}`).size > MAX_ALERT_LINES) return false;
      if (places.some((place) => place.path === path && place.startLine <= line && line <= place.endLine)) return true;
    }
  }
  return false;
}

function precisionOf({ priority }: ScannerAlert): number {
  return PRECISIONS.indexOf(priority.precision ?? "") + 1 || PRECISIONS.length + 1;
}

/** By what the scanner says of them, and then as it wrote them. */
export function inReadingOrder(alerts: readonly ScannerAlert[]): ScannerAlert[] {
  return alerts.toSorted(
    (a, b) =>
      LEVELS.indexOf(a.priority.level) - LEVELS.indexOf(b.priority.level) ||
      (b.priority.rank ?? -1) - (a.priority.rank ?? -1) ||
      (b.priority.severity ?? 0) - (a.priority.severity ?? 0) ||
      precisionOf(a) - precisionOf(b),
  );
}

export function verdictOf(alerts: readonly ScannerAlert[], cwe: string, places: readonly Place[]): Verdict {
  const ordered = inReadingOrder(alerts);
  const inPlace = ordered.filter(({ spans }) => touches(spans, places));
  const hits = inPlace.filter((alert) => isOfClass(alert.cwe, cwe));
  return {
    flagged: hits.length > 0,
    shown: ordered.slice(0, SHOWN).includes(hits[0]),
    blocking: hits.some(({ priority }) => priority.level === "error"),
    flaggedAnyClass: inPlace.length > 0,
  };
}
