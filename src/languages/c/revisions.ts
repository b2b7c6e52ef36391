import { blobsOfCommits } from "../../source/revisions.js";
import { type Unit, Unjudgeable } from "../../source/unit.js";
import { parseSource } from "./source.js";

/** No units for what is missing, binary or past a limit. For learning from history, where a gap misleads no one. */
export async function unitsOfBlob(path: string, bytes: Buffer | null): Promise<Unit[]> {
  try {
    return (bytes && (await parseSource(path, bytes))?.units) ?? [];
  } catch (error) {
    if (error instanceof Unjudgeable) return [];
    throw error;
  }
}

/** The units of every source file of the commits. */
export async function* filesOfCommits(
  repository: string,
  commits: readonly string[],
): AsyncGenerator<{ path: string; commits: string[]; units: Unit[] }> {
  for await (const { bytes, ...file } of blobsOfCommits(repository, commits))
    yield { ...file, units: await unitsOfBlob(file.path, bytes) };
}
