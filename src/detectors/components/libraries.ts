import { posix } from "node:path";
import { z } from "zod";
import { lowerBound } from "../../math/vectors.js";
import { groupBy, once, unique } from "../../system/collections.js";
import { KenscanError } from "../../system/errors.js";
import { WindowSet } from "./hashes.js";
import type { LibraryRecord } from "./library.js";

export const libraryIndexSchema = z.object({
  /** Of the newest advisory. */
  date: z.string(),
  libraries: z.array(
    z.object({ name: z.string(), files: z.number(), markerFiles: z.array(z.string()), cves: z.array(z.string()) }),
  ),
});
export type LibraryIndex = z.infer<typeof libraryIndexSchema>;

/** Every fingerprint of every release, sorted, and beside each its file and its set of releases in one number. */
export interface FingerprintTable {
  hashes: Int32Array;
  owners: Int32Array;
}
const SET_BITS = 15;

/** Where a library has a function. `file` and `set` are indices into its record's lists. */
export interface Occurrence {
  library: number;
  file: number;
  set: number;
}

/** Each part is read when it is first needed, and most scans need few. */
export interface LibraryParts {
  index(): LibraryIndex;
  records(): (() => LibraryRecord)[];
  fingerprints(): FingerprintTable;
  /** Those of all signatures, sorted. */
  windows(): Int32Array;
}

/** What a pack knows of copied libraries. */
export class Libraries {
  readonly windowSet = once(() => new WindowSet(this.parts.windows()));

  /** Files are numbered through all libraries. */
  readonly #firstFiles = once(() => firstFilesOf(this.parts.index().libraries.map(({ files }) => files)));

  readonly #byMarkerFile = once(() => {
    const all = this.parts.index().libraries;
    const pairs = all.flatMap(({ markerFiles }, library) => markerFiles.map((name) => ({ name, library })));
    return groupBy(pairs, ({ name }) => name);
  });

  /** `isShipped` data belongs to kenscan, so a pack that is made from it needs no copy. */
  constructor(
    readonly parts: LibraryParts,
    readonly isShipped = false,
  ) {}

  record(library: number): LibraryRecord {
    return this.parts.records()[library]();
  }

  occurrencesOf(fingerprint: number): Occurrence[] {
    const [{ hashes, owners }, firstFiles] = [this.parts.fingerprints(), this.#firstFiles()];
    const found: Occurrence[] = [];
    for (let at = lowerBound(hashes, fingerprint); hashes[at] === fingerprint; at++) {
      const file = owners[at] >>> SET_BITS;
      const library = lowerBound(firstFiles, file + 1) - 1;
      found.push({ library, file: file - firstFiles[library], set: owners[at] & (2 ** SET_BITS - 1) });
    }
    return found;
  }

  /** Those that state their version in a file of this name. */
  statingIn(path: string): number[] {
    return (this.#byMarkerFile().get(posix.basename(path)) ?? []).map(({ library }) => library);
  }

  withCve(id: string): string[] {
    return this.parts.index().libraries.flatMap(({ name, cves }) => (cves.includes(id) ? name : []));
  }
}

function firstFilesOf(counts: readonly number[]): Int32Array {
  const firsts = new Int32Array(counts.length + 1);
  for (const [at, count] of counts.entries()) firsts[at + 1] = firsts[at] + count;
  return firsts;
}

/** For each library, its fingerprints as triples: the hash, the file and the set. */
export function tableOf(records: readonly LibraryRecord[], triples: readonly Int32Array[]): FingerprintTable {
  const firstFiles = firstFilesOf(records.map(({ files }) => files.length));
  if (firstFiles[records.length] > 2 ** (32 - SET_BITS) || records.some(({ sets }) => sets.length > 2 ** SET_BITS))
    throw new KenscanError("the libraries have more files or releases than a pack holds; exclude some");
  // Sorting both as one number keeps them together.
  const rows = new BigInt64Array(triples.reduce((total, { length }) => total + length / 3, 0));
  let row = 0;
  for (const [library, own] of triples.entries()) {
    for (let at = 0; at < own.length; at += 3) {
      const owner = (firstFiles[library] + own[at + 1]) * 2 ** SET_BITS + own[at + 2];
      rows[row++] = (BigInt(own[at]) << 32n) + BigInt(owner);
    }
  }
  rows.sort();
  return {
    hashes: Int32Array.from(rows, (one) => Number(one >> 32n)),
    owners: Int32Array.from(rows, (one) => Number(BigInt.asIntN(32, one))),
  };
}

export function librariesOf(records: LibraryRecord[], fingerprints: FingerprintTable, date: string): Libraries {
  const libraries = records.map(({ name, files, markers, cves }) => ({
    name,
    files: files.length,
    markerFiles: unique(markers.map(({ file }) => posix.basename(file))),
    cves: cves.map(({ id }) => id),
  }));
  const fixes = records.flatMap(({ cves }) => cves.flatMap((cve) => cve.fixes ?? []));
  const all = fixes.flatMap(({ changes, needs = [] }) => [
    ...changes.flatMap(({ removed, added }) => [removed, added]),
    ...needs,
  ]);
  const windows = Int32Array.from(unique(all.flat())).sort();
  return new Libraries({
    index: () => ({ date, libraries }),
    records: () => records.map((record) => () => record),
    fingerprints: () => fingerprints,
    windows: () => windows,
  });
}
