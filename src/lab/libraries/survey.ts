import { posix } from "node:path";
import { fingerprintOf, WindowSet } from "../../detectors/components/hashes.js";
import { addToSet, type LibraryRecord } from "../../detectors/components/library.js";
import { unitsOfBlob } from "../../languages/c/revisions.js";
import { tokenize } from "../../languages/c/tokens.js";
import { textOfSource } from "../../source/decode.js";
import { Unjudgeable } from "../../source/unit.js";
import { chunks, groupBy, unique } from "../../system/collections.js";
import { readBlobs } from "../../system/git.js";
import { listingsOf, type Source } from "./contents.js";

// What each release of a library holds.

const BLOBS_AT_ONCE = 150;

/** Each release's files, with the numbers that `read` makes of them. A file that releases share is read once. */
async function readReleases(
  source: Source,
  read: (path: string, bytes: Buffer) => Promise<number[]> | number[],
): Promise<{ path: string; numbers: number[] }[][]> {
  const listings = await listingsOf(source);
  const byBlob = new Map<string, number[]>();
  for (const [clone, own] of groupBy(listings, (listing) => listing.clone)) {
    const paths = new Map(own.flatMap(({ blobs }) => [...blobs].map(([path, blob]) => [blob, path])));
    const unread = [...paths.keys()].filter((blob) => !byBlob.has(blob));
    for (const batch of chunks(unread, BLOBS_AT_ONCE)) {
      for (const [at, bytes] of (await readBlobs(clone, batch)).entries())
        byBlob.set(batch[at], bytes ? await read(paths.get(batch[at]) as string, bytes) : []);
    }
  }
  return listings.map(({ blobs }) =>
    [...blobs].map(([path, blob]) => ({ path, numbers: byBlob.get(blob) as number[] })),
  );
}

function setFor<K>(sets: Map<K, number[]>, key: K): number[] {
  if (!sets.has(key)) sets.set(key, []);
  return sets.get(key) as number[];
}

export interface Fingerprints extends Pick<LibraryRecord, "sets" | "files" | "fileSets"> {
  /** For each release, how many it has. */
  sizes: number[];
  /** A hash, its file and its set of releases, for each function under each base name that its file has had. */
  triples: number[];
}

export async function fingerprintReleases(source: Source): Promise<Fingerprints> {
  const [byPath, byHash] = [new Map<string, number[]>(), new Map<number, number[]>()];
  const pathsOf = new Map<number, string[]>();
  const sizes: number[] = [];
  const read = async (path: string, bytes: Buffer) =>
    (await unitsOfBlob(path, bytes)).map(fingerprintOf).filter(Boolean);

  for (const [index, files] of (await readReleases(source, read)).entries()) {
    for (const { path, numbers } of files) {
      addToSet(setFor(byPath, path), index);
      for (const hash of numbers) {
        addToSet(setFor(byHash, hash), index);
        const paths = pathsOf.get(hash) ?? [];
        if (!paths.includes(path)) pathsOf.set(hash, [...paths, path]);
      }
    }
    sizes.push(new Set(files.flatMap(({ numbers }) => numbers)).size);
  }

  const setNumbers = new Map<string, number>();
  const numberOf = (set: number[]) => {
    if (!setNumbers.has(set.join())) setNumbers.set(set.join(), setNumbers.size);
    return setNumbers.get(set.join()) as number;
  };
  const files = [...byPath.keys()].sort();
  const fileNumbers = new Map(files.map((path, at) => [path, at]));
  const triples = [...byHash].flatMap(([hash, set]) => {
    const byName = new Map(pathsOf.get(hash)?.map((path) => [posix.basename(path), path]));
    return [...byName.values()].flatMap((path) => [hash, fileNumbers.get(path) as number, numberOf(set)]);
  });
  const fileSets = files.map((path) => numberOf(byPath.get(path) as number[]));
  return { sizes, files, fileSets, triples, sets: [...setNumbers.keys()].map((set) => set.split(",").map(Number)) };
}

/** For each of the windows that any release has, the set of those releases. */
export async function windowsInReleases(source: Source, windows: readonly number[]): Promise<[number, number[]][]> {
  if (!windows.length) return [];
  const wanted = new WindowSet(Int32Array.from(unique(windows)).sort());
  const read = (_: string, bytes: Buffer) => {
    try {
      return wanted.hitsIn(tokenize(textOfSource(bytes) ?? "")).map(([window]) => window);
    } catch (error) {
      if (error instanceof Unjudgeable) return [];
      throw error;
    }
  };
  const sets = new Map<number, number[]>();
  for (const [index, files] of (await readReleases(source, read)).entries())
    for (const { numbers } of files) for (const window of numbers) addToSet(setFor(sets, window), index);
  return [...sets];
}
