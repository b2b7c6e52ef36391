import { isInPlace, storedItems } from "../cves/items.js";
import { developmentCves } from "../cves/list.js";
import { isChosen } from "../support.js";

export async function rankedItems(label, repo, commit) {
  return (await storedItems(repo, commit, label)).map((item) => ({ ...item, ruleRank: item.rank }));
}

/** The development CVEs that a scan flags, each with the items of its tree. `--only` chooses repositories. */
export async function flaggedCves(label) {
  const flagged = [];
  for (const row of developmentCves.filter(({ repo }) => isChosen(repo))) {
    const all = await rankedItems(label, row.repo, row.before);
    const items = all.map((item) => ({ ...item, isHit: isInPlace(item, row.cwe, row.places) }));
    if (items.some(({ isHit }) => isHit)) flagged.push({ row, items });
  }
  return flagged;
}

/** A scan does not weigh the zone, but the exam tries it as a signal. */
export function withZone(item) {
  return item.zone ? { ...item, signals: [...item.signals, `zone ${item.zone}`] } : item;
}
