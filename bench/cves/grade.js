import { placesAfter } from "./diff.js";
import { cloneOf } from "./git.js";

const SHOWN = 10;

export function isInPlace(item, cwe, places) {
  const spans = [item, ...item.trace.map(({ path, line }) => ({ path, startLine: line, endLine: line }))];
  const overlaps = (a, b) => a.path === b.path && a.startLine <= b.endLine && b.startLine <= a.endLine;
  return item.cwe.includes(cwe) && spans.some((span) => places.some((place) => overlaps(span, place)));
}

function verdictOf({ items = [] }, cwe, places) {
  const hits = items.filter((item) => isInPlace(item, cwe, places));
  return {
    flagged: hits.length > 0,
    shown: items.slice(0, SHOWN).includes(hits[0]),
    blocking: hits.some(({ outcome }) => outcome === "finding"),
  };
}

/** How a scanner did on one row. A failed scan earns nothing: a miss before the fix, and no clearing after it. */
export async function grade(row, scanOf, { beforeOnly } = {}) {
  const scan = await scanOf(row.repo, row.before);
  const before = verdictOf(scan, row.cwe, row.places);
  if (beforeOnly || !before.flagged) return { row, scan, ...before };
  const fixedScan = await scanOf(row.repo, row.after);
  const places = placesAfter(cloneOf(row.repo, row.after), row);
  const after = fixedScan.failed ? before : verdictOf(fixedScan, row.cwe, places);
  return {
    row,
    scan,
    ...before,
    stillFlagged: after.flagged,
    cleared: before.blocking && !after.blocking,
    failedAfter: Boolean(fixedScan.failed),
  };
}
