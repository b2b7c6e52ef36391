import type { FileAnalysis } from "../../detectors/analysis.js";
import { keyOf } from "../../detectors/injection/blind-spots/gather.js";
import type { Sighting } from "../../detectors/injection/blind-spots/sightings.js";
import type { Gap } from "../../detectors/injection/gaps.js";
import { tally } from "../../system/collections.js";
import { touches } from "./novelty.js";
import type { Sides } from "./sides.js";

interface Setting {
  /** The changed files that are reported on, as they are now. */
  changed: readonly FileAnalysis[];
  /** Those that keep the change from being judged. */
  gaps: readonly Gap[];
  /** By a file's present path. */
  oldPathOf: ReadonlyMap<string, string>;
}

/** The blind spots in the code that a change touches, and those that it opens elsewhere. */
export function sightingsOfChange(sightings: Sides<readonly Sighting[]>, setting: Setting): Sighting[] {
  const { changed, gaps, oldPathOf } = setting;
  if (!changed.length && !gaps.length) return [];
  const before = tally(sightings.before.map(({ spot }) => keyOf(spot) + spot.path));
  const inFile = ({ spot }: Sighting) => keyOf(spot) + (oldPathOf.get(spot.path) ?? spot.path);
  const after = tally(sightings.after.map(inFile));
  return sightings.after.filter((sighting) => {
    const { spot, entries } = sighting;
    if (spot.kind === "syntax") return gaps.some(({ path }) => path === spot.path);
    // Only the programs that change are traced, and a limit may hide a flow anywhere in them.
    if (spot.kind === "limit") return true;
    const isNew = (after.get(inFile(sighting)) ?? 0) > (before.get(inFile(sighting)) ?? 0);
    const isInChanged = changed.some(({ path }) => path === spot.path);
    return (
      [spot, ...entries].some((place) => touches(changed, place)) ||
      (isNew && !(isInChanged && before.has(inFile(sighting))))
    );
  });
}
