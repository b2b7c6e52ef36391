import { mkdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { FileAnalysis } from "../../detectors/analysis.js";
import { sha256 } from "../../math/hash.js";
import { sum } from "../../math/statistics.js";
import { packDirectory } from "../../pack/store.js";
import { bytesOf } from "../../source/sources.js";
import { writeAtomically } from "../../system/atomic.js";
import { attempt, cacheDirectory } from "../../system/cache.js";
import { buildDigest, keepNewest, readSealed, sealed } from "./cache-files.js";
import type { CJob } from "./job.js";
import type { FileOutcome } from "./outcome.js";
import type { Stamped } from "./stamps.js";

const SCANS_KEPT = 16;
/** Until this share of a tree's bytes is out of date, analysing those files again is quicker than writing all. */
const STALE_SHARE = 0.01;

interface Entry {
  stamp?: string;
  file: FileAnalysis;
}

function load(path: string): Map<string, Entry> {
  const entries: Entry[] = JSON.parse(readSealed(path)?.toString() ?? "[]");
  return new Map(entries.map((entry) => [entry.file.path, entry]));
}

async function save(folder: string, name: string, entries: Entry[]): Promise<void> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  await writeAtomically(join(folder, name), sealed(Buffer.from(JSON.stringify(entries))));
  keepNewest(folder, SCANS_KEPT);
}

function nameOf({ packDirectory: directory, options }: CJob, scope: unknown): string {
  // A pack without libraries of its own uses the default pack's.
  const manifests = [directory, packDirectory("default")].map((folder) =>
    readFileSync(join(folder, "manifest.json"), "utf8"),
  );
  return sha256(JSON.stringify([buildDigest(), manifests, options, resolve(options.cwd), scope]));
}

/** Analyses only the C and C++ files whose contents the last scan of this `scope` did not see. It keeps names and numbers. */
export async function analyseChanged(
  paths: readonly string[],
  { job, scope, stamps }: { job: CJob; scope: unknown; stamps: ReadonlyMap<string, Stamped> },
  analyse: (paths: string[]) => Promise<FileOutcome[]>,
): Promise<FileOutcome[]> {
  if (!paths.length) return [];
  const [folder, name] = [cacheDirectory("scans"), nameOf(job, scope)];
  const earlier = attempt(() => load(join(folder, name)));
  const stampOf = (path: string) => stamps.get(path)?.stamp;
  const recall = (path: string) => {
    const entry = earlier?.get(path);
    if (!entry) return undefined;
    const isSame =
      (entry.stamp && entry.stamp === stampOf(path)) ||
      entry.file.digest === attempt(() => sha256(bytesOf(path, job.options)));
    return isSame ? entry.file : undefined;
  };

  const known = paths.map(recall);
  const fresh = await analyse(paths.filter((_, at) => !known[at]));
  let next = 0;
  const outcomes = known.map((outcome) => outcome ?? fresh[next++]);

  const entries = outcomes.flatMap((file): Entry[] => ("units" in file ? [{ stamp: stampOf(file.path), file }] : []));
  const isStale = ({ stamp, file }: Entry) => {
    const stored = earlier?.get(file.path);
    return stored?.file !== file || stored.stamp !== stamp;
  };
  const sizeOf = (some: Entry[]) => sum(some.map(({ file }) => stamps.get(file.path)?.size ?? 0));
  if (sizeOf(entries.filter(isStale)) > STALE_SHARE * sizeOf(entries))
    await save(folder, name, entries).catch(() => {});
  return outcomes;
}
