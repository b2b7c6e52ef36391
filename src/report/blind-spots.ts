import type { BlindSpot } from "../detectors/injection/blind-spot.js";
import { byLibrary } from "../detectors/injection/blind-spots/gather.js";
import type { ScanResult } from "../scan/result.js";
import { count } from "../system/text.js";

// What every format says of blind spots. It holds users' text, which each format must make safe.

export const LIBRARIES_SHOWN = 5;
const MOST_SHOWN = 6;
export const BLIND_SPOTS_LEAD = "A flaw in these places would not be found.";
const HEADINGS = { call: "Calls", "entry-points": "Handlers", syntax: "Syntax errors", limit: "Limits of work" };
const KINDS = {
  call: ["unknown call"],
  "entry-points": ["unknown kind of handler", "unknown kinds of handler"],
  syntax: ["syntax error"],
  limit: ["limit of work", "limits of work"],
};

/** The results of earlier releases lack them. */
export function blindSpotsOf({ blindSpots = [] }: ScanResult): BlindSpot[] {
  return blindSpots;
}

export function headingOf([{ library, kind }]: readonly BlindSpot[]): string {
  return library ?? HEADINGS[kind];
}

export function placesOf({ path, line, count: places }: BlindSpot): string {
  return `${path}:${line}${places > 1 ? ` and ${count(places - 1, "more place")}` : ""}`;
}

/** A syntax error and a limit have no name worth telling. */
export function sentenceOf({ kind, name, message }: BlindSpot): string {
  return kind === "syntax" || kind === "limit" ? message : `${name}: ${message}`;
}

export function blindSpotLine(spot: BlindSpot): string {
  return `${sentenceOf(spot)} (${placesOf(spot)})`;
}

/** The worst of the first few libraries: more of each where there are few. */
export function shownSpots(result: ScanResult): BlindSpot[] {
  const groups = byLibrary(blindSpotsOf(result)).slice(0, LIBRARIES_SHOWN);
  return groups.flatMap((group) => group.slice(0, Math.floor(MOST_SHOWN / groups.length)));
}

/** One line for the tally, if there are any. */
export function blindSpotsNote(result: ScanResult): string[] {
  const spots = blindSpotsOf(result);
  const kinds = Object.entries(KINDS).flatMap(([kind, [one, many]]) => {
    const amount = spots.filter((spot) => spot.kind === kind).length;
    return amount ? count(amount, one, many) : [];
  });
  return spots.length ? [`Blind spots: ${kinds.join(", ")}.`] : [];
}

/** How to see the rest, and how to close them. They hold none of users' text. */
export function closingNotes(result: ScanResult): string[] {
  const all = blindSpotsOf(result);
  const left = all.length - shownSpots(result).length;
  return [
    ...(left ? [`${count(left, "more blind spot")}; --format json lists them all.`] : []),
    ...(all.some(({ stub }) => stub) ? ["To write models that you can fill in, add --output stubs=FILE."] : []),
  ];
}
