import { mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { shippedClasses, shippedModels } from "../../flow/models/load.js";
import type { TracedProject } from "../../flow/trace/results.js";
import type { Program, Tracing } from "../../languages/flows.js";
import { sha256 } from "../../math/hash.js";
import { attempt, cacheDirectory } from "../../system/cache.js";
import { buildDigest, keepNewest, readSealed, sealed } from "../analyse/cache-files.js";

// The flows of one language in one revision. A change needs those of its base, which an earlier scan has often traced.

const ENTRIES_KEPT = 64;

interface Entry {
  traced: TracedProject;
  /** The other files that linking asked for, such as manifests, each with the digest of the answer. */
  asked: Map<string, string | undefined>;
}

function digestOf(text: string | undefined): string | undefined {
  return text === undefined ? undefined : sha256(text);
}

function entryNameOf({ language, files, withGuesses }: Program, scope: unknown): string {
  const knowledge = [shippedModels(language), shippedClasses(), withGuesses];
  return sha256(JSON.stringify([buildDigest(), knowledge, scope, files.map(({ path, digest }) => [path, digest])]));
}

function recall(file: string): Entry | undefined {
  const body = readSealed(file);
  attempt(() => utimesSync(file, new Date(), new Date()));
  return body && deserialize(body);
}

function store(folder: string, file: string, entry: Entry): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(file, sealed(serialize(entry)));
  keepNewest(folder, ENTRIES_KEPT);
}

/** Traces each set of files once. `scope` is whatever else the flows depend on. */
export function cached(tracing: Tracing, scope: unknown): Tracing {
  return async (program) => {
    const { files, read } = program;
    if (files.some(({ digest }) => !digest)) return tracing(program);
    const folder = cacheDirectory("flows");
    const file = join(folder, entryNameOf(program, scope));
    const entry = attempt(() => recall(file));
    if (entry && [...entry.asked].every(([path, digest]) => digestOf(read(path)) === digest)) return entry.traced;

    const asked: Entry["asked"] = new Map();
    const readAndNote = (path: string) => {
      const text = read(path);
      asked.set(path, digestOf(text));
      return text;
    };
    const traced = await tracing({ ...program, read: readAndNote });
    // The stack that ran out may be larger next time.
    if (!traced.unfinished.length) attempt(() => store(folder, file, { traced, asked }));
    return traced;
  };
}
