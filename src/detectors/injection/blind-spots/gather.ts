import { sum } from "../../../math/statistics.js";
import { groupBy } from "../../../system/collections.js";
import { compareText } from "../../../system/text.js";
import type { BlindSpot } from "../blind-spot.js";

/** The same for the places of one blind spot. */
export function keyOf({ kind, name, library, language }: BlindSpot): string {
  return JSON.stringify([kind, name, library, language]);
}

function byRank(a: BlindSpot, b: BlindSpot): number {
  return b.rank - a.rank || compareText(a.path, b.path) || a.line - b.line || compareText(keyOf(a), keyOf(b));
}

/** Those without a library go by their kind. */
export function byLibrary(spots: readonly BlindSpot[]): BlindSpot[][] {
  return [...groupBy(spots, ({ library, kind }) => library ?? ` ${kind}`).values()];
}

/** A line counts once, whichever of its arguments hold data. */
function countOf(places: readonly BlindSpot[]): number {
  const lines = groupBy(places, ({ path, line }) => `${line} ${path}`);
  return sum([...lines.values()].map(([{ count }]) => count));
}

/** Joins the places of each blind spot, or the lists of shards. A library's stand together, the most worrying first. */
export function gathered(spots: readonly BlindSpot[]): BlindSpot[] {
  const byKey = groupBy(spots.toSorted(byRank), keyOf);
  return byLibrary([...byKey.values()].map((places) => ({ ...places[0], count: countOf(places) }))).flat();
}
