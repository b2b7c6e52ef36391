import { chunks, groupBy } from "../system/collections.js";
import { listTree, readBlobs } from "../system/git.js";
import { languageOf } from "./languages.js";
import { parseSource } from "./source.js";
import { type Unit, Unjudgeable } from "./unit.js";

const BLOBS_AT_ONCE = 200;

/** No units for what is missing, binary or past a limit. For learning from history, where a gap misleads no one. */
export async function unitsOfBlob(path: string, bytes: Buffer | null): Promise<Unit[]> {
  try {
    return (bytes && (await parseSource(path, bytes))?.units) ?? [];
  } catch (error) {
    if (error instanceof Unjudgeable) return [];
    throw error;
  }
}

/** Every source file of the commits, straight from the repository. A file that several share is read once. */
export async function* filesOfCommits(
  repository: string,
  commits: readonly string[],
): AsyncGenerator<{ path: string; commits: string[]; units: Unit[] }> {
  const entries = [];
  for (const commit of commits) {
    for (const entry of await listTree(repository, commit))
      if (languageOf(entry.path)) entries.push({ ...entry, commit });
  }
  for (const batch of chunks([...groupBy(entries, ({ blob }) => blob)], BLOBS_AT_ONCE)) {
    const blobs = await readBlobs(
      repository,
      batch.map(([blob]) => blob),
    );
    for (const [index, [, uses]] of batch.entries()) {
      const { path } = uses[0];
      yield { path, commits: uses.map(({ commit }) => commit), units: await unitsOfBlob(path, blobs[index]) };
    }
  }
}
