import { mkdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { sha256 } from "../../math/hash.js";
import { packDirectory } from "../../pack/store.js";
import { bytesOf } from "../../source/sources.js";
import { writeAtomically } from "../../system/atomic.js";
import { attempt, cacheDirectory } from "../../system/cache.js";
import { buildDigest, keepNewest, readSealed, sealed } from "./cache-files.js";
import type { CJob } from "./job.js";
import type { FileOutcome } from "./outcome.js";

const SCANS_KEPT = 16;

function load(file: string): Map<string, FileOutcome> | undefined {
  const body = readSealed(file);
  return body && new Map(JSON.parse(body.toString()));
}

async function save(folder: string, name: string, entries: [string, FileOutcome][]): Promise<void> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  await writeAtomically(join(folder, name), sealed(Buffer.from(JSON.stringify(entries))));
  keepNewest(folder, SCANS_KEPT);
}

/** Analyses only the C and C++ files whose contents the last scan of this `scope` did not see. It keeps names and numbers. */
export async function analyseChanged(
  paths: readonly string[],
  scope: unknown,
  job: CJob,
  analyse: (paths: string[]) => Promise<FileOutcome[]>,
): Promise<FileOutcome[]> {
  if (!paths.length) return [];
  const { options } = job;
  // A pack without libraries of its own uses the default pack's.
  const manifests = [job.packDirectory, packDirectory("default")].map((folder) =>
    readFileSync(join(folder, "manifest.json"), "utf8"),
  );
  const name = sha256(JSON.stringify([buildDigest(), manifests, options, resolve(options.cwd), scope]));
  const folder = cacheDirectory("scans");
  const earlier = attempt(() => load(join(folder, name)));
  const keyOf = (path: string, digest?: string) => `${digest} ${path}`;
  const recall = (path: string) =>
    earlier?.get(
      keyOf(
        path,
        attempt(() => sha256(bytesOf(path, options))),
      ),
    );

  const known = paths.map((path) => (earlier ? recall(path) : undefined));
  const fresh = await analyse(paths.filter((_, at) => !known[at]));
  let next = 0;
  const outcomes = known.map((outcome) => outcome ?? fresh[next++]);
  const entriesOf = (some: FileOutcome[]) =>
    some.flatMap((outcome): [string, FileOutcome][] =>
      "digest" in outcome && outcome.digest ? [[keyOf(outcome.path, outcome.digest), outcome]] : [],
    );
  if (entriesOf(fresh).length) await save(folder, name, entriesOf(outcomes)).catch(() => {});
  return outcomes;
}
