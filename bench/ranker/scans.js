import { existsSync, readFileSync } from "node:fs";
import { isInPlace } from "../cves/grade.js";
import { scanPath } from "../cves/results.js";

/** Undefined if the label has no such scan. */
export function storedItems(label, repo, commit) {
  const path = scanPath(label, repo, commit);
  const items = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).items : undefined;
  return items?.map((item) => ({ ...item, ruleRank: item.rank }));
}

/** The development CVEs that the label's scans flag, each with the items of its tree. */
export function flaggedCves(label) {
  const { rows } = JSON.parse(readFileSync(new URL("../cves/lock.json", import.meta.url), "utf8"));
  return rows
    .filter(({ part }) => part === "development")
    .map((row) => {
      const items = storedItems(label, row.repo, row.before) ?? [];
      return { row, items: items.map((item) => ({ ...item, isHit: isInPlace(item, row.cwe, row.places) })) };
    })
    .filter(({ items }) => items.some(({ isHit }) => isHit));
}

/** A scan does not weigh the zone, but the exam tries it as a signal. */
export function withZone(item) {
  return item.zone ? { ...item, signals: [...item.signals, `zone ${item.zone}`] } : item;
}
