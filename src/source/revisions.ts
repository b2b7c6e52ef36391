import { chunks, groupBy } from "../system/collections.js";
import { listTree, readBlobs } from "../system/git.js";
import { languageOf } from "./languages.js";

const BLOBS_AT_ONCE = 200;

/** Every source file of the commits, straight from the repository. A file that several share is read once. */
export async function* blobsOfCommits(
  repository: string,
  commits: readonly string[],
): AsyncGenerator<{ path: string; commits: string[]; bytes: Buffer | null }> {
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
      yield { path, commits: uses.map(({ commit }) => commit), bytes: blobs[index] };
    }
  }
}
