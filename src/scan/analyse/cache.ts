import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { sha256 } from "../../math/hash.js";
import { languageOf } from "../../source/languages.js";
import { bytesOf } from "../../source/sources.js";
import { writeAtomically } from "../../system/atomic.js";
import { attempt, cacheDirectory } from "../../system/cache.js";
import { packagePath } from "../../system/package.js";
import type { FileOutcome } from "./analyser.js";
import type { ThreadData } from "./thread.js";

const SCANS_KEPT = 16;
const DIGEST_LENGTH = 64;
const ANALYSING_CODE = ["source", "languages/c", "embedding", "detectors", "math", "pack", "scan"];

/** A version number does not change with every commit, so the code that analyses speaks for itself. */
function buildDigest(): string {
  const files = ANALYSING_CODE.flatMap((folder) =>
    readdirSync(packagePath(`dist/${folder}`), { recursive: true, encoding: "utf8" }).flatMap((name) =>
      name.endsWith(".js") ? `dist/${folder}/${name}` : [],
    ),
  );
  return sha256(Buffer.concat(files.map((file) => readFileSync(packagePath(file)))));
}

/** A file of the cache starts with the digest of the rest. */
function load(file: string): Map<string, FileOutcome> | undefined {
  const bytes = readFileSync(file);
  const body = bytes.subarray(DIGEST_LENGTH);
  return bytes.toString("latin1", 0, DIGEST_LENGTH) === sha256(body) ? new Map(JSON.parse(body.toString())) : undefined;
}

async function save(folder: string, name: string, entries: [string, FileOutcome][]): Promise<void> {
  const body = JSON.stringify(entries);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  await writeAtomically(join(folder, name), sha256(body) + body);
  const ageOf = (other: string) => -statSync(join(folder, other)).mtimeMs;
  for (const old of readdirSync(folder)
    .sort((a, b) => ageOf(a) - ageOf(b))
    .slice(SCANS_KEPT))
    rmSync(join(folder, old));
}

/**
 * Analyses only the C and C++ files whose contents the last scan of this `scope` did not see. The cache holds names and numbers,
 * and no code. Files in the web languages are always read, since their slices cross files.
 */
export async function analyseChanged(
  paths: readonly string[],
  scope: unknown,
  { packDirectory, options }: ThreadData,
  analyse: (paths: string[]) => Promise<FileOutcome[]>,
): Promise<FileOutcome[]> {
  const manifest = readFileSync(join(packDirectory, "manifest.json"), "utf8");
  const name = sha256(JSON.stringify([buildDigest(), manifest, options, resolve(options.cwd), scope]));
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

  const known = paths.map((path) => (earlier && languageOf(path) ? recall(path) : undefined));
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
