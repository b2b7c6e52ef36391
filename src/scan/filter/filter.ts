import { posix } from "node:path";
import { markOf, type NotApplicable } from "../../detectors/components/not-applicable.js";
import type { DetectedItem } from "../../detectors/item.js";
import { lineReader } from "../../source/sources.js";
import { KenscanError } from "../../system/errors.js";
import { type Lists, ordered } from "../order.js";
import type { Suppression } from "../result.js";
import type { ReadTrusted } from "../settings.js";
import type { Examined } from "../tree.js";
import { type Baseline, parseBaseline } from "./baseline.js";
import { placeOf, suppressionsOf } from "./suppressions.js";

/** `isAdded` says that the change under review adds the file, which then accepts nothing. */
export async function readBaseline(
  path: string | false | undefined,
  read: ReadTrusted,
  isAdded: boolean,
): Promise<Baseline> {
  const bytes = path ? await read(path) : null;
  if (path && !bytes && !isAdded)
    throw new KenscanError(`there is no baseline at ${path}; write one with --no-baseline --output baseline=FILE`);
  return bytes ? parseBaseline(bytes, path as string) : () => new Set();
}

/** Takes the CVEs that the team has marked off an item. If that leaves none, it gives the reason instead. */
function strikeMarked(item: DetectedItem, marks: readonly NotApplicable[]): string | undefined {
  const copy = item.library ?? { name: "", directory: posix.dirname(item.path) };
  const open = item.cve.filter((id) => !markOf(marks, id, copy));
  if (open.length === item.cve.length) return undefined;
  if (!open.length) return markOf(marks, item.cve[0], copy)?.reason;
  item.cve = open;
  item.precedents = item.precedents.filter(({ cve }) => !cve.length || cve.some((id) => open.includes(id)));
  return undefined;
}

/** Sets apart the items that a comment or a mark suppresses, or that the baseline accepts. */
export function filterItems(
  examined: Examined,
  baseline: Baseline,
  refused: readonly Suppression[],
  marks: readonly NotApplicable[],
): Lists {
  const lists: Lists = { findings: [], review: [], suppressed: [], accepted: [] };
  const linesOf = lineReader(examined.sources);
  const marked = new Map(examined.decided.map((one) => [one, strikeMarked(one.item, marks)]));
  const accepted = baseline(examined);
  const refusedPlaces = new Set(refused.map(placeOf));
  for (const one of examined.decided) {
    const { item, outcome } = one;
    const suppression = suppressionsOf(one, linesOf).find((candidate) => !refusedPlaces.has(placeOf(candidate)));
    const reason = suppression?.reason ?? marked.get(one);
    if (reason !== undefined) lists.suppressed.push({ ...item, reason });
    else if (accepted.has(one)) lists.accepted.push({ ...item, outcome });
    else lists[outcome === "finding" ? "findings" : "review"].push(item);
  }
  return ordered(lists);
}
