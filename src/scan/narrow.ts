import type { DecidedItem } from "../detectors/detector.js";
import type { Sighting } from "../detectors/injection/blind-spots/sightings.js";
import type { DetectedItem } from "../detectors/item.js";
import type { Place } from "../flow/trace/results.js";
import type { Examined } from "./tree.js";

/** Whether to report something that involves these files. For an injection they are all that its data passes through. */
export type Concerns = (paths: readonly string[], item?: DetectedItem) => boolean;

export interface Narrowing {
  /** Report only what this accepts. Unlike with `exclude`, data is still followed through the other files. */
  concerns?: Concerns;
  /** Report only the blind spots at the places that this accepts, or whose data enters there. */
  blindAt?: (place: Place) => boolean;
}

/** Keeps part of what a scan found, after data has been followed through all of the tree. */
export function narrowed(whole: Examined, { concerns, blindAt }: Narrowing): Examined {
  const isAsked = ({ spot, entries }: Sighting) =>
    !blindAt || spot.kind === "limit" || [spot, ...entries].some(blindAt);
  const examined = { ...whole, sightings: whole.sightings.filter(isAsked) };
  if (!concerns) return examined;
  const isWanted = ({ path }: { path: string }) => concerns([path]);
  const isWantedItem = ({ item }: DecidedItem) =>
    concerns(
      [item, ...(item.trace ?? []), ...(item.entryPoints ?? [])].map(({ path }) => path),
      item,
    );
  return {
    ...examined,
    files: examined.files.filter(isWanted),
    decided: examined.decided.filter(isWantedItem),
    unlisted: examined.unlisted.filter(isWantedItem),
    sightings: examined.sightings.filter(
      ({ spot, entries }) => spot.kind === "limit" || concerns([spot, ...entries].map(({ path }) => path)),
    ),
    gaps: examined.gaps.filter(isWanted),
    found: { ...examined.found, skipped: examined.found.skipped.filter(isWanted) },
  };
}
