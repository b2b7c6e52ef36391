import { z } from "zod";
import { libraryAdvisorySchema } from "./advisory.js";
import { markerSchema } from "./stated.js";

const integers = z.array(z.number().int());

/** One essential change of a fix, as windows that only the flawed code has, and windows that only the fixed code has. */
const changeSchema = z.object({ file: z.string(), removed: integers, added: integers });
export type ChangeSignature = z.infer<typeof changeSchema>;

/** One whole way in which a CVE was fixed. */
const fixSchema = z.object({
  commit: z.string().nullable(),
  changes: z.array(changeSchema),
  /** For each change that no window tells apart: windows of its new text. They prove nothing, but must be there. */
  needs: z.array(integers).optional(),
  /** Whether `changes` and `needs` are all of it. If not, it can be seen to be missing, but never to be there. */
  isWhole: z.boolean(),
  /** How many releases with the fix it was checked against. */
  checkedAgainst: z.number(),
});
export type FixSignature = z.infer<typeof fixSchema>;

const knownCveSchema = libraryAdvisorySchema.extend({
  fixes: z.array(fixSchema).optional(),
  /** The base names of the files that hold the flaw, where those are known. */
  files: z.array(z.string()).optional(),
});
export type KnownCve = z.infer<typeof knownCveSchema>;

/** Releases by their indices, as runs: the first and last of one run, then of the next. */
export type ReleaseSet = readonly number[];

export const libraryRecordSchema = z.object({
  name: z.string(),
  purl: z.string(),
  /** As in the catalogue. */
  urls: z.array(z.string()),
  products: z.array(z.string()),
  aliases: z.array(z.string()),
  forkOf: z.array(z.string()),
  markers: z.array(markerSchema),
  /** Oldest first, each with its day, the version that its own files state, and its number of fingerprints. */
  releases: z.array(
    z.object({ version: z.string(), day: z.string(), stated: z.string().nullable(), size: z.number() }),
  ),
  sets: z.array(integers),
  /** Every path that a release had, and for each the set of those releases. */
  files: z.array(z.string()),
  fileSets: integers,
  cves: z.array(knownCveSchema),
});

/** All that a pack knows of one library. */
export type LibraryRecord = z.infer<typeof libraryRecordSchema>;

export function isInSet(set: ReleaseSet, release: number): boolean {
  for (let at = 0; at < set.length; at += 2) if (set[at] <= release && release <= set[at + 1]) return true;
  return false;
}

export function* releasesIn(set: ReleaseSet): Generator<number> {
  for (let at = 0; at < set.length; at += 2) for (let one = set[at]; one <= set[at + 1]; one++) yield one;
}

/** Releases must come oldest first. */
export function addToSet(set: number[], release: number): void {
  if (set.length && set[set.length - 1] >= release - 1) set[set.length - 1] = release;
  else set.push(release, release);
}
