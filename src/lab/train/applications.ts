import { follow } from "../../detectors/injection/follow.js";
import type { TracedSink } from "../../flow/trace/results.js";
import type { FlowFile } from "../../languages/flows.js";
import { readWebSource } from "../../languages/web-source.js";
import { isDependencyFolder, webLanguageOf } from "../../source/languages.js";
import { manifestText, mayBeManifest } from "../../source/manifests.js";
import { type LinesOf, lineReader } from "../../source/sources.js";
import { Unjudgeable } from "../../source/unit.js";
import { chunks } from "../../system/collections.js";
import { listTree, readBlobs } from "../../system/git.js";
import { cloneOf } from "../dataset/clones.js";
import type { LockedApplication } from "../dataset/lock.js";

const BLOBS_AT_ONCE = 200;

export interface TracedApplication {
  application: LockedApplication;
  /** The sinks of its product that outside data reaches. */
  reached: TracedSink[];
  linesOf: LinesOf;
}

async function contentsAt(clone: string, commit: string): Promise<Map<string, Buffer>> {
  const files = (await listTree(clone, commit)).filter(
    ({ path }) => (webLanguageOf(path) || mayBeManifest(path)) && !path.split("/").some(isDependencyFolder),
  );
  const contents = new Map<string, Buffer>();
  for (const batch of chunks(files, BLOBS_AT_ONCE)) {
    const names = batch.map(({ blob }) => blob);
    for (const [at, bytes] of (await readBlobs(clone, names)).entries()) if (bytes) contents.set(batch[at].path, bytes);
  }
  return contents;
}

/** An application at its locked commit, straight from the repository. */
export async function traceApplication(application: LockedApplication, clones: string): Promise<TracedApplication> {
  const clone = await cloneOf(application, clones, [application.commit]);
  const given = await contentsAt(clone, application.commit);
  const files: FlowFile[] = [];
  for (const [path, bytes] of given) {
    if (mayBeManifest(path)) continue;
    const source = await readWebSource(path, bytes).catch((error) => {
      if (!(error instanceof Unjudgeable)) throw error;
    });
    if (typeof source === "object") files.push({ path, ...source });
  }
  const read = (path: string) => (given.has(path) ? manifestText(given.get(path) as Buffer) : undefined);
  const { sinks, tests } = await follow(files, { read });
  const reached = sinks.filter(({ path, flows }) => flows.length && !tests.has(path));
  return { application, reached, linesOf: lineReader({ cwd: clone, given }) };
}

/** A flag is right where the lock lists a flaw, and wrong anywhere else. */
export function isListedFlaw({ flaws }: LockedApplication, { path, line }: TracedSink): boolean {
  return flaws[path]?.includes(line) ?? false;
}
