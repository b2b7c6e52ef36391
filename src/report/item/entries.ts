// Which items a report shows, in what order, and which of them it shows as one.
import { SEVERITIES } from "../../detectors/components/advisory.js";
import type { Item, ScanResult } from "../../scan/result.js";
import { isUnder } from "../../source/paths.js";
import { groupBy } from "../../system/collections.js";
import { type CveEntry, componentsOf, worstEntriesFirst } from "../components/selection.js";

export const SEVERITY_ORDER: readonly string[] = [...SEVERITIES, "unrated"];

export interface Entry {
  item: Item;
  outcome: "finding" | "review";
  /** That of an injection's class, or of the advisory. Outside a scan's report it may be unknown. */
  severity?: string;
  /** For an item in a copied library: the worst of its CVEs. */
  advisory?: CveEntry;
  /** The other items that have its cause. Reports that programs read keep them apart. */
  repeats?: Item[];
}

export function entryMaker(result: Pick<ScanResult, "components">): (item: Item, outcome: Entry["outcome"]) => Entry {
  const advisories = worstEntriesFirst(componentsOf(result)).map((advisory, harm) => ({ advisory, harm }));
  const byId = groupBy(advisories, ({ advisory }) => advisory.cve.id);
  return (item, outcome) => {
    const [worst] = item.cve
      .flatMap((id) => byId.get(id) ?? [])
      .filter(({ advisory }) => isUnder(item.path, advisory.component.directory))
      .sort((a, b) => a.harm - b.harm);
    const advisory: CveEntry | undefined = worst?.advisory;
    return { item, outcome, advisory, severity: item.severity ?? advisory?.cve.severity ?? "unrated" };
  };
}

/** Every item: findings first, the surest of them first. */
export function byImportance(result: ScanResult): Entry[] {
  const entryOf = entryMaker(result);
  // Injections are in their order already.
  const surenessOf = ({ confidence, rank }: Item) => (rank === undefined ? (confidence ?? 0) : 0);
  return [
    ...result.findings.toSorted((a, b) => surenessOf(b) - surenessOf(a)).map((item) => entryOf(item, "finding")),
    ...result.review.map((item) => entryOf(item, "review")),
  ];
}

/** The same, but that missing fixes lead, by the severity of their CVEs. */
export function inReadingOrder(result: ScanResult): Entry[] {
  const turnOf = ({ item, outcome, severity = "unrated" }: Entry) =>
    outcome === "finding" && item.detector === "known-fix" ? SEVERITY_ORDER.indexOf(severity) : SEVERITY_ORDER.length;
  return byImportance(result).sort((a, b) => turnOf(a) - turnOf(b));
}

/** The same for review items that put one question to the reader, and for the places of one fix in one library. */
function causeOf({ item, outcome }: Pick<Entry, "item" | "outcome">): string | Item {
  const { cause, cve, library, removed, secondOpinion } = item;
  // These have something of their own to show.
  if (secondOpinion || (removed?.length && !cause)) return item;
  if (outcome === "review") return cause ?? item;
  return library && cve.length ? JSON.stringify([library.name, library.directory, cve]) : item;
}

/** In the order of their first entries. */
export function byCause<T extends Pick<Entry, "item" | "outcome">>(entries: readonly T[]): T[][] {
  return [...groupBy(entries, causeOf).values()];
}

/** One entry for each cause. */
export function forReading(result: ScanResult): Entry[] {
  return byCause(inReadingOrder(result)).map(withRepeats);
}

export function withRepeats([first, ...others]: readonly Entry[]): Entry {
  return { ...first, repeats: others.map(({ item }) => item) };
}

export function itemsIn(entries: readonly Entry[]): Item[] {
  return entries.flatMap(({ item, repeats = [] }) => [item, ...repeats]);
}
