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

/** Sets apart the items that a comment suppresses or the baseline accepts. */
export function filterItems(examined: Examined, baseline: Baseline, refused: readonly Suppression[]): Lists {
  const lists: Lists = { findings: [], review: [], suppressed: [], accepted: [] };
  const linesOf = lineReader(examined.sources);
  const accepted = baseline(examined);
  const refusedPlaces = new Set(refused.map(placeOf));
  for (const one of examined.decided) {
    const { item, outcome } = one;
    const suppression = suppressionsOf(one, linesOf).find((candidate) => !refusedPlaces.has(placeOf(candidate)));
    if (suppression) lists.suppressed.push({ ...item, reason: suppression.reason });
    else if (accepted.has(one)) lists.accepted.push({ ...item, outcome });
    else lists[outcome === "finding" ? "findings" : "review"].push(item);
  }
  return ordered(lists);
}
